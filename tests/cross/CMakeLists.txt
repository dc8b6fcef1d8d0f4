# The libraries and their suites, built for another system. tests/release/other-systems.sh runs it.
cmake_minimum_required(VERSION 3.21)
project(LadderElsewhere LANGUAGES C CXX)

set(LADDER_BUILD_INDEXER OFF)
set(LADDER_BUILD_C_LIBRARY ON)
add_subdirectory(../.. ladder)
set(root "${Ladder_SOURCE_DIR}")
enable_testing()

# Next to the DLL on Windows. The C library looks for its index there or in ../share/ladder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${Ladder_BINARY_DIR}/bin")

set(support fixtures.cpp random_dictionary.cpp reference.cpp)
list(TRANSFORM support PREPEND "${root}/tests/support/")
add_library(support STATIC main.cpp ${support})
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
target_include_directories(support PUBLIC "${root}")
target_compile_definitions(support PUBLIC LADDER_SOURCE_DIR="${root}")
target_link_libraries(support PUBLIC ladder_pipeline ladder_questions Boost::headers)

function(add_suite name pattern)
  file(GLOB sources CONFIGURE_DEPENDS "${root}/tests/${pattern}")
  add_executable(test_${name} ${sources})
  target_compile_options(test_${name} PRIVATE -O0)
  target_link_libraries(test_${name} PRIVATE support ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

foreach(suite index search puzzles analysis)
  add_suite(${suite} "query/${suite}/*.cpp")
endforeach()
# The index suite also gives forged files to batches, which only the command builds.
target_sources(test_index PRIVATE "${root}/query/batch/batch.cpp" "${root}/query/batch/pair_line.cpp")
add_suite(c_api embedding/c_api_test.cpp Ladder::c)

# The example program, with each form of the C library.
foreach(form shared static)
  add_executable(game_${form} "${root}/tests/embedding/examples/c/game.c"
    "${root}/tests/released/interface.c")
  set_target_properties(game_${form} PROPERTIES UNITY_BUILD OFF)
endforeach()
target_link_libraries(game_shared PRIVATE Ladder::c)
add_dependencies(game_static ladder_c_archive)
target_include_directories(game_static PRIVATE "${root}/query/bindings/c/include")
target_link_libraries(game_static PRIVATE "${Ladder_BINARY_DIR}/lib/libladder.a")
set_target_properties(game_static PROPERTIES LINKER_LANGUAGE CXX)
