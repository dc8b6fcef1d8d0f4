#include <algorithm>
#include <limits>

#include <boost/test/unit_test.hpp>

#include <ladder/searcher.hpp>

#include "common/format/layout.hpp"
#include "common/format/table_layout.hpp"
#include "common/words/letters.hpp"
#include "tests/support/dictionaries.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_dictionary.hpp"

namespace ladder::test {
namespace {

/// Adds `count` words of `letters` letters that differ only in the last, and so are one component.
void add_clique(WordList& list, std::size_t letters, char32_t count) {
  for (char32_t last = 0; last < count; ++last) {
    std::string word(letters - 1, 'a');
    append_code_point(word, U'一' + last);
    list.add(word);
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_same_words_give_the_same_bytes_in_any_order_on_any_threads) {
  for (std::uint64_t seed = 0; seed < 28; ++seed) {
    const RandomDictionary dictionary{seed};
    Words words = dictionary.words();
    const auto bytes = build_index(list_of(words), {.moves = dictionary.moves(), .threads = 1});
    std::reverse(words.begin(), words.end());
    words.push_back(words.front());
    BOOST_CHECK_MESSAGE(
        bytes == build_index(list_of(words), {.moves = dictionary.moves(), .threads = 5}),
        dictionary.describe());
  }
}

BOOST_AUTO_TEST_CASE(tables_go_to_the_largest_components_that_fit) {
  WordList list;
  add_clique(list, 1, 100);
  add_clique(list, 2, 40);
  add_clique(list, 3, 40);
  add_clique(list, 4, 31);
  const std::uint64_t large = 8 * layout::table_cells(100);
  const std::uint64_t small = 8 * layout::table_cells(40);
  const auto table_words = [&](std::uint64_t budget) {
    const Index index = index_of(list, {.max_table_bytes = budget});
    index.verify();
    BOOST_TEST(index.info().table_bytes <= budget);
    BOOST_TEST(Searcher{index}.length("aa一", "aa丁") == 2U);
    return index.info().table_words;
  };
  BOOST_TEST(table_words(0) == 0U);
  BOOST_TEST(table_words(large - 1) == 80U);
  BOOST_TEST(table_words(large) == 100U);
  BOOST_TEST(table_words(large + small) == 140U);
  BOOST_TEST(table_words(100 * large) == 180U);
}

BOOST_AUTO_TEST_CASE(edges_are_counted_before_they_are_stored) {
  WordList list;
  add_clique(list, 1, 20000);
  BOOST_TEST(fails_with(
      ErrorCode::limit, [&] { build_index(list); }, "199,990,000 edges"));

  const WordList three{"bat", "cat", "hat"};
  BOOST_TEST(index_of(three, {.max_edges = 3}).info().edges == 3U);
  BOOST_TEST(fails_with(
      ErrorCode::limit, [&] { build_index(three, {.max_edges = 2}); }, "raise max-edges"));
}

BOOST_AUTO_TEST_CASE(sounds_have_the_edges_of_their_spelling_and_homophones_share_them) {
  for (std::uint64_t seed = 0; seed < 15; ++seed) {
    const Moves moves = layout::moves_in(
        static_cast<std::uint32_t>((seed + 1) % 8 | (seed + 1) / 8 * layout::swap));
    const Index spelled = index_of(list_of(random_words(seed, 60, 3, 1, 4)), {.moves = moves});
    WordList list{Spelling{.sounds = true}};
    for (WordId id = 0; id < spelled.size(); ++id) {
      std::string sounds;
      for (const char letter : spelled.word(id)) sounds += {letter, ' '};
      for (const char* prefix : {"x", "y"}) {
        list.add(prefix + std::string{spelled.word(id)});
        list.set_sounds(list.size() - 1, sounds, Notation::spaced);
      }
    }
    const Index index = index_of(list, {.moves = moves});
    index.verify();  // Every edge is a legal step, and none is repeated.
    BOOST_TEST(index.info().edges == 4 * spelled.info().edges, "seed " << seed);
  }
}

BOOST_AUTO_TEST_CASE(an_index_needs_words_and_a_move) {
  BOOST_TEST(fails_with(ErrorCode::bad_list, [] { build_index(WordList{}); }));
  BOOST_TEST(fails_with(ErrorCode::invalid_argument,
                        [] { build_index({"cat"}, {.moves = {.change = false}}); }));
}

BOOST_AUTO_TEST_CASE(frequencies_add_up_ties_share_a_rank_and_unknown_words_come_last) {
  WordList list;
  list.add("cat", 2);
  list.add("bat");
  list.add("dog", 5);
  list.add("CAT", 3);
  list.add("hat", 0);
  const Index index = index_of(list);
  const auto id = [&](std::string_view word) { return index.find(word).value(); };
  BOOST_TEST(index.rank(id("cat")).value() == 1U);
  BOOST_TEST(index.rank(id("dog")).value() == 1U);
  BOOST_TEST(index.rank(id("hat")).value() == 3U);
  BOOST_TEST(index.rank(id("bat")).value() == 4U);
  BOOST_TEST(index.frequency(id("cat")).value() == 5.0);
  BOOST_TEST(!index.frequency(id("bat")).has_value());

  for (const double wrong : {-1.0, std::numeric_limits<double>::quiet_NaN()}) {
    BOOST_TEST(fails_with(ErrorCode::invalid_argument, [&] { list.add("rat", wrong); }));
  }
  BOOST_TEST(list.size() == 4U);
}

BOOST_AUTO_TEST_CASE(long_words_with_a_common_start_are_sorted_by_their_ends) {
  const Words words = split("abcdefghijklmnopz abcdefgh abcdefghijklmnop abcdefghé abcdefghz b a");
  const Index index = index_of(list_of(words), {.moves = {.change = false, .anagram = true}});
  Words stored;
  for (WordId id = 0; id < index.size(); ++id) stored.emplace_back(index.word(id));
  BOOST_TEST(join(stored) == "a abcdefgh abcdefghijklmnop abcdefghijklmnopz abcdefghz abcdefghé b");
}

}  // namespace ladder::test
