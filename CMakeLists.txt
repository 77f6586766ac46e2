cmake_minimum_required(VERSION 3.28)
file(READ package.json package_json)
string(JSON package_version GET "${package_json}" version)
project(pandect VERSION ${package_version} LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

set(PANDECT_PREFIX ${CMAKE_SOURCE_DIR}/.toolchain/main CACHE PATH "The environment made from environment.yml")
option(PANDECT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

# A fused multiply-add rounds differently, and every build must give the same bits.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(PANDECT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()
if(EMSCRIPTEN)
    # -msse4.2 turns on Eigen's own SIMD. The core's libraries are all headers, found after Emscripten's own.
    add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions -Wno-missing-designated-field-initializers
                        "SHELL:-idirafter ${PANDECT_PREFIX}/include")
else()
    list(APPEND CMAKE_PREFIX_PATH ${PANDECT_PREFIX})
    set(CMAKE_BUILD_RPATH ${PANDECT_PREFIX}/lib)
endif()

add_subdirectory(src)
if(NOT EMSCRIPTEN)
    enable_testing()
    add_subdirectory(tests/core)
endif()
