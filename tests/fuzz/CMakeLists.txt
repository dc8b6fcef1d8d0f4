# libFuzzer targets. run.sh builds them, with the flags that instrument the libraries.
option(LADDER_BUILD_FUZZERS "Build the libFuzzer targets; needs clang" OFF)

foreach(name batch index lists)
  if(LADDER_BUILD_FUZZERS)
    add_executable(fuzz_${name} fuzz_${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Never built. It only gives clang-tidy the file's compile command.
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL fuzz_${name}.cpp)
  endif()
  ladder_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE ladder_batch ladder_indexer)
endforeach()
