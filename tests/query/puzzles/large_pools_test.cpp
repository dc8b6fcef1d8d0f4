// The shortcuts that the count of puzzles takes in dense and in large components.

#include <cstdint>
#include <string>

#include <boost/test/unit_test.hpp>

#include <ladder/puzzle.hpp>

#include "common/graph/star_graph.hpp"
#include "query/index/index_data.hpp"
#include "tests/support/dictionaries.hpp"

namespace ladder::test {
namespace {

WordList ranked(const Words& words) {
  WordList list;
  for (std::size_t i = 0; i < words.size(); ++i) list.add(words[i], double(1 + i * 37 % 500));
  return list;
}

/// A pool with a fixed end comes from one plain search.
void check_size(const Index& index, PuzzleRules rules) {
  const std::uint64_t size = PuzzlePool{index, rules, {.threads = 2}}.size();
  std::uint64_t both_ways = 0;
  for (WordId word = 0; word < index.size(); ++word) {
    rules.to = index.word(word);
    both_ways += PuzzlePool{index, rules}.size();
  }
  BOOST_TEST(size > 0);
  BOOST_TEST(2 * size == both_ways);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(large_pools)

BOOST_AUTO_TEST_CASE(stars_count_as_their_cliques_do, *boost::unit_test::label("vectorized")) {
  for (const Moves moves : {Moves{}, Moves{.add_drop = true, .anagram = true}}) {
    const Index index = index_of(ranked(random_words(3, 400, 26, 1, 2)), {.moves = moves});
    const auto stars =
        StarGraph::with_stars(Internals::data(index).graph(), 0, index.components().front().size);
    BOOST_REQUIRE(stars.end() > stars.first_center());
    check_size(index, {.steps = 2});
    check_size(index, {.steps = 2, .top = 250, .unique = true});
    check_size(index, {.steps = 3, .top = 300});
  }
}

BOOST_AUTO_TEST_CASE(sources_that_are_regrouped_all_count) {
  const Index index = index_of(ranked(random_words(4, 3000, 12, 4, 4)), {.max_table_bytes = 0});
  check_size(index, {.steps = 2, .unique = true});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
