# Tells Index::default_path() where to look for the English index.

# Our own programs and shared library look relative to themselves, so that their tree may move.
file(RELATIVE_PATH LADDER_DATA_FROM_BIN
  "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/ladder")
file(RELATIVE_PATH LADDER_DATA_FROM_LIB
  "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/ladder")
set_property(SOURCE query/index/default_index.cpp TARGET_DIRECTORY ladder_query
  APPEND PROPERTY COMPILE_DEFINITIONS
  LADDER_DATA_FROM_BIN="${LADDER_DATA_FROM_BIN}" LADDER_DATA_FROM_LIB="${LADDER_DATA_FROM_LIB}")

# Another project's program may be anywhere, so it is told the whole path: here as a subproject, and
# in LadderConfig.cmake after an install.
if(LADDER_BUILD_INDEXER AND NOT PROJECT_IS_TOP_LEVEL)
  add_dependencies(ladder_query english_index)
  set_target_properties(ladder_query PROPERTIES LADDER_ENGLISH_INDEX "${LADDER_ENGLISH_INDEX}")
  target_compile_definitions(ladder_query INTERFACE
    "$<BUILD_INTERFACE:LADDER_ENGLISH_INDEX=\"${LADDER_ENGLISH_INDEX}\">")
endif()
