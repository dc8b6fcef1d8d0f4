ladder_add_library(ladder_indexer)
ladder_add_folders(ladder_indexer annotations lists pipeline)
add_library(Ladder::indexer ALIAS ladder_indexer)
target_include_directories(ladder_indexer PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(ladder_indexer PUBLIC ladder_common PRIVATE ladder_text Boost::headers)
ladder_link_dependency(ladder_indexer PRIVATE Boost::serialization boost_serialization)
ladder_link_dependency(ladder_indexer PRIVATE Ladder::hunspell hunspell)
ladder_link_dependency(ladder_indexer PRIVATE Ladder::csv csv)
target_link_libraries(ladder_indexer PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

add_subdirectory(cli)
