ladder_add_suite(research
  SOURCES answers_test.cpp measures_test.cpp pictures_test.cpp puzzle_test.cpp stats_test.cpp
  LIBRARIES ladder_render
  LABELS threaded)

# The suite above runs on the widest vector instructions that the processor has.
foreach(level baseline avx2)
  add_test(NAME research_${level} COMMAND test_research --run_test=@vectorized)
  set_tests_properties(research_${level} PROPERTIES
    ENVIRONMENT LADDER_SIMD=${level} LABELS suite TIMEOUT 600)
endforeach()

# Debian's modules, NetworkX among them, belong to the system's interpreter.
find_program(LADDER_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME research_peers
  COMMAND "${LADDER_TEST_PYTHON}" -B -m pytest -q -p no:cacheprovider
    "${CMAKE_CURRENT_SOURCE_DIR}/test_peers.py")
set_tests_properties(research_peers PROPERTIES
  LABELS python ENVIRONMENT "LADDER_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
