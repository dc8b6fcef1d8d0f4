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
  verify.cpp)

set(bundled ladder/english.ladder)
set_property(SOURCE default_index.cpp TARGET_DIRECTORY ladder_query PROPERTY COMPILE_DEFINITIONS
  LADDER_INSTALLED_INDEX="${CMAKE_INSTALL_FULL_DATADIR}/${bundled}"
  LADDER_BUILT_INDEX="${PROJECT_BINARY_DIR}/share/${bundled}")
