# The C API, as a shared library that exports nothing else, and as one static archive.
ladder_add_library(ladder_c_api)
ladder_add_folders(ladder_c_api .)
target_include_directories(ladder_c_api PRIVATE include)
target_link_libraries(ladder_c_api PRIVATE ladder_questions)

add_library(ladder_c SHARED $<TARGET_OBJECTS:ladder_c_api>)
add_library(Ladder::c ALIAS ladder_c)
target_include_directories(ladder_c PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(ladder_c PRIVATE ladder_questions)
set_target_properties(ladder_c PROPERTIES
  OUTPUT_NAME ladder
  VERSION 1.${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  SOVERSION 1  # The ABI version, independent of the release number.
  LINKER_LANGUAGE CXX
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin"
  ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

if(WIN32)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/ladder/ladder.h)
  file(STRINGS include/ladder/ladder.h declarations REGEX "^[a-z].* ladder_[a-z_]+\\(")
  string(REGEX MATCHALL "ladder_[a-z_]+\\(" names "${declarations}")
  string(REGEX REPLACE "\\(;?" "\n" names "${names}")
  file(CONFIGURE OUTPUT ladder.def CONTENT "EXPORTS\n${names}")
  target_sources(ladder_c PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/ladder.def")
elseif(APPLE)
  target_link_options(ladder_c PRIVATE -Wl,-dead_strip)
else()
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  target_link_options(ladder_c PRIVATE
    "-Wl,--version-script=${exports},--gc-sections,--as-needed")
  set_target_properties(ladder_c PROPERTIES LINK_DEPENDS "${exports}")
endif()

# libladder.a includes utf8proc, and also libstdc++ so that a C compiler can link it.
set(parts ladder_c_api ladder_questions ladder_query ladder_common)
if(TARGET ladder_utf8proc)
  list(APPEND parts ladder_utf8proc)
elseif(LADDER_ARCHIVE_utf8proc)
  set(others "${LADDER_ARCHIVE_utf8proc}")
else()
  message(STATUS "Leaving out libladder.a, which needs libutf8proc.a or LADDER_UTF8PROC_SOURCE")
  return()
endif()
if(CMAKE_HOST_APPLE)
  message(STATUS "Leaving out libladder.a, since Apple's ar cannot join archives")
  return()
endif()
if("stdc++" IN_LIST CMAKE_CXX_IMPLICIT_LINK_LIBRARIES)
  find_library(LADDER_ARCHIVE_stdcxx libstdc++.a HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
  mark_as_advanced(LADDER_ARCHIVE_stdcxx)
  if(LADDER_ARCHIVE_stdcxx)
    list(APPEND others "${LADDER_ARCHIVE_stdcxx}")
  endif()
endif()
list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
set(archive "${PROJECT_BINARY_DIR}/lib/libladder.a")
add_custom_command(OUTPUT "${archive}"
  COMMAND "${CMAKE_COMMAND}" "-DAR=${CMAKE_AR}" "-DARCHIVES=${archives};${others}"
          "-DOUTPUT=${archive}" -P "${CMAKE_CURRENT_SOURCE_DIR}/JoinArchives.cmake"
  DEPENDS ${parts} JoinArchives.cmake
  COMMENT "Joining libladder.a"
  VERBATIM)
add_custom_target(ladder_c_archive ALL DEPENDS "${archive}")
