"""Every way to get Gesso, tried from outside the checkout. ./dev package builds what this needs, and runs it."""
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
sys.path.insert(0, str(ROOT / "tests" / "cli"))
from command import read_png  # noqa: E402

CC, CXX = os.environ.get("CC", "cc"), os.environ.get("CXX", "c++")
SCENE = """root:
  children:
    - image: {color: "#ff0000"}
      children: [{size_delta: [60, 60], text: {text: Hi, font_size: 40, color: "#ffffff"}}]
"""
DRAWN = "outside 0, inside 255, text\n"
# IEEE 754 fixes the result of each of these to the bit.
EXACT_MATHS = re.compile(r"(sqrt|floor|ceil|trunc|l?l?round|l?l?rint|nearbyint|fabs|copysign|fmod|fmin|fmax|frexp|ldexp"
                         r"|nextafter)f?")


def run(*words, status=0, **variables):
    done = subprocess.run([str(word) for word in words], cwd=outside, env={**os.environ, **variables}, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    assert done.returncode == status, f"{words} gave {done.returncode}:\n{done.stdout}"
    return done.stdout


def symbols(library, *options):
    return {line.split()[0].split("@")[0] for line in run("nm", "-P", *options, library).splitlines()
            if line and not line.endswith(":")}


def needed(program):
    return set(re.findall(r"NEEDED +(\S+)", run("objdump", "-p", program)))


def library_folder(prefix):
    return next(prefix.rglob("libgesso.a")).parent


def configure(source, name, *options, status=0):
    return run("cmake", "-S", source, "-B", outside / name, "-G", "Ninja", *options, status=status)


def build_user(name, *options):
    configure(outside / "user", name, *options)
    run("cmake", "--build", outside / name)
    return outside / name


def setUpModule():
    global outside, prefix
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    outside = Path(scratch.name)
    (outside / "scene.yaml").write_text(SCENE)
    shutil.copytree(ROOT / "tests/install/user", outside / "user")
    run("cmake", "--install", BUILD, "--prefix", outside / "first")
    prefix = (outside / "first").rename(outside / "moved here")


class InstallTest(unittest.TestCase):
    def assert_picture(self, name):
        rows = read_png((outside / name).read_bytes())
        top, left = len(rows) // 2 - 50, len(rows[0]) // 2 - 50
        self.assertEqual((rows[top - 1][left - 1], rows[top][left]), ((0, 0, 0, 0), (255, 0, 0, 255)))
        self.assertGreater(sum(row.count((255, 255, 255, 255)) for row in rows), 50)
        (outside / name).unlink()

    def assert_command_draws(self, root):
        run(root / "bin/gesso", "render", "scene.yaml", "--size", "200x200", "-o", "out.png")
        self.assert_picture("out.png")

    def assert_user_runs(self, folder, **variables):
        self.assertEqual(run(folder / "draw", "scene.yaml", **variables), DRAWN)
        self.assertEqual(run(folder / "window", SDL_VIDEODRIVER="dummy", **variables), "opened\n")

    def assert_exact_maths(self, library):
        maths = symbols(run(CC, "-print-file-name=libm.so.6").strip(), "-D", "--defined-only")
        self.assertIn("powf", maths)
        self.assertEqual([name for name in symbols(library, "-D", "-u") & maths if not EXACT_MATHS.fullmatch(name)], [])


class Installed(InstallTest):
    def test_the_libraries_export_what_the_headers_declare_and_no_more(self):
        for name, is_sdl in (("libgesso", False), ("libgesso_sdl", True)):
            text = "".join(path.read_text() for path in (prefix / "include/gesso").iterdir()
                           if (path.name == "sdl.h") == is_sdl)
            declared = set(re.findall(r"^GESSO_API [^(]*?(gesso_[a-z]\w*)\(", text, re.M))
            folder = library_folder(prefix)
            self.assertEqual(symbols(folder / f"{name}.a", "-g", "--defined-only"), declared)
            self.assertEqual(symbols(folder / f"{name}.so", "-D", "--defined-only"), declared)
            self.assertRegex(run("objdump", "-p", folder / f"{name}.so"), rf"SONAME +{name}\.so\.\d")

    def test_no_result_of_the_maths_library_may_vary(self):
        self.assert_exact_maths(library_folder(prefix) / "libgesso.so")

    def test_each_header_compiles_alone_as_c_and_as_cpp(self):
        sources = []
        for header in (prefix / "include/gesso").iterdir():
            sources.append(outside / f"only_{header.stem}.c")
            sources[-1].write_text(f"#include <gesso/{header.name}>\n")
            self.assertTrue(header.name == "gesso.h" or 'extern "C"' in header.read_text(), header.name)
        strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I", prefix / "include"]
        run(CC, "-std=c11", *strict, *sources)
        run(CXX, "-std=c++11", *strict, "-x", "c++", *sources)

    def test_nothing_names_the_place_of_the_build_or_the_install(self):
        for path in [*prefix.rglob("*.cmake"), *prefix.rglob("*.pc")]:
            self.assertNotIn(str(ROOT), path.read_text())
            self.assertNotIn(str(outside), path.read_text())

    def test_cmake_finds_the_shared_libraries(self):
        folder = build_user("shared", f"-DCMAKE_PREFIX_PATH={prefix}", "-DPARTS=sdl")
        self.assert_user_runs(folder)
        self.assertRegex(" ".join(needed(folder / "draw")), r"libgesso\.so")

    def test_cmake_finds_the_static_libraries_and_what_they_need(self):
        folder = build_user("static", f"-DCMAKE_PREFIX_PATH={prefix}", "-DPARTS=static")
        self.assert_user_runs(folder)
        self.assertNotIn("gesso", " ".join(needed(folder / "window")))
        refusal = configure(outside / "user", "static", "-DPARTS=vulkan", status=1)
        self.assertIn("'vulkan' is missing", refusal)

    def test_pkg_config_gives_the_flags_for_both_kinds(self):
        libraries = library_folder(prefix)
        for options, variables in (([], {"LD_LIBRARY_PATH": str(libraries)}), (["--static"], {})):
            folder = Path(tempfile.mkdtemp(dir=outside))
            for program, package in (("draw", "gesso"), ("window", "gesso-sdl")):
                def ask(*words):
                    return run("pkg-config", "--cflags", "--libs", *words, PKG_CONFIG_PATH=str(libraries / "pkgconfig"))
                flags = ask(package) + (ask("--static", "gesso") if options else "")
                flags = re.sub(r"-l(gesso\w*)", r"-l:lib\1.a", flags) if options else flags
                run(CC, f"user/{program}.c", "-o", folder / program, *shlex.split(flags))
            self.assert_user_runs(folder, **variables)

    def test_the_command_draws_and_finds_its_viewer(self):
        self.assert_command_draws(prefix)
        (outside / "link").symlink_to(prefix / "bin/gesso")
        self.assertIn("gone.yaml: there is no such file",
                      run(outside / "link", "view", "gone.yaml", status=2, PATH="", SDL_VIDEODRIVER="dummy"))

    def test_the_manual_completions_schema_and_licences_are_in_place(self):
        for path, words in [("man/man1/gesso.1", "manual"), ("gesso/scene.schema.json", "schema"),
                            ("bash-completion/completions/gesso", "completion bash"),
                            ("zsh/site-functions/_gesso", "completion zsh"),
                            ("fish/vendor_completions.d/gesso.fish", "completion fish")]:
            self.assertEqual((prefix / "share" / path).read_text(), run(prefix / "bin/gesso", *words.split()))
        self.assertIn("MIT", (prefix / "share/doc/gesso/copyright").read_text())
        self.assertIn("Open Font License", (prefix / "share/doc/gesso/LiberationSans-OFL.txt").read_text())

    def test_python_binds_the_shared_library(self):
        words = [sys.executable, ROOT / "examples/render.py", library_folder(prefix) / "libgesso.so"]
        run(*words, "scene.yaml", "python.png")
        self.assert_picture("python.png")
        self.assertIn("gone.yaml", run(*words, "gone.yaml", "python.png", status=1))


class Packages(InstallTest):
    def assert_whole(self, root):
        def names(folder):
            return sorted(path.name for path in folder.rglob("*") if not path.is_dir())
        self.assertEqual(names(root), names(prefix))
        self.assert_command_draws(root)
        self.assert_user_runs(build_user(f"with-{root.name}", f"-DCMAKE_PREFIX_PATH={root}", "-DPARTS=static"))

    def test_the_tarball_works_wherever_it_is_unpacked(self):
        archive, = (BUILD / "package").glob("*.tar.gz")
        run("tar", "xf", archive)
        self.assert_whole(outside / archive.name.removesuffix(".tar.gz"))

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "only Debian and its relatives make one")
    def test_the_deb_depends_on_the_package_of_each_library_that_it_loads(self):
        package, = (BUILD / "package").glob("*.deb")
        run("dpkg-deb", "--extract", package, "deb")
        root = outside / "deb/usr"
        self.assert_whole(root)
        depends = {each.split()[0] for each in run("dpkg-deb", "--field", package, "Depends").split(",")}
        libraries = set().union(*map(needed, [*root.glob("bin/*"), *root.rglob("*.so")]))
        owners = run("dpkg-query", "--search", *(f"*/{name}" for name in libraries if "gesso" not in name))
        machine = run("dpkg", "--print-architecture").strip()
        self.assertEqual(depends, set(re.findall(rf"^([^:\s]+):{machine}: ", owners, re.M)))
        self.assertIn("ldconfig", run("dpkg-deb", "--info", package, "postinst"))


class FromSource(InstallTest):
    @classmethod
    def setUpClass(cls):
        cls.source = outside / "gesso"
        shutil.copytree(ROOT, cls.source, ignore=lambda folder, names: [
            name for name in names if Path(folder) == ROOT and name.startswith(("build", "."))])
        git = ["git", "-C", cls.source, "-c", "user.name=User", "-c", "user.email=user@example.com"]
        run(*git, "init", "--initial-branch=main")
        run(*git, "add", ".")
        run(*git, "commit", "--no-gpg-sign", "--message=Gesso")

    def test_fetch_content_builds_the_libraries_and_leaves_the_project_alone(self):
        folder = build_user("fetched", f"-DFROM=file://{self.source}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        self.assert_user_runs(folder)
        for entry in json.loads((folder / "compile_commands.json").read_text()):
            if entry["file"].endswith("user/draw.c"):
                self.assertEqual([word for word in shlex.split(entry["command"])[1:] if word.startswith("-")
                                  and not word.startswith(("-I", "-DGESSO_"))], ["-o", "-c"])
            else:
                self.assertRegex(entry["file"], r"gesso-src/src/|user/window\.c")
        cache = (folder / "CMakeCache.txt").read_text()
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", cache)
        settings = re.findall(r"^(\w+):(?:BOOL|STRING|PATH|FILEPATH)=", cache, re.M)
        known = r"(GESSO|pkgcfg_lib_GESSO|CMAKE|FETCHCONTENT|PKG_CONFIG|GIT|SDL\d\w*)_.*"
        self.assertEqual([name for name in settings if not re.fullmatch(known, name)], [])
        run("cmake", "--install", folder, "--prefix", outside / "nothing")
        self.assertFalse((outside / "nothing").exists())

    def test_the_core_needs_only_libc_and_a_name_used_twice_fails_the_link(self):
        off = [f"-DGESSO_{name}=OFF" for name in ("TEXT", "FILES", "SDL", "TESTS")]
        configure(self.source, "core", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON",
                  f"-DGESSO_WERROR={os.environ.get('GESSO_WERROR', 'OFF')}", *off)
        run("cmake", "--build", "core")
        run("cmake", "--install", "core", "--prefix", outside / "core-prefix")
        library = library_folder(outside / "core-prefix") / "libgesso.so"
        self.assertLessEqual(needed(library), {"libc.so.6", "libm.so.6", "libpthread.so.0"})
        self.assert_exact_maths(library)
        for kind in ("shared", "static"):
            folder = build_user("with-core", f"-DCMAKE_PREFIX_PATH={outside / 'core-prefix'}", f"-DPARTS={kind}")
            self.assertEqual(run(folder / "draw", "Square"), "outside 0, inside 255, no text\n")

        (self.source / "src/base/twin.c").write_text("int gesso__alloc;\n")
        for kind in ("shared", "static"):
            self.assertRegex(run("cmake", "--build", "core", "--target", f"gesso_{kind}", status=1),
                             "(multiple definition|duplicate symbol).*gesso__alloc")


if __name__ == "__main__":
    unittest.main(verbosity=2)
