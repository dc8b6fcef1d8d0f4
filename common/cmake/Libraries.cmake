# Finds C libraries with pkg-config. Used by the build, and installed for LadderConfig.cmake.

find_package(PkgConfig QUIET)

# Defines Ladder::<name> from the pkg-config module, or appends the module to LADDER_MISSING.
function(ladder_find_library name module)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(LADDER_${name} QUIET ${module})
  endif()
  if(name STREQUAL "csv") # It has no pkg-config file.
    find_library(LADDER_csv_LINK_LIBRARIES csv)
  endif()
  if(NOT LADDER_${name}_LINK_LIBRARIES)
    set(LADDER_MISSING ${LADDER_MISSING} ${module} PARENT_SCOPE)
  elseif(NOT TARGET Ladder::${name})
    list(GET LADDER_${name}_LINK_LIBRARIES 0 library)
    add_library(Ladder::${name} UNKNOWN IMPORTED)
    set_target_properties(Ladder::${name} PROPERTIES
      IMPORTED_LOCATION "${library}" INTERFACE_INCLUDE_DIRECTORIES "${LADDER_${name}_INCLUDE_DIRS}")
  endif()
endfunction()

# The libraries needed to read word lists.
macro(ladder_find_list_libraries)
  ladder_find_library(csv libcsv)
  ladder_find_library(hunspell hunspell)
  ladder_find_library(pcre2 libpcre2-8)
  ladder_find_library(zlib zlib)
endmacro()
