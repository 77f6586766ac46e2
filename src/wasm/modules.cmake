target_compile_definitions(pandect_core PRIVATE HWY_COMPILE_ONLY_STATIC)
# xxhash.h reaches this header from inside extern "C", where its templates cannot be declared.
target_compile_options(pandect_core PRIVATE "SHELL:-include emscripten/em_asm.h")
target_compile_options(pandect_portable PRIVATE -Os)
# These run once for a model or for a text, so their size counts for more than their speed.
file(GLOB seldom_run CONFIGURE_DEPENDS
     base/strings.cpp features/vectorizer_format.cpp formats/site_manifest.cpp labels/label_table.cpp lexicon/*.cpp 
     methods/auto/label_history.cpp methods/auto/rerank.cpp
     methods/bayes/*.cpp methods/forest/forest_scorer.cpp methods/kernel/kernel_scorer.cpp methods/mlp/mlp_scorer.cpp
     methods/neighbours/knn.cpp methods/few/few_scorer.cpp methods/few/mentions.cpp model/amended.cpp model/best_passage.cpp
     model/chain_choice.cpp model/classified.cpp model/decision.cpp model/envelope.cpp model/evidence*.cpp
     model/foreign_text.cpp model/json_output.cpp model/judge.cpp model/label_names.cpp model/listings.cpp
     model/model*.cpp model/neural/attention.cpp model/neural/fusion.cpp model/neural/neural_p*.cpp
     model/neural/w*.cpp model/passages/passage_margins.cpp model/passages/passage_prediction.cpp
     model/prediction_row.cpp model/scheme_id.cpp model/typicality.cpp text/citations.cpp text/excluded_words.cpp
     text/gaps.cpp text/given_features.cpp text/offsets.cpp text/passages.cpp text/sentences.cpp text/stop_words.cpp
     text/word_pieces*.cpp)
set_source_files_properties(${seldom_run} PROPERTIES COMPILE_OPTIONS -Oz)
# A first result waits for these too. Their hottest loops are Highway's, in files of their own.
foreach(group base methods methods_auto methods_linear methods_neighbours methods_tree model)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/pandect_core.dir/Unity/unity_${group}_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS -Os)
endforeach()

# A page that only classifies loads only the first.
foreach(module core readers trainer)
    add_executable(${module} wasm/${module}.cpp wasm/no_demangling.cpp)
    target_compile_options(${module} PRIVATE -Oz)
    target_link_libraries(${module} PRIVATE pandect_portable embind)
    # Without dynamic execution the page's Content Security Policy need not allow eval.
    target_link_options(${module} PRIVATE -msimd128 -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6
                        -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=web,worker
                        -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
                        -sEXPORT_EXCEPTION_HANDLING_HELPERS -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore
                        -Wno-version-check)
endforeach()
target_sources(readers PRIVATE wasm/documents.cpp wasm/schemes_and_folders.cpp)
target_sources(trainer PRIVATE wasm/finder.cpp)
target_link_options(trainer PRIVATE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/wasm/team.js)
set_target_properties(trainer PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/wasm/team.js)
# A call of PDFium reads its arguments from this module's memory.
target_link_options(readers PRIVATE -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore,HEAPU8,HEAP32)
target_link_options(core PRIVATE -Os)
# The linker takes this registry instead of the library's, and so leaves out the trainers and all that only they need.
target_sources(core PRIVATE methods/registry.cpp)
target_compile_definitions(core PRIVATE PANDECT_CLASSIFY_ONLY)
