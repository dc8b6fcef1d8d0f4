# libladder.so, which exports the C API and nothing else.
add_library(ladder_c SHARED)
ladder_add_folders(ladder_c .)
add_library(Ladder::c ALIAS ladder_c)
ladder_configure(ladder_c)
target_include_directories(ladder_c PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(ladder_c PRIVATE ladder_questions)

set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(ladder_c PRIVATE "LINKER:--version-script=${exports},--gc-sections,--as-needed")
set_target_properties(ladder_c PROPERTIES
  OUTPUT_NAME ladder
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  LINK_DEPENDS "${exports}"
  INTERFACE_COMPILE_FEATURES "")
