# Linked by every suite: Boost.Test's main, both libraries, and the fixtures.
ladder_add_library(ladder_test_main
  fixtures.cpp main.cpp random_dictionary.cpp reference.cpp run_program.cpp)
target_link_libraries(ladder_test_main PUBLIC
  ladder_indexer ladder_query Boost::unit_test_framework)
target_compile_definitions(ladder_test_main PUBLIC
  LADDER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LADDER_BINARY_DIR="${PROJECT_BINARY_DIR}")
