ladder_add_suite(query SOURCES
  agreement_test.cpp
  damage_test.cpp
  index_test.cpp
  options_test.cpp
  searcher_test.cpp)

# Vector instructions are chosen once in a process, so the portable code needs its own run.
add_test(NAME query_baseline COMMAND test_query --run_test=@vectorized)
set_tests_properties(query_baseline PROPERTIES
  LABELS suite ENVIRONMENT LADDER_SIMD=baseline TIMEOUT 600)

ladder_add_suite(query_threads SOURCES batch_test.cpp LIBRARIES ladder_batch LABELS threaded)

# It replaces operator new, which would blunt AddressSanitizer in the other suites.
ladder_add_suite(query_allocation SOURCES allocation_test.cpp)
