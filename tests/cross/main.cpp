// Boost.Test as headers alone, since there is no compiled Boost for the other systems.
#define BOOST_TEST_MODULE ladder
#include <boost/test/included/unit_test.hpp>
