find_package(GTest REQUIRED)
file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE pandect_io GTest::gtest_main)
# The time goes into the libraries under test, and GoogleTest's macros are slow to optimise.
target_compile_options(core_tests PRIVATE -O0)
add_test(NAME core COMMAND core_tests)
