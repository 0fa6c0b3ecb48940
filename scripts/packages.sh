# The packages that ./dev needs, and how it gets them. Each entry is "DEBIAN-PACKAGE PROBE ARGUMENT...".
# shellcheck shell=bash disable=SC2034 # ./dev uses the lists.

BUILD_PACKAGES=(
    "gcc has_program ${CC:-cc}"
    "libc6-dev has_header stdio.h"
    "cmake has_program cmake"
    "ninja-build has_program ninja"
    "pkg-config has_program pkg-config"
    "python3 has_program python3"
    "libyaml-dev has_library yaml-0.1"
    "libspng-dev has_library spng"
    "zlib1g-dev has_library zlib"
    "libjpeg-dev has_library libjpeg"
    "libdeflate-dev has_library libdeflate"
    "libstb-dev has_header stb/stb_image.h stb_image.h"
    "libfreetype-dev has_library freetype2"
    "libharfbuzz-dev has_library harfbuzz"
    "libfribidi-dev has_library fribidi"
    "libutf8proc-dev has_library libutf8proc"
    "libfontconfig-dev has_library fontconfig"
    "libcmocka-dev has_library cmocka"
    "libegl-dev has_header EGL/egl.h"
    "libgles-dev has_header GLES3/gl3.h"
)

# Only gesso view and the SDL glue need it.
WINDOW_PACKAGES=(
    "libsdl2-dev has_library sdl3 sdl2"
)

TEST_PACKAGES=(
    "xvfb has_program Xvfb"
    "xdotool has_program xdotool"
    "chromium has_program chromium"
    "git has_program git"
    "python3-jsonschema has_module jsonschema"
    "python3-yaml has_module yaml"
    "zsh has_program zsh"
    "fish has_program fish"
    "mandoc has_program mandoc"
    "libopengl-dev has_library opengl"
    "libgl-dev has_header GL/glcorearb.h"
)

PACKAGE_PACKAGES=(
    "g++ has_program ${CXX:-c++}"
    "git has_program git"
    "dpkg-dev has_program dpkg-shlibdeps"
    "file has_program file"
)

AARCH64_PACKAGES=(
    "gcc-aarch64-linux-gnu has_program aarch64-linux-gnu-gcc"
    "libc6-dev-arm64-cross has_arm_headers"
    "qemu-user has_program qemu-aarch64"
)

WINDOWS_PACKAGES=(
    "gcc-mingw-w64-x86-64 has_program x86_64-w64-mingw32-gcc"
    "wine has_program wine"
    "wine64 has_file /usr/lib/wine/wine64"
)

WASM_PACKAGES=(
    "emscripten has_program emcc"
    "nodejs has_program node"
)

# OpenGL with no graphics card: llvmpipe.
MESA_PACKAGES=(
    "libegl-mesa0 has_file /usr/share/glvnd/egl_vendor.d/50_mesa.json"
    "libgl1-mesa-dri has_file /usr/lib*/dri/swrast_dri.so /usr/lib/*/dri/swrast_dri.so"
)

FONT_PACKAGES=(
    "fonts-dejavu-core has_font truetype/dejavu/DejaVuSans.ttf"
    "fonts-noto-core has_font truetype/noto/NotoSansDevanagari-Regular.ttf"
    "fonts-noto-cjk has_font opentype/noto/NotoSansCJK-Regular.ttc"
    "fonts-noto-color-emoji has_font truetype/noto/NotoColorEmoji.ttf"
)

BENCH_PACKAGES=(
    "libpixman-1-dev has_library pixman-1"
    "libcairo2-dev has_library cairo"
    "libimgui-dev has_library imgui"
    "libsdl2-dev has_library sdl2"
    "g++ has_program ${CXX:-c++}"
    "npm has_program npm"
)

FUZZ_PACKAGES=(
    "clang has_program clang"
    "libclang-rt-dev has_libfuzzer"
)

LINT_PACKAGES=(
    "clang-format has_program clang-format"
    "clang-tidy has_program clang-tidy"
    "libc6-dev-arm64-cross has_arm_headers"
    "shellcheck has_program shellcheck"
    "flake8 has_program flake8"
    "mypy has_program mypy"
)

has_program() {
    command -v "$1"
}

# True if any of the patterns matches a file.
has_file() {
    local pattern
    for pattern in "$@"; do
        compgen -G "$pattern" && return
    done
}

# True if pkg-config finds any of the libraries.
has_library() {
    local library
    for library in "$@"; do
        pkg-config --exists "$library" && return
    done
}

# Debian's modules are for its own Python, which need not be the first on the PATH.
has_module() {
    python3 -c "import $1" || /usr/bin/python3 -c "import $1"
}

# Tests and benchmarks look for fonts where Debian puts them. Elsewhere those that need one are skipped.
has_font() {
    [ -f "/usr/share/fonts/$1" ] || ! has_program apt-get
}

# True if the compiler finds any of the headers.
has_header() {
    local header
    for header in "$@"; do
        "${CC:-cc}" -E -x c - <<<"#include <$header>" && return
    done
}

has_libfuzzer() {
    clang -fsanitize=fuzzer -x c -o /dev/null - <<<'int LLVMFuzzerTestOneInput(void) { return 0; }'
}

# Elsewhere than on ARM, linting the NEON kernels takes that processor's C headers.
has_arm_headers() {
    [[ $(uname -m) =~ ^(aarch64|arm64)$ ]] || [ -d /usr/aarch64-linux-gnu/include ]
}

# Prints the packages of the entries whose probes fail.
missing_packages() {
    local entry words
    for entry in "$@"; do
        read -ra words <<<"$entry"
        "${words[@]:1}" >/dev/null 2>&1 || printf '%s ' "${words[0]}"
    done
}

# need ENTRY... installs what is missing, or names it and exits.
need() {
    local missing as_root=(env DEBIAN_FRONTEND=noninteractive)
    read -ra missing <<<"$(missing_packages "$@")"
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! has_program apt-get >/dev/null; then
        echo "Please install these, here by their Debian names, and run this again: ${missing[*]}" >&2
        exit 1
    fi
    if [ "$(id -u)" -ne 0 ]; then
        if ! has_program sudo >/dev/null; then
            echo "Please run this as root, and then try again: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    echo "Installing with apt-get: ${missing[*]}" >&2
    # One broken source fails the update, though the packages may well be in another.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}
