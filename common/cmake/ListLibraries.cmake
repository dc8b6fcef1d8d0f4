# Finds the libraries that reading word lists takes, besides Boost, and sets LADDER_LISTS_MISSING to
# those that are absent. It serves the build, and is installed for LadderConfig.cmake.

set(LADDER_LISTS_MISSING "")

# Defines Ladder::<name>, since few systems have a CMake package for these.
function(ladder_find_library name header)
  find_path(LADDER_${name}_INCLUDE_DIR ${header})
  find_library(LADDER_${name}_LIBRARY NAMES ${ARGN})
  mark_as_advanced(LADDER_${name}_INCLUDE_DIR LADDER_${name}_LIBRARY)
  if(NOT LADDER_${name}_INCLUDE_DIR OR NOT LADDER_${name}_LIBRARY)
    set(LADDER_LISTS_MISSING ${LADDER_LISTS_MISSING} ${name} PARENT_SCOPE)
  elseif(NOT TARGET Ladder::${name})
    add_library(Ladder::${name} UNKNOWN IMPORTED)
    set_target_properties(Ladder::${name} PROPERTIES
      IMPORTED_LOCATION "${LADDER_${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${LADDER_${name}_INCLUDE_DIR}")
  endif()
endfunction()

ladder_find_library(hunspell hunspell/hunspell.hxx hunspell hunspell-1.7)
ladder_find_library(icui18n unicode/ucsdet.h icui18n)
ladder_find_library(icuuc unicode/utypes.h icuuc)
ladder_find_library(pcre2 pcre2.h pcre2-8)
ladder_find_library(zlib zlib.h z)
