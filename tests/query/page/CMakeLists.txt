# Every test runs in both browsers, and each browser is one CTest entry.

foreach(browser chromium firefox)
  add_test(NAME page_${browser}
    COMMAND "${LADDER_TEST_PYTHON}" -B -m pytest -q -p no:cacheprovider -k ${browser}
            test_days.py test_explore.py test_letters.py test_play.py test_roles.py test_solve.py
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(page_${browser} PROPERTIES
    LABELS browser ENVIRONMENT "LADDER_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endforeach()
