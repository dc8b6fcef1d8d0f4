ladder_add_suite(query SOURCES
  agreement_test.cpp
  damage_test.cpp
  index_test.cpp
  options_test.cpp
  searcher_test.cpp)

# The vector instructions are chosen once in a process, so each narrower choice needs its own run.
foreach(level IN ITEMS baseline avx2)
  add_test(NAME query_${level} COMMAND test_query --run_test=@vectorized)
  set_tests_properties(query_${level} PROPERTIES
    LABELS suite ENVIRONMENT LADDER_SIMD=${level} TIMEOUT 600)
endforeach()

ladder_add_suite(query_threads SOURCES batch_test.cpp LIBRARIES ladder_batch LABELS threaded)

# It replaces operator new, which would blunt AddressSanitizer in the other suites.
ladder_add_suite(query_allocation SOURCES allocation_test.cpp)
