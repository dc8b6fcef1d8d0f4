ladder_add_program(ladder-query
  line_editor.cpp
  lookups.cpp
  main.cpp
  manual.cpp
  modes.cpp
  notes.cpp
  pairs.cpp
  prompt.cpp
  request.cpp
  solutions.cpp
  terminal.cpp)
target_link_libraries(ladder-query PRIVATE
  ladder_batch ladder_render ladder_query ladder_text ladder_cli ${CMAKE_DL_LIBS})
