target_sources(ladder_indexer PRIVATE
  collector.cpp hunspell.cpp layout.cpp list_reader.cpp report.cpp source.cpp)
target_link_libraries(ladder_indexer PRIVATE ladder_text)
