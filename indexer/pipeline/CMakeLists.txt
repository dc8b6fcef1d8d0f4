target_sources(ladder_indexer PRIVATE
  coded_words.cpp
  find_edges.cpp
  index_writer.cpp
  indexer.cpp
  ranking.cpp
  table_builder.cpp
  word_graph.cpp
  word_list.cpp
  word_order.cpp)
