# Decodes text files to UTF-8. The indexer and the programs link this; the query library does not.
ladder_add_library(ladder_text)
ladder_add_folders(ladder_text .)
target_link_libraries(ladder_text PUBLIC ladder_common)
ladder_link_dependency(ladder_text PRIVATE Ladder::zlib z)
ladder_link_dependency(ladder_text PRIVATE Ladder::pcre2 pcre2-8)
