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
option(PANDECT_FUZZ "Link the fuzzers, which needs Clang" OFF)
option(PANDECT_PYTHON "Build the Python extension, which needs nanobind" OFF)

# A fused multiply-add rounds differently, and every build must give the same bits.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
add_compile_options(-ffile-prefix-map=${CMAKE_SOURCE_DIR}=.)
if(PANDECT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    # GCC cannot force inlining at -Og.
    add_compile_options(${sanitizers} -D_GLIBCXX_ASSERTIONS -DXXH_NO_INLINE_HINTS=1)
    add_link_options(${sanitizers})
endif()
if(PANDECT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -Wno-missing-designated-field-initializers)
endif()
if(EMSCRIPTEN)
    # -msse4.2 turns on Eigen's own SIMD. The core's libraries are all headers, found after Emscripten's own.
    add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions -Wno-missing-designated-field-initializers
                        "SHELL:-idirafter ${PANDECT_PREFIX}/include")
else()
    # The program and the Python extension are linked from the same objects.
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    add_compile_options(-fno-semantic-interposition)
    list(APPEND CMAKE_PREFIX_PATH ${PANDECT_PREFIX})
    set(CMAKE_BUILD_RPATH ${PANDECT_PREFIX}/lib)
    # The compiler adds its own folder to every binary, which an installed copy must not depend on.
    set(CMAKE_INSTALL_REMOVE_ENVIRONMENT_RPATH ON)
endif()

add_subdirectory(src)
if(NOT EMSCRIPTEN)
    enable_testing()
    add_subdirectory(tests/core EXCLUDE_FROM_ALL)
    add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
    add_custom_target(checks DEPENDS core_tests fuzz_documents fuzz_model fuzz_readers fuzz_text bench_helper hot_loops)
endif()
