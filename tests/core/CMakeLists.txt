find_package(GTest REQUIRED)
file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE pandect_native pandect_cuda_bench GTest::gtest_main)
# The time goes into the libraries under test, and GoogleTest's macros are slow to optimise.
target_compile_options(core_tests PRIVATE -O0)
target_compile_definitions(core_tests PRIVATE PANDECT_FIXTURES="${CMAKE_SOURCE_DIR}/tests/fixtures")
set_target_properties(core_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
# But this file holds the kernels, and runs each of their threads in turn.
set_source_files_properties(host_device.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)
# CTest runs these parts side by side.
foreach(shard RANGE 3)
    add_test(NAME core_${shard} COMMAND core_tests)
    set_tests_properties(core_${shard} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
endforeach()
add_custom_target(test_core ${CMAKE_CTEST_COMMAND} --parallel --output-on-failure --no-tests=error
                  DEPENDS core_tests USES_TERMINAL)
