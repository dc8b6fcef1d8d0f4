# wordladder.wasm, which package/engine.js drives. It needs none of Emscripten's JavaScript.
add_executable(ladder_wasm)
ladder_add_folders(ladder_wasm .)
ladder_configure(ladder_wasm)
target_link_libraries(ladder_wasm PRIVATE ladder_pipeline ladder_questions)
target_link_options(ladder_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
  -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sMAXIMUM_MEMORY=2GB LINKER:--stack-first)
# Not given to the link, where it would have Emscripten compile its own libraries a second time.
foreach(target ladder_common ladder_pipeline ladder_query ladder_questions ladder_wasm)
  target_compile_options(${target} PRIVATE -flto)
endforeach()
set_target_properties(ladder_wasm PROPERTIES
  OUTPUT_NAME wordladder SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
