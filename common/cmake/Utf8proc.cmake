# Defines Ladder::utf8proc if the library is found, since few systems have a CMake package for it.
# It serves the build, and is installed for LadderConfig.cmake.

find_path(LADDER_UTF8PROC_INCLUDE_DIR utf8proc.h)
find_library(LADDER_UTF8PROC_LIBRARY utf8proc)
mark_as_advanced(LADDER_UTF8PROC_INCLUDE_DIR LADDER_UTF8PROC_LIBRARY)

if(LADDER_UTF8PROC_INCLUDE_DIR AND LADDER_UTF8PROC_LIBRARY AND NOT TARGET Ladder::utf8proc)
  add_library(Ladder::utf8proc UNKNOWN IMPORTED)
  set_target_properties(Ladder::utf8proc PROPERTIES
    IMPORTED_LOCATION "${LADDER_UTF8PROC_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${LADDER_UTF8PROC_INCLUDE_DIR}")
endif()
