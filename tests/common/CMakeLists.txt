ladder_add_suite(common SOURCES spelling_test.cpp work_test.cpp LABELS threaded)
target_link_libraries(test_common PRIVATE Ladder::utf8proc)
