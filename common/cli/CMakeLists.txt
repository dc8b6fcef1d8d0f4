# Code shared by the three programs.
ladder_add_library(ladder_cli command_line.cpp manual_formats.cpp output.cpp)
target_link_libraries(ladder_cli PUBLIC ladder_common PRIVATE Boost::headers)
ladder_link_dependency(ladder_cli PRIVATE Boost::program_options boost_program_options)
target_compile_options(ladder_cli PRIVATE $<$<CONFIG:Release>:-O1>)  # Compiles faster.
