ladder_add_program(ladder-index main.cpp)
target_link_libraries(ladder-index PRIVATE ladder_indexer ladder_text ladder_cli)
