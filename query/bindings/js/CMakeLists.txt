# The WebAssembly modules, which package/engine.js drives. They need none of Emscripten's JavaScript.
add_library(ladder_wasm OBJECT asking.cpp boundary.cpp building.cpp)
target_link_libraries(ladder_wasm PUBLIC ladder_pipeline ladder_questions)
target_link_options(ladder_wasm INTERFACE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
  -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sMAXIMUM_MEMORY=2GB LINKER:--stack-first)

add_executable(wordladder listing.cpp package_module.cpp schedule.cpp)
add_executable(site site_module.cpp)
foreach(module wordladder site)
  target_link_libraries(${module} PRIVATE ladder_wasm)
  set_target_properties(${module} PROPERTIES
    SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()

foreach(target ladder_wasm wordladder site)
  ladder_configure(${target})
endforeach()
# Not given to the link, where it would have Emscripten compile its own libraries a second time.
foreach(target ladder_common ladder_pipeline ladder_query ladder_questions ladder_wasm wordladder site)
  target_compile_options(${target} PRIVATE -flto)
endforeach()
