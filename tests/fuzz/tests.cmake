gesso_add_tests(fuzz)
target_compile_definitions(fuzz_test_support PRIVATE FUZZ_FOLDER="${CMAKE_CURRENT_LIST_DIR}" _GNU_SOURCE)

# Only ./dev fuzz builds it, with clang.
add_executable(gesso_fuzz EXCLUDE_FROM_ALL fuzz/driver/libfuzzer.c)
target_link_libraries(gesso_fuzz PRIVATE fuzz_test_support)
target_link_options(gesso_fuzz PRIVATE -fsanitize=fuzzer)
