ladder_add_suite(indexer SOURCES format_test.cpp indexer_test.cpp
  LIBRARIES Boost::serialization LABELS threaded)
