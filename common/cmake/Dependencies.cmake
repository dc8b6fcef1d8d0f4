# Finds the libraries that Ladder depends on.

find_package(Threads REQUIRED)
if(LADDER_UTF8PROC_SOURCE)
  include("${CMAKE_CURRENT_LIST_DIR}/cross/Libraries.cmake")
else()
  find_package(Boost 1.74 CONFIG REQUIRED)
  find_package(PkgConfig REQUIRED)
  include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
  ladder_find_library(utf8proc libutf8proc)
  ladder_find_library(xxhash libxxhash)
  pkg_get_variable(LADDER_XXHASH_INCLUDE_DIR libxxhash includedir)
endif()
if(LADDER_BUILD_INDEXER)
  find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options serialization)
  find_package(nlohmann_json 3.10 CONFIG REQUIRED)
  ladder_find_list_libraries()
endif()
if(LADDER_MISSING)
  message(FATAL_ERROR "Ladder needs these libraries, as docs/install.md says: ${LADDER_MISSING}")
endif()

# Links `target` to the imported library `dependency`, whose file is lib<name>.
#
# Loading a shared library takes longer than answering a query, so our own programs link the static
# archive if there is one. Other targets link the shared library, because distributions do not
# compile their archives as position-independent code.
function(ladder_link_dependency target scope dependency name)
  get_target_property(imported ${dependency} IMPORTED)
  if(NOT imported)
    target_link_libraries(${target} ${scope} ${dependency})
    return()
  endif()
  # Only an archive beside the shared library is sure to match the headers.
  get_target_property(library ${dependency} LOCATION)
  cmake_path(GET library PARENT_PATH folder)
  find_library(LADDER_ARCHIVE_${name} "lib${name}.a" PATHS "${folder}" NO_DEFAULT_PATH)
  mark_as_advanced(LADDER_ARCHIVE_${name})
  set(choice ${dependency})
  if(LADDER_STATIC_PROGRAMS AND LADDER_ARCHIVE_${name})
    set(is_program "$<BOOL:$<TARGET_PROPERTY:LADDER_PROGRAM>>")
    set(choice "$<IF:${is_program},${LADDER_ARCHIVE_${name}},${dependency}>")
  endif()
  target_link_libraries(${target} ${scope}
    "$<BUILD_INTERFACE:${choice}>" "$<INSTALL_INTERFACE:${dependency}>")
endfunction()
