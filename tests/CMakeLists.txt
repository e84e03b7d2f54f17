find_package(doctest REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(tarn_tests ${test_sources})
target_include_directories(tarn_tests PRIVATE .)
target_link_libraries(tarn_tests PRIVATE tarn_core doctest::doctest)
target_compile_definitions(tarn_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Tests spend their time in the library; optimising them would only slow the build.
target_compile_options(tarn_tests PRIVATE -O0 -Wall -Wextra -Wno-missing-field-initializers
                                          $<$<BOOL:${TARN_WERROR}>:-Werror>)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "TARN_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TARN_PROGRAM=\"$<TARGET_FILE:tarn>\"")
add_dependencies(tarn_tests tarn)
add_test(NAME tarn_tests COMMAND tarn_tests)
