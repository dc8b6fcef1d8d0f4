#include "query/analysis/corrections.hpp"

#include <string>

#include <boost/test/unit_test.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {

BOOST_AUTO_TEST_CASE(corrections_count_a_swap_as_one_edit_and_put_the_commonest_first) {
  WordList words;
  double frequency = 100;
  for (const std::string& word : split("worm wrap warm cram ram")) words.add(word, --frequency);
  const Index index = index_of(words);

  std::string found;
  for (const auto& [word, distance] : corrections(index, "Wram", 5)) {
    found.append(word).append(std::to_string(distance));
  }
  BOOST_TEST(found == "wrap1warm1cram1ram1worm2");
  BOOST_TEST(corrections(index, "wram", 1).size() == 1U);
}

}  // namespace ladder::test
