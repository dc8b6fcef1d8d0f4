find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

# Debian's modules, NetworkX and pytest among them, belong to the system's interpreter.
find_program(LADDER_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)

# ladder_add_suite(name [FOLDERS ...] [SOURCES ...] [LIBRARIES ...] [LABELS ...] [VECTORIZED])
# One Boost.Test program, and its CTest entry. The label `threaded` adds it to the TSan run.
# SIMD code is selected once per process, so VECTORIZED adds a second run with the portable code.
function(ladder_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite VECTORIZED "" "FOLDERS;SOURCES;LIBRARIES;LABELS")
  add_executable(test_${name} ${suite_SOURCES})
  if(suite_FOLDERS)
    ladder_add_folders(test_${name} ${suite_FOLDERS})
  endif()
  ladder_configure(test_${name})
  target_compile_options(test_${name} PRIVATE -O0)
  target_link_libraries(test_${name} PRIVATE ladder_test_main ${suite_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS "suite;${suite_LABELS}" TIMEOUT 600)
  if(suite_VECTORIZED)
    add_test(NAME ${name}_baseline COMMAND test_${name} --run_test=@vectorized)
    set_tests_properties(${name}_baseline PROPERTIES
      LABELS suite ENVIRONMENT LADDER_SIMD=baseline TIMEOUT 600)
  endif()
endfunction()

add_subdirectory(support)
add_subdirectory(common)
add_subdirectory(indexer)
add_subdirectory(query)
add_subdirectory(embedding)
add_subdirectory(fuzz)
add_subdirectory(bench)
add_subdirectory(released)
