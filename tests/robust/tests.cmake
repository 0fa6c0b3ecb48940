find_package(Threads REQUIRED)

gesso_add_tests(robust)
target_link_libraries(robust_test_support PUBLIC engine_test_support text_test_support unity_text_test_support Threads::Threads)
target_compile_definitions(robust_test_support PUBLIC _DEFAULT_SOURCE)

# What `./dev test` builds and runs once more under ThreadSanitizer.
add_custom_target(thread_tests DEPENDS gesso_cli test_robust_threads)
set_tests_properties(robust/threads cli/threads PROPERTIES LABELS threads)
