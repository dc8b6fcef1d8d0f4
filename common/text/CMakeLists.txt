# Users' text files as UTF-8. The indexer and the programs link this; the query library does not.
ladder_add_library(ladder_text
  converter.cpp decode.cpp guess_encoding.cpp gzip.cpp lines.cpp plain_list.cpp text_stream.cpp)
target_link_libraries(ladder_text PUBLIC ladder_common)
ladder_link_dependency(ladder_text PRIVATE ZLIB::ZLIB z)
