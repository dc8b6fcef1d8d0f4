# Runs the last release's examples against this build. See README.md.
set(commit 4c12d20)

set(release "${CMAKE_CURRENT_BINARY_DIR}/${commit}")
if(NOT EXISTS "${release}/README.md")
  execute_process(COMMAND git archive -o "${release}.tar" ${commit}
    README.md docs datasets tests/embedding/examples
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    message(STATUS "The history lacks ${commit}, so the last release's examples are not tested.")
    return()
  endif()
  file(ARCHIVE_EXTRACT INPUT "${release}.tar" DESTINATION "${release}")
endif()

ladder_add_suite(released SOURCES released_test.cpp ../query/cli/console_blocks.cpp)
target_compile_definitions(test_released PRIVATE LADDER_RELEASE_DIR="${release}")
add_dependencies(test_released ladder-index ladder-query)

# ladder_add_released_program(source LIBRARY...), compiled as a user's program would be.
function(ladder_add_released_program source)
  cmake_path(GET source STEM name)
  add_executable(released_${name} "${release}/tests/embedding/examples/${source}")
  target_compile_options(released_${name} PRIVATE -O0)
  target_link_libraries(released_${name} PRIVATE ${ARGN})
  set_target_properties(released_${name} PROPERTIES UNITY_BUILD OFF)
  add_dependencies(test_released released_${name})
endfunction()

ladder_add_released_program(find_package/solve.cpp Ladder::query Ladder::indexer)
ladder_add_released_program(boost_graph/central.cpp Ladder::query Boost::headers)
if(LADDER_BUILD_C_LIBRARY)
  ladder_add_released_program(c/game.c Ladder::c)
  target_sources(released_game PRIVATE interface.c)
  target_compile_definitions(test_released PRIVATE LADDER_HAS_C)
endif()
if(TARGET ladder_python)
  get_target_property(python ladder_python LADDER_INTERPRETER)
  target_compile_definitions(test_released PRIVATE LADDER_PYTHON="${python}")
  add_dependencies(test_released ladder_python)
endif()
