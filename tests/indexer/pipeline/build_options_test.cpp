#include "indexer/pipeline/build_options.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

BuildSettings settings_with(const OptionValue& value) {
  BuildSettings settings;
  std::ranges::find(build_options(), value.name, &BuildOption::name)->apply(settings, value);
  return settings;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_size_has_a_decimal_number_and_a_binary_unit) {
  const auto bytes = [](const char* text) {
    return settings_with({"tables", {text}}).build.max_table_bytes;
  };
  BOOST_TEST(bytes("0") == 0U);
  BOOST_TEST(bytes("4097") == 4097U);
  BOOST_TEST(bytes("64k") == 65536U);
  BOOST_TEST(bytes(".5 MB") == 524288U);
  BOOST_TEST(bytes("1.25GiB") == std::uint64_t{5} << 28);
  for (const char* wrong : {"", ".", "M", "-1", "1.2.3", "1,5M", "1e3", "1MM", "nan"}) {
    BOOST_TEST(fails_with(
                   ErrorCode::invalid_argument, [&] { bytes(wrong); }, "tables"),
               wrong);
  }
}

BOOST_AUTO_TEST_CASE(commas_separate_the_items_of_an_argument_but_not_of_a_collection) {
  using Items = std::vector<std::string>;
  const auto spelling = [](const Items& texts, bool is_collection) {
    return settings_with({"digraphs", texts, is_collection}).read.spelling;
  };
  BOOST_TEST((spelling({" ll, ch,,", "dd"}, false).digraphs == Items{"ll", "ch", "dd"}));
  BOOST_TEST((spelling({"a,"}, true).digraphs == Items{"a,"}));
  BOOST_TEST(spelling({""}, false).digraphs.empty());
  BOOST_TEST(!spelling({""}, false).default_digraphs);
}

}  // namespace ladder::test
