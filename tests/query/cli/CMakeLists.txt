# A plain Boost program, with no Ladder code, that reads the output of --export boost.
add_executable(read_boost_graph read_boost_graph.cpp)
ladder_configure(read_boost_graph)
target_compile_options(read_boost_graph PRIVATE -O0)
target_link_libraries(read_boost_graph PRIVATE Boost::serialization)

ladder_add_suite(commands
  SOURCES
    batch_test.cpp
    dialogue.cpp
    dictionaries_test.cpp
    ladders_test.cpp
    languages_test.cpp
    refusals_test.cpp
    research_test.cpp
    terminal_test.cpp
    workspace.cpp
  LABELS threaded)
add_dependencies(test_commands ladder-query ladder-index english_index read_boost_graph)

ladder_add_suite(docs SOURCES console_blocks.cpp docs_test.cpp)
add_dependencies(test_docs ladder-query ladder-index english_index)
