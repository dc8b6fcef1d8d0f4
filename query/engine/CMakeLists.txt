target_sources(ladder_query PRIVATE
  bidirectional_search.cpp
  component_map.cpp
  default_index.cpp
  distance_tables.cpp
  index.cpp
  index_data.cpp
  mapped_archive.cpp
  outside_neighbors.cpp
  table_walk.cpp
  verify.cpp
  walk_group.cpp)
