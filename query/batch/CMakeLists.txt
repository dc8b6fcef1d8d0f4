# Streams of pairs, answered in order on several threads.
ladder_add_library(ladder_batch batch.cpp chunk_answerer.cpp chunk_reader.cpp pair_line.cpp)
target_link_libraries(ladder_batch PUBLIC ladder_render)
