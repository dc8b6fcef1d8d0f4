# Answers as text, TSV and JSON, for the command and the server.
ladder_add_library(ladder_render answers.cpp json.cpp ladder_rows.cpp research_answers.cpp)
target_link_libraries(ladder_render PUBLIC ladder_query)
