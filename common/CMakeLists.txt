ladder_add_library(ladder_common)
ladder_add_folders(ladder_common format graph os words)
target_include_directories(ladder_common PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_include_directories(ladder_common SYSTEM PUBLIC
  "$<BUILD_INTERFACE:${LADDER_XXHASH_INCLUDE_DIR}>")
target_link_libraries(ladder_common PUBLIC Threads::Threads
  PRIVATE $<BUILD_INTERFACE:Boost::headers> ${CMAKE_DL_LIBS})
ladder_link_dependency(ladder_common PRIVATE Ladder::utf8proc utf8proc)
set_source_files_properties(format/version.cpp PROPERTIES
  COMPILE_DEFINITIONS LADDER_VERSION="${PROJECT_VERSION}")
if(WIN32)
  set_source_files_properties(os/atomic_file.cpp PROPERTIES HEADER_FILE_ONLY ON)
  # Keep the macros of <windows.h> out of the other files.
  set_source_files_properties(os/process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(format/checksum_avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
endif()

if(LADDER_BUILD_INDEXER)
  add_subdirectory(text)
  add_subdirectory(cli)
endif()
