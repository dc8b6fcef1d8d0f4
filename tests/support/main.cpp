#define BOOST_TEST_MODULE ladder
#include <boost/test/unit_test.hpp>
