target_compile_definitions(pandect_core PRIVATE HWY_COMPILE_ONLY_STATIC)
# xxhash.h reaches this header from inside extern "C", where its templates cannot be declared.
target_compile_options(pandect_core PRIVATE "SHELL:-include emscripten/em_asm.h")
target_compile_options(pandect_portable PRIVATE -Os)
# These run once for a model or for a text, so their size counts for more than their speed.
set_source_files_properties(model/json_output.cpp model/model.cpp model/model_format.cpp model/neural/neural_part.cpp
                            model/passages/passage_prediction.cpp model/passages/passage_margins.cpp
                            text/given_features.cpp PROPERTIES COMPILE_OPTIONS -Oz)
# Every visitor loads these, and only those with a lexicon run them.
file(GLOB lexicon_sources CONFIGURE_DEPENDS lexicon/*.cpp)
set_source_files_properties(${lexicon_sources} model/classified.cpp model/foreign_text.cpp model/label_names.cpp
                            PROPERTIES COMPILE_OPTIONS -Oz)

# A page that only classifies loads only the first.
foreach(module core readers trainer)
    add_executable(${module} wasm/${module}.cpp wasm/no_demangling.cpp)
    target_compile_options(${module} PRIVATE -Os)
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
# A call of PDFium reads its arguments from this module's memory.
target_link_options(readers PRIVATE -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore,HEAPU8,HEAP32)
# The linker takes this registry instead of the library's, and so leaves out the trainers and all that only they need.
target_sources(core PRIVATE methods/registry.cpp)
target_compile_definitions(core PRIVATE PANDECT_CLASSIFY_ONLY)
