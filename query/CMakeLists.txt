ladder_add_library(ladder_query)
add_library(Ladder::query ALIAS ladder_query)
target_include_directories(ladder_query PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(ladder_query
  PUBLIC ladder_common PRIVATE $<BUILD_INTERFACE:Boost::headers> ${CMAKE_DL_LIBS})

add_subdirectory(engine)
add_subdirectory(questions)
add_subdirectory(research)
add_subdirectory(bindings)
if(LADDER_BUILD_COMMAND)
  add_subdirectory(render)
  add_subdirectory(batch)
  add_subdirectory(cli)
endif()
if(LADDER_BUILD_SERVER)
  add_subdirectory(server)
endif()
