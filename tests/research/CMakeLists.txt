ladder_add_suite(research
  SOURCES answers_test.cpp measures_test.cpp pictures_test.cpp puzzle_test.cpp stats_test.cpp
  LIBRARIES ladder_render
  LABELS threaded)

# Vector instructions are chosen once in a process, so the portable code needs its own run.
add_test(NAME research_baseline COMMAND test_research --run_test=@vectorized)
set_tests_properties(research_baseline PROPERTIES
  ENVIRONMENT LADDER_SIMD=baseline LABELS suite TIMEOUT 600)

# Debian's modules, NetworkX among them, belong to the system's interpreter.
find_program(LADDER_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME research_peers
  COMMAND "${LADDER_TEST_PYTHON}" -B -m pytest -q -p no:cacheprovider
    "${CMAKE_CURRENT_SOURCE_DIR}/test_peers.py")
set_tests_properties(research_peers PROPERTIES
  LABELS python ENVIRONMENT "LADDER_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
