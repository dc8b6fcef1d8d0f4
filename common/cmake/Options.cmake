# Build options. As a subproject, Ladder builds only the two libraries and the English index.

include(CMakeDependentOption)

option(LADDER_BUILD_INDEXER "Build Ladder::indexer, ladder-index and the English index" ON)
option(LADDER_BUILD_C_LIBRARY "Build the shared library with the C API" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(LADDER_BUILD_COMMAND "Build ladder-query"
  ${PROJECT_IS_TOP_LEVEL} LADDER_BUILD_INDEXER OFF)
cmake_dependent_option(LADDER_BUILD_SERVER "Build ladder-serve"
  ${PROJECT_IS_TOP_LEVEL} LADDER_BUILD_COMMAND OFF)
cmake_dependent_option(LADDER_BUILD_PYTHON "Build the Python package, if pybind11 is found"
  ${PROJECT_IS_TOP_LEVEL} LADDER_BUILD_INDEXER OFF)
cmake_dependent_option(LADDER_BUILD_TESTS "Build the tests"
  ${PROJECT_IS_TOP_LEVEL} LADDER_BUILD_COMMAND OFF)

option(LADDER_INSTALL "Add the rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(LADDER_WERROR "Treat warnings as errors" OFF)
option(LADDER_STATIC_PROGRAMS "Link the programs' libraries statically, for a faster start"
  ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
