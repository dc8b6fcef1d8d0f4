ladder_add_suite(boost_graph SOURCES boost_graph_test.cpp LIBRARIES Boost::headers)
if(LADDER_BUILD_C_LIBRARY)
  ladder_add_suite(c_api SOURCES c_api_test.cpp LIBRARIES Ladder::c)
endif()

if(NOT TARGET ladder_python)
  if(LADDER_BUILD_PYTHON)
    add_test(NAME python COMMAND "${CMAKE_COMMAND}" -E echo "The Python package was not built. \
Install Python's headers and pybind11, or configure with -DLADDER_BUILD_PYTHON=OFF.")
    set_tests_properties(python PROPERTIES LABELS python WILL_FAIL ON)
  endif()
  return()
endif()
get_target_property(python ladder_python LADDER_INTERPRETER)

# Runs pytest on the folder `name`, which is the test's label too.
function(ladder_add_pytest name)
  add_test(NAME ${name} COMMAND "${python}" -B -m pytest -q -p no:cacheprovider
    "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  set(environment "LADDER_BUILD=${PROJECT_BINARY_DIR}" "PYTHONPATH=${PROJECT_BINARY_DIR}/python"
    "LADDER_INDEX=" "CC=${CMAKE_C_COMPILER}" "CXX=${CMAKE_CXX_COMPILER}")
  set_tests_properties(${name} PROPERTIES LABELS ${name} TIMEOUT 600 ENVIRONMENT "${environment}")
endfunction()

ladder_add_pytest(python)
if(LADDER_INSTALL AND LADDER_BUILD_C_LIBRARY)
  ladder_add_pytest(package)
endif()
