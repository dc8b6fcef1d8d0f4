cmake_minimum_required(VERSION 3.21)
project(Ladder VERSION 2.0.0 DESCRIPTION "A word-ladder engine" LANGUAGES C CXX)

include(GNUInstallDirs)
include(common/cmake/Options.cmake)
include(common/cmake/Dependencies.cmake)
include(common/cmake/Targets.cmake)

set(LADDER_ENGLISH_INDEX "${PROJECT_BINARY_DIR}/share/ladder/english.ladder")
set(LADDER_BUNDLED_FILES "${LADDER_ENGLISH_INDEX}" "${PROJECT_BINARY_DIR}/share/ladder/games.ladder"
  "${PROJECT_SOURCE_DIR}/datasets/NOTICE")

add_subdirectory(common)
if(LADDER_BUILD_INDEXER)
  add_subdirectory(indexer)
  add_subdirectory(datasets)
elseif(CMAKE_CROSSCOMPILING)
  add_subdirectory(indexer/pipeline)
endif()
add_subdirectory(query)
include(common/cmake/BundledIndex.cmake)

if(LADDER_INSTALL)
  include(common/cmake/Install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(common/cmake/Package.cmake)
  endif()
endif()

if(LADDER_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
