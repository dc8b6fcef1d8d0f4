ladder_add_program(ladder-query
  boost_archive.cpp
  line_editor.cpp
  lookups.cpp
  main.cpp
  manual.cpp
  modes.cpp
  notes.cpp
  pairs.cpp
  prompt.cpp
  puzzles.cpp
  request.cpp
  research.cpp
  solutions.cpp
  terminal.cpp)
target_link_libraries(ladder-query PRIVATE
  ladder_batch ladder_render ladder_query ladder_text ladder_cli ${CMAKE_DL_LIBS})
ladder_link_dependency(ladder-query PRIVATE Boost::serialization boost_serialization)
