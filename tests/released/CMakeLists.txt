# The promises of 1.0.0. README.md says what they are.

find_program(LADDER_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
add_custom_target(test_released)
add_dependencies(test_released ladder-index ladder-query english_index)

# ladder_add_released_program(source LIBRARY...), compiled as a user's program would be.
function(ladder_add_released_program source)
  cmake_path(GET source STEM name)
  add_executable(released_${name} programs/${source})
  target_compile_options(released_${name} PRIVATE -O0 -Wno-deprecated-declarations)
  target_link_libraries(released_${name} PRIVATE ${ARGN})
  set_target_properties(released_${name} PROPERTIES UNITY_BUILD OFF)
  add_dependencies(test_released released_${name})
endfunction()

# Runs the tests whose names have `part` in them.
function(ladder_add_released_test part label)
  add_test(NAME released_${part} COMMAND "${LADDER_TEST_PYTHON}" -B -m pytest -q -p no:cacheprovider
    -k test_${part}_ "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(released_${part} PROPERTIES
    LABELS ${label} ENVIRONMENT "LADDER_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endfunction()

ladder_add_released_test(command released)

ladder_add_released_program(api.cpp Ladder::query Ladder::indexer)
ladder_add_released_program(solve.cpp Ladder::query Ladder::indexer)
ladder_add_released_program(central.cpp Ladder::query Boost::headers)
ladder_add_released_test(cpp released)

if(LADDER_BUILD_C_LIBRARY)
  ladder_add_released_program(game.c Ladder::c)
  target_sources(released_game PRIVATE programs/interface.c)
  ladder_add_released_test(c released)
endif()
if(LADDER_BUILD_SERVER)
  add_dependencies(test_released ladder-serve)
  ladder_add_released_test(server released)
endif()
if(TARGET ladder_python)
  add_dependencies(test_released ladder_python)
  ladder_add_released_test(python python)
endif()
