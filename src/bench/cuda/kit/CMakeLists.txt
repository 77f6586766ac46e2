# Builds cuda_bench where there is only CMake, nvcc and a C++ compiler. The libraries' headers and the generated files
# come from the folder that `npm run cuda-kit` writes.
cmake_minimum_required(VERSION 3.28)
project(pandect_cuda_kit LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

cmake_path(SET src NORMALIZE ${CMAKE_SOURCE_DIR}/../../..)
set(kit ${src}/../build/cuda-kit)
if(NOT EXISTS ${kit}/generated)
    message(FATAL_ERROR "build/cuda-kit is missing. Run `npm run cuda-kit` where there is a network, and bring it along.")
endif()
include(CheckIncludeFileCXX)
check_include_file_cxx(format has_format)
if(NOT has_format)
    message(FATAL_ERROR "The C++ compiler lacks <format>. Set CXX to GCC 13 or later.")
endif()

# Highway's choice at run time needs its compiled library. The benchmark runs where it is built, so it can do without.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off> $<$<COMPILE_LANGUAGE:CXX>:-march=native>)

set(patterns base text features labels solver methods model eval)
list(TRANSFORM patterns REPLACE .+ ${src}/\\0/*.cpp)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${patterns})
find_package(Threads REQUIRED)
add_library(pandect_core STATIC ${core_sources})
target_include_directories(pandect_core PUBLIC ${src})
target_include_directories(pandect_core SYSTEM PUBLIC ${kit}/generated ${kit}/include)
target_compile_definitions(pandect_core PUBLIC HWY_COMPILE_ONLY_STATIC "HWY_DISABLED_TARGETS=HWY_ALL_SVE" XXH_INLINE_ALL)
target_link_libraries(pandect_core PUBLIC Threads::Threads)

add_library(pandect_made_up STATIC ${src}/bench/made_up.cpp)
target_link_libraries(pandect_made_up PUBLIC pandect_core)

set(PANDECT_CUDA ON)
add_subdirectory(${src}/backends/cuda cuda)
add_subdirectory(${src}/bench/cuda bench)
