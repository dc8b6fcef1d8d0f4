ladder_add_program(ladder-index main.cpp)
target_link_libraries(ladder-index PRIVATE ladder_indexer ladder_text ladder_cli)
target_compile_options(ladder-index PRIVATE $<$<CONFIG:Release>:-O1>)  # Compiles faster.
