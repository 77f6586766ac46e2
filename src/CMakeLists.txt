function(sources_in variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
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
                -I ${CMAKE_CURRENT_SOURCE_DIR}/methods -I ${CMAKE_CURRENT_SOURCE_DIR}/model -o ${generated} ${schema}
        DEPENDS ${schema})
endforeach()

sources_in(core_sources base text features labels solver methods model eval)
if(EMSCRIPTEN)
    # Only a study needs these.
    list(FILTER core_sources EXCLUDE REGEX "/(lsa|tsne|splits|search|significance)\\.cpp$")
endif()
add_library(pandect_core STATIC ${core_sources} ${generated_files})
target_include_directories(pandect_core PUBLIC .)
target_include_directories(pandect_core SYSTEM PUBLIC ${generated} ${PANDECT_PREFIX}/include/eigen3)
target_compile_definitions(pandect_core PRIVATE XXH_INLINE_ALL)
if(PANDECT_SANITIZE)
    # At -Og, GCC cannot inline what xxHash says it must.
    set_source_files_properties(model/envelope.cpp text/sketch.cpp text/term_table.cpp
                                PROPERTIES COMPILE_DEFINITIONS XXH_NO_INLINE_HINTS=1)
    # Eigen's products are many times slower unless they are inlined.
    set_source_files_properties(methods/auto/train_network.cpp methods/mlp/train_mlp.cpp
                                PROPERTIES COMPILE_OPTIONS -O2)
endif()

if(EMSCRIPTEN)
    target_compile_definitions(pandect_core PRIVATE HWY_COMPILE_ONLY_STATIC)
    # xxhash.h reaches this header from inside extern "C", where its templates cannot be declared.
    target_compile_options(pandect_core PRIVATE "SHELL:-include emscripten/em_asm.h")

    # The parts of io/ that open no file.
    set(io_sources annif corpus corpus_checks csv_output fasttext_lines json_rows label_cells label_separator page_text
                   plain_training row_parser sparse_rows table table_rows training_steps)
    list(TRANSFORM io_sources REPLACE .+ io/\\0.cpp)
    add_library(pandect_io STATIC ${io_sources} wasm/json_fields.cpp)
    target_link_libraries(pandect_io PUBLIC pandect_core)

    # A page that only classifies loads only the first.
    foreach(module core readers trainer)
        add_executable(${module} wasm/${module}.cpp)
        target_link_libraries(${module} PRIVATE pandect_io embind)
        # Without dynamic execution the page's Content Security Policy need not allow eval.
        target_link_options(${module} PRIVATE -msimd128 -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6
                            -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=web,worker
                            -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
                            -sEXPORT_EXCEPTION_HANDLING_HELPERS -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore
                            -Wno-version-check)
    endforeach()
    # The linker takes this registry instead of the library's, and so leaves out the trainers and all that only they need.
    target_sources(core PRIVATE methods/registry.cpp)
    target_compile_definitions(core PRIVATE PANDECT_CLASSIFY_ONLY)
    return()
endif()

find_package(Threads REQUIRED)
find_package(hwy REQUIRED)
target_link_libraries(pandect_core PUBLIC hwy::hwy Threads::Threads)
# These add nothing that the kernels use, and Arm's scalable vectors cannot be held in arrays.
target_compile_definitions(pandect_core PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2|HWY_ALL_SVE)")

find_package(LibArchive REQUIRED)
find_package(libdeflate REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(onnxruntime REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ICONV iconv REQUIRED)
sources_in(io_sources io)
add_library(pandect_io STATIC ${io_sources})
target_link_libraries(pandect_io PUBLIC pandect_core
                      PRIVATE LibArchive::LibArchive libdeflate::libdeflate_shared LibXml2::LibXml2
                              onnxruntime::onnxruntime simdjson::simdjson ZLIB::ZLIB ${ICONV} ${CMAKE_DL_LIBS})

# Arrow brings dozens of shared libraries, which would slow every start. They are loaded only for a Parquet file.
find_package(Parquet REQUIRED)
add_library(pandect_parquet MODULE parquet_module/records.cpp)
target_include_directories(pandect_parquet PRIVATE .)
target_link_libraries(pandect_parquet PRIVATE Parquet::parquet_shared simdjson::simdjson)
set_source_files_properties(io/parquet_file.cpp PROPERTIES
                            COMPILE_DEFINITIONS PANDECT_PARQUET="$<TARGET_FILE:pandect_parquet>")

sources_in(study_sources study)
add_library(pandect_study STATIC ${study_sources})
target_link_libraries(pandect_study PUBLIC pandect_io)
# It only directs the core and writes JSON, which is slow to optimise.
target_compile_options(pandect_study PRIVATE -O1)

add_subdirectory(cuda)

find_package(CLI11 REQUIRED)
find_package(indicators REQUIRED)
sources_in(cli_sources cli)
add_executable(pandect ${cli_sources})
add_dependencies(pandect pandect_parquet)
target_compile_definitions(pandect PRIVATE CLI11_COMPILE PANDECT_VERSION="${PROJECT_VERSION}")
set_source_files_properties(cli/site.cpp PROPERTIES COMPILE_DEFINITIONS PANDECT_PAGE="${CMAKE_SOURCE_DIR}/dist")
set_source_files_properties(cli/study.cpp PROPERTIES COMPILE_DEFINITIONS
                            PANDECT_REPORT="${CMAKE_SOURCE_DIR}/build/report/report.html")
set_source_files_properties(cli/network_options.cpp PROPERTIES COMPILE_DEFINITIONS
                            PANDECT_CHECKOUT="${CMAKE_SOURCE_DIR}")
# Parsing flags needs no speed, and CLI11 is slow to optimise.
target_compile_options(pandect PRIVATE -O1)
target_link_libraries(pandect PRIVATE pandect_study pandect_cuda CLI11::CLI11 indicators::indicators)

add_subdirectory(bench)
