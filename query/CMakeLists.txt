ladder_add_library(ladder_query)
ladder_add_folders(ladder_query analysis export index puzzles search)
add_library(Ladder::query ALIAS ladder_query)
target_include_directories(ladder_query PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(ladder_query PUBLIC ladder_common PRIVATE $<BUILD_INTERFACE:Boost::headers>)

# The table of questions, shared by the command, the server and the bindings.
ladder_add_library(ladder_questions)
ladder_add_folders(ladder_questions questions)
target_link_libraries(ladder_questions PUBLIC ladder_query)

add_subdirectory(bindings)
if(LADDER_BUILD_COMMAND)
  ladder_add_library(ladder_batch)
  ladder_add_folders(ladder_batch batch)
  target_link_libraries(ladder_batch PUBLIC ladder_questions)
  add_subdirectory(cli)
endif()
if(LADDER_BUILD_SERVER)
  add_subdirectory(server)
endif()
