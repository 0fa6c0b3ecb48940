# WebAssembly with threads, with Emscripten. Programs run under Node.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
include(${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT -pthread)
# A thread cannot start while the main one is busy, so they are started ahead. Older Emscripten would load a separate
# .wasm file with fetch(), which takes no paths.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sPTHREAD_POOL_SIZE=8 -sSINGLE_FILE -sEXIT_RUNTIME -sINITIAL_MEMORY=512MB")
