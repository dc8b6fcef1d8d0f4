# pytest tests that talk to the real program over loopback.

# ladder_add_server_test(name FILES ... LABELS ...), with a target test_<name> like any suite's.
function(ladder_add_server_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "FILES;LABELS")
  add_custom_target(test_${name})
  add_dependencies(test_${name} ladder-serve ladder-index)
  add_test(NAME ${name}
    COMMAND "${LADDER_TEST_PYTHON}" -B -m pytest -q -p no:cacheprovider ${test_FILES}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES
    LABELS "${test_LABELS}" ENVIRONMENT "LADDER_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endfunction()

ladder_add_server_test(server_api
  FILES test_answers.py test_http.py test_openapi.py test_options.py LABELS suite)
add_dependencies(test_server_api ladder-query english_index)

ladder_add_server_test(server_limits
  FILES test_limits.py test_signals.py test_stopping.py LABELS suite threaded)
