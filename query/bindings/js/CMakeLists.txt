# The WebAssembly modules that package/engine.js loads. They need none of Emscripten's JavaScript.
add_executable(wordladder package_module.cpp schedule.cpp)
add_executable(site site_module.cpp)
foreach(module wordladder site)
  target_sources(${module} PRIVATE boundary.cpp building.cpp)
  ladder_configure(${module})
  target_link_libraries(${module} PRIVATE ladder_pipeline ladder_questions)
  target_link_options(${module} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sMAXIMUM_MEMORY=2GB LINKER:--stack-first)
  set_target_properties(${module} PROPERTIES
    SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
# -Oz inlines almost nothing, not even string::size(). This makes the package's calls about 1.5 times
# as fast, for 70 KB more gzipped. A site's module stays small, since each visitor downloads it.
target_link_options(wordladder PRIVATE LINKER:-mllvm,-inline-threshold=200)
# -flto is not a link option here, because Emscripten would then rebuild its own libraries.
foreach(target ladder_common ladder_pipeline ladder_query ladder_questions wordladder site)
  target_compile_options(${target} PRIVATE -flto)
endforeach()
