# The indexer without its list readers, for target systems that lack the libraries they need.
ladder_add_library(ladder_pipeline EXCLUDE_FROM_ALL)
ladder_add_folders(ladder_pipeline .)
target_include_directories(ladder_pipeline PUBLIC ../include)
target_compile_definitions(ladder_pipeline PRIVATE LADDER_PIPELINE_ONLY)
target_link_libraries(ladder_pipeline PUBLIC ladder_common PRIVATE Boost::headers)
