# Adds the sources of these folders, and has them compiled as one file: most of the time goes into shared templates.
function(add_folders target)
    string(MAKE_C_IDENTIFIER ${ARGV1} group)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

find_program(NODE node HINTS ${PANDECT_PREFIX}/bin REQUIRED)
find_program(FLATC flatc HINTS ${PANDECT_PREFIX}/bin REQUIRED)
set(generated ${CMAKE_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})

set(generated_files ${generated}/unicode_table.inc)
add_custom_command(
    OUTPUT ${generated}/unicode_table.inc
    COMMAND ${NODE} ${CMAKE_SOURCE_DIR}/scripts/unicode-table.mjs ${generated}/unicode_table.inc
    DEPENDS ${CMAKE_SOURCE_DIR}/scripts/unicode-table.mjs)
file(GLOB_RECURSE schemas CONFIGURE_DEPENDS *.fbs)
foreach(schema ${schemas})
    cmake_path(GET schema STEM name)
    list(APPEND generated_files ${generated}/${name}_generated.h)
    add_custom_command(
        OUTPUT ${generated}/${name}_generated.h
        COMMAND ${FLATC} --cpp --cpp-std c++17 -I ${CMAKE_CURRENT_SOURCE_DIR}/methods/linear
                -I ${CMAKE_CURRENT_SOURCE_DIR}/methods/few
                -I ${CMAKE_CURRENT_SOURCE_DIR}/methods -I ${CMAKE_CURRENT_SOURCE_DIR}/model -o ${generated} ${schema}
        DEPENDS ${schema})
endforeach()

file(GLOB_RECURSE method_folders LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS methods/*/)
list(FILTER method_folders EXCLUDE REGEX "\\.")
add_library(pandect_core STATIC ${generated_files})
add_folders(pandect_core base text features labels)
add_folders(pandect_core lexicon)
foreach(folder solver methods ${method_folders} model/teaching model/passages find/ranking)
    add_folders(pandect_core ${folder})
endforeach()
add_folders(pandect_core model model/neural eval)
target_include_directories(pandect_core PUBLIC .)
target_include_directories(pandect_core SYSTEM PUBLIC ${generated} ${PANDECT_PREFIX}/include/eigen3)
target_compile_definitions(pandect_core PRIVATE XXH_INLINE_ALL PUBLIC PANDECT_VERSION="${PROJECT_VERSION}")
# Highway includes each of the first again for every instruction set. WebAssembly's smallest module has its own registry.
set_source_files_properties(methods/linear/add_rows.cpp methods/linear/row_index.cpp solver/adam.cpp solver/dense.cpp solver/lane_pass.cpp methods/registry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(PANDECT_SANITIZE AND NOT PANDECT_FUZZ)
    # Guarding the stack frame of each tiny vector function would make the re-ranker's tests take ten minutes.
    set_source_files_properties(methods/auto/network.cpp methods/auto/train_network.cpp solver/dense.cpp
                                solver/lane_pass.cpp PROPERTIES
                                SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;--param=asan-stack=0")
endif()

# All that WebAssembly has besides the core.
add_library(pandect_portable STATIC)
add_folders(pandect_portable formats formats/skos api)
add_folders(pandect_portable find)
add_folders(pandect_portable formats/documents formats/pages formats/pdf)
target_link_libraries(pandect_portable PUBLIC pandect_core)

if(EMSCRIPTEN)
    include(wasm/modules.cmake)
    return()
endif()

# Other packages ask for this flag later, so without this line a second run of CMake would have everything compiled again.
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
find_package(hwy REQUIRED)
target_link_libraries(pandect_core PUBLIC hwy::hwy Threads::Threads)
# These add nothing that the kernels use, and Arm's scalable vectors cannot be held in arrays.
target_compile_definitions(pandect_core PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2|HWY_ALL_SVE)")

# What the program finds beside itself: see files/resources.h. Here they are links into the checkout.
set(resources ${CMAKE_BINARY_DIR}/share/pandect)
file(MAKE_DIRECTORY ${resources}/modules)
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/dist ${resources}/page SYMBOLIC)
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/models ${resources}/models SYMBOLIC)
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/build/report/report.html ${resources}/report.html SYMBOLIC)
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/.toolchain/python/bin/python ${resources}/python SYMBOLIC)
file(CREATE_LINK ${PANDECT_PREFIX}/lib/libonnxruntime.so ${resources}/modules/libonnxruntime.so SYMBOLIC)

# A user's system may have an older C++ library than this compiler needs.
set(own_cxx_library -static-libstdc++ LINKER:--exclude-libs,ALL)

# Arrow brings dozens of shared libraries, which would slow every start. They are loaded only for a Parquet file.
find_package(Parquet REQUIRED)
add_library(pandect_parquet MODULE files/parquet_module/records.cpp formats/blocks.cpp)
target_include_directories(pandect_parquet PRIVATE .)
target_compile_options(pandect_parquet PRIVATE -O1)
target_link_libraries(pandect_parquet PRIVATE Parquet::parquet_shared)
target_link_options(pandect_parquet PRIVATE ${own_cxx_library})
set_target_properties(pandect_parquet PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${resources}/modules)

add_subdirectory(backends/cuda)

find_package(LibArchive REQUIRED)
find_package(libdeflate REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ICONV iconv REQUIRED)
add_library(pandect_native STATIC)
add_folders(pandect_native files backends/onnx api/native)
target_compile_definitions(pandect_native PRIVATE PANDECT_PARQUET_LIBRARY="libparquet.so.${PARQUET_SO_VERSION}"
                           PANDECT_ARROW_RELEASE="${Parquet_VERSION_MAJOR}.${Parquet_VERSION_MINOR}")
target_link_libraries(pandect_native PUBLIC pandect_portable pandect_cuda
                      PRIVATE LibArchive::LibArchive libdeflate::libdeflate_shared LibXml2::LibXml2 ZLIB::ZLIB ${ICONV}
                              ${CMAKE_DL_LIBS})

# Documents are parsed in a process of their own. It finds PDFium beside it, and in a checkout Tesseract too.
add_executable(pandect-reader files/reader_program/main.cpp files/reader_program/tesseract.cpp)
target_compile_options(pandect-reader PRIVATE -O1)
target_link_libraries(pandect-reader PRIVATE pandect_native ${CMAKE_DL_LIBS})
target_link_options(pandect-reader PRIVATE ${own_cxx_library})
set_target_properties(pandect-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${resources}/modules)
file(GLOB pdfium ${PANDECT_PREFIX}/lib/python3.??/site-packages/pypdfium2_raw/libpdfium.so)
file(CREATE_LINK ${pdfium} ${resources}/modules/libpdfium.so SYMBOLIC)
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/.toolchain/ocr/lib/libtesseract.so ${resources}/modules/libtesseract.so SYMBOLIC)

# Only the program has studies and sites.
find_package(CLI11 REQUIRED)
find_package(indicators REQUIRED)
add_executable(pandect)
add_folders(pandect study site)
add_folders(pandect cli)
add_dependencies(pandect pandect_parquet pandect-reader)
target_compile_definitions(pandect PRIVATE CLI11_COMPILE)
target_link_libraries(pandect PRIVATE pandect_native CLI11::CLI11 indicators::indicators)
target_link_options(pandect PRIVATE ${own_cxx_library})

# These only direct the core, parse flags or write JSON, which is slow to optimise and gains little from it.
target_compile_options(pandect_portable PRIVATE $<IF:$<CONFIG:Release>,-O2,-O0>)
target_compile_options(pandect_native PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
target_compile_options(pandect PRIVATE -O1)
set_source_files_properties(cli/cli11.cpp site/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

if(PANDECT_PYTHON)
    add_subdirectory(python)
endif()
add_subdirectory(bench EXCLUDE_FROM_ALL)
include(install.cmake)
