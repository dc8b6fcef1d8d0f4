# The programs that bench.py runs. The peers are optimized and linked just as our own programs are.
option(LADDER_BUILD_BENCHMARK "Build the benchmark's programs" ON)
if(NOT LADDER_BUILD_BENCHMARK)
  return()
endif()

ladder_add_program(time_batch peers.cpp time_batch.cpp)
target_link_libraries(time_batch PRIVATE ladder_batch Boost::headers)

ladder_add_program(stock_archive stock_archive.cpp)
target_link_libraries(stock_archive PRIVATE Boost::headers)
ladder_link_dependency(stock_archive PRIVATE Boost::serialization boost_serialization)

ladder_add_program(textbook textbook.cpp)

add_executable(empty empty.c)

set_target_properties(time_batch stock_archive textbook PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
