# The wheel takes the components "program" and "python". Its repair adds the libraries, and its extras the large ones.
set(installed share/pandect)
set_target_properties(pandect PROPERTIES INSTALL_RPATH $ORIGIN/../lib/pandect)
set_target_properties(pandect_parquet pandect-reader PROPERTIES INSTALL_RPATH $ORIGIN/../../../lib/pandect)

install(TARGETS pandect RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION bin COMPONENT program)
install(TARGETS pandect_parquet RUNTIME_DEPENDENCY_SET libraries LIBRARY DESTINATION ${installed}/modules COMPONENT program)
install(TARGETS pandect-reader RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION ${installed}/modules COMPONENT program)
install(PROGRAMS ${pdfium} DESTINATION ${installed}/modules COMPONENT program)
install(DIRECTORY ${CMAKE_SOURCE_DIR}/dist/ DESTINATION ${installed}/page COMPONENT program
        PATTERN models EXCLUDE PATTERN models.json EXCLUDE)
install(FILES ${CMAKE_SOURCE_DIR}/build/report/report.html DESTINATION ${installed} COMPONENT program)
install(FILES ${CMAKE_SOURCE_DIR}/build/licenses/native.md DESTINATION ${installed}/licenses COMPONENT program)
install(DIRECTORY ${CMAKE_SOURCE_DIR}/models DESTINATION ${installed} COMPONENT program PATTERN *-transformer.* EXCLUDE)

install(DIRECTORY ${CMAKE_SOURCE_DIR}/models DESTINATION ${installed} COMPONENT large FILES_MATCHING PATTERN *-transformer.*)
file(REAL_PATH ${PANDECT_PREFIX}/lib/libonnxruntime.so onnx_runtime)
install(PROGRAMS ${onnx_runtime} DESTINATION ${installed}/modules RENAME libonnxruntime.so COMPONENT large)
install(DIRECTORY ${PANDECT_PREFIX}/share/package-licenses/ DESTINATION ${installed}/licenses/packages COMPONENT large)
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/pandect COMPONENT large DIRECTORIES ${PANDECT_PREFIX}/lib
        POST_EXCLUDE_REGEXES "^/(usr/)?lib(64)?/")
if(TARGET pandect_gpu)
    install(TARGETS pandect_gpu LIBRARY DESTINATION ${installed}/modules COMPONENT large)
endif()
