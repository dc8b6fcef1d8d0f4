ladder_add_suite(indexer FOLDERS pipeline LIBRARIES Boost::serialization LABELS threaded)
ladder_add_suite(lists FOLDERS lists LIBRARIES ladder_text Ladder::zlib)

# Preloaded into ladder-index to make one system call fail.
add_library(fault_injector MODULE cli/fault_injector.cpp)
ladder_configure(fault_injector)
target_compile_options(fault_injector PRIVATE -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_options(fault_injector PRIVATE -fno-sanitize=all)

ladder_add_suite(index_command
  SOURCES cli/command_test.cpp cli/fault_test.cpp cli/replacement_test.cpp)
target_compile_definitions(test_index_command PRIVATE
  LADDER_FAULT_INJECTOR="$<TARGET_FILE:fault_injector>")
add_dependencies(test_index_command ladder-index fault_injector)
