ladder_add_library(ladder_indexer)
add_library(Ladder::indexer ALIAS ladder_indexer)
target_include_directories(ladder_indexer PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(ladder_indexer PUBLIC ladder_common PRIVATE Boost::headers)
ladder_link_dependency(ladder_indexer PRIVATE Boost::serialization boost_serialization)

add_subdirectory(pipeline)
add_subdirectory(lists)
add_subdirectory(cli)
