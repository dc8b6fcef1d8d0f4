cmake_minimum_required(VERSION 3.21)
project(Ladder VERSION 1.0.0 DESCRIPTION "A word-ladder engine" LANGUAGES C CXX)

option(LADDER_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LADDER_BUILD_SERVER "Build ladder-serve" ${PROJECT_IS_TOP_LEVEL})
option(LADDER_WERROR "Treat warnings as errors" OFF)
option(LADDER_STATIC_PROGRAMS "Link the programs' libraries statically, for a faster start" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(common/cmake/Dependencies.cmake)
include(common/cmake/Targets.cmake)

add_subdirectory(common)
add_subdirectory(indexer)
add_subdirectory(query)
add_subdirectory(datasets)

if(LADDER_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
