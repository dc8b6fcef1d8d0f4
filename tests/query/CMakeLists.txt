ladder_add_suite(index FOLDERS index LIBRARIES ladder_batch VECTORIZED)
ladder_add_suite(search FOLDERS search VECTORIZED)
ladder_add_suite(puzzles FOLDERS puzzles LABELS threaded VECTORIZED)
ladder_add_suite(analysis FOLDERS analysis LIBRARIES ladder_questions LABELS threaded VECTORIZED)
ladder_add_suite(export FOLDERS export)
ladder_add_suite(questions FOLDERS questions LIBRARIES ladder_questions)
ladder_add_suite(batch FOLDERS batch LIBRARIES ladder_batch LABELS threaded VECTORIZED)

# A separate program: it replaces operator new, which would hide errors from AddressSanitizer.
ladder_add_suite(allocation SOURCES allocation_test.cpp)

add_test(NAME analysis_peers
  COMMAND "${LADDER_TEST_PYTHON}" -B -m pytest -q -p no:cacheprovider
    "${CMAKE_CURRENT_SOURCE_DIR}/analysis/test_peers.py")
set_tests_properties(analysis_peers PROPERTIES
  LABELS python ENVIRONMENT "LADDER_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)

add_test(NAME games
  COMMAND "${LADDER_TEST_PYTHON}" -B -m pytest -q -p no:cacheprovider
    "${CMAKE_CURRENT_SOURCE_DIR}/puzzles/test_games.py")
set_tests_properties(games PROPERTIES
  LABELS python ENVIRONMENT "LADDER_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)

add_subdirectory(cli)
if(LADDER_BUILD_SERVER)
  add_subdirectory(server)
  add_subdirectory(page)
endif()
