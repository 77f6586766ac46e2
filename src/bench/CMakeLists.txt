add_library(pandect_made_up STATIC made_up.cpp)
target_link_libraries(pandect_made_up PUBLIC pandect_core)

add_executable(bench_helper helper.cpp contestant.cpp race_files.cpp)
target_link_libraries(bench_helper PRIVATE pandect_made_up pandect_native)
set_target_properties(bench_helper PROPERTIES UNITY_BUILD ON)
# The time that it measures is spent in the core.
target_compile_options(bench_helper PRIVATE -O1)

find_package(benchmark REQUIRED)
add_executable(hot_loops hot_loops.cpp)
target_link_libraries(hot_loops PRIVATE pandect_made_up pandect_native benchmark::benchmark_main)

add_subdirectory(cuda)
