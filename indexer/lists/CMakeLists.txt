target_sources(ladder_indexer PRIVATE
  cells.cpp
  collector.cpp
  headings.cpp
  json/collections.cpp
  json/document.cpp
  json/json.cpp
  json/lexer.cpp
  json/recognize.cpp
  layout.cpp
  list_reader.cpp
  report.cpp
  source.cpp
  table/delimited.cpp
  table/frequency_column.cpp
  table/header.cpp
  table/survey.cpp
  table/table.cpp
  table/word_columns.cpp
  text/census.cpp
  text/groups.cpp
  text/hunspell.cpp
  text/line_layouts.cpp
  text/title.cpp)
target_link_libraries(ladder_indexer PRIVATE ladder_text)
