# Builds the package `wordladder` in python/ of the build tree. setup.py uses this file too.

# Outside a virtual environment, take the system's Python, which has the system's packages.
if(NOT DEFINED Python_EXECUTABLE AND NOT DEFINED ENV{VIRTUAL_ENV} AND EXISTS /usr/bin/python3)
  set(Python_EXECUTABLE /usr/bin/python3)
endif()
find_package(Python 3.9 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  find_package(pybind11 2.10 CONFIG QUIET)
endif()
if(NOT pybind11_FOUND)
  message(STATUS "Leaving out the Python package, which needs Python's headers and pybind11")
  return()
endif()

set(package "${PROJECT_BINARY_DIR}/python/wordladder")
file(GLOB sources CONFIGURE_DEPENDS wordladder/*.py wordladder/*.pyi wordladder/py.typed)
foreach(source IN LISTS sources)
  cmake_path(GET source FILENAME name)
  configure_file("${source}" "${package}/${name}" COPYONLY)
endforeach()

Python_add_library(ladder_python MODULE WITH_SOABI)
ladder_add_folders(ladder_python .)
ladder_configure(ladder_python)
target_link_libraries(ladder_python PRIVATE ladder_indexer ladder_questions pybind11::headers)
target_compile_options(ladder_python PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_options(ladder_python PRIVATE LINKER:--exclude-libs,ALL,--gc-sections,--as-needed)
set_target_properties(ladder_python PROPERTIES
  OUTPUT_NAME _core
  LIBRARY_OUTPUT_DIRECTORY "$<1:${package}>"
  CXX_VISIBILITY_PRESET hidden
  LADDER_INTERPRETER "${Python_EXECUTABLE}")
add_dependencies(ladder_python english_index)

# The wheel's contents other than the Python files. An ordinary install leaves them out.
set(in_wheel DESTINATION wordladder COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS ladder_python LIBRARY ${in_wheel})
install(FILES ${LADDER_BUNDLED_FILES} ${in_wheel})
