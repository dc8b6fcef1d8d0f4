// Long work can be cancelled at any point, and its objects still give correct answers afterward.

#include <atomic>
#include <boost/test/unit_test.hpp>

#include <ladder/export.hpp>
#include <ladder/measures.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/searcher.hpp>
#include <ladder/stats.hpp>

#include "common/words/letters.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

/// Cancels `ask` at its first cancellation check, its third, its ninth and so on, until it
/// finishes. After each cancellation it must still give its original answer.
void expect_to_stop(const std::string& name, const std::function<std::string()>& ask) {
  BOOST_TEST_INFO_SCOPE(name);
  const std::string answer = ask();
  for (std::size_t nth = 1;; nth *= 3) {
    std::atomic<std::size_t> checks = 0;
    const auto error = error_of([&] {
      const CancelScope scope{[&] { return ++checks >= nth; }};
      ask();
    });
    BOOST_TEST_REQUIRE(error.has_value() == (checks >= nth));
    BOOST_TEST_REQUIRE((error || nth > 1), "it never checked");
    if (!error) return;
    BOOST_TEST_REQUIRE((error->code() == ErrorCode::cancelled));
    BOOST_TEST_REQUIRE(ask() == answer);
  }
}

/// Every word of `letters` a's and b's. All of them are on the ladders between opposite corners.
WordList cube(unsigned letters) {
  WordList list;
  for (unsigned bits = 0; bits < 1U << letters; ++bits) {
    std::string word;
    for (unsigned place = 0; place < letters; ++place) word += "ab"[(bits >> place) & 1U];
    list.add(word, bits % 7);
  }
  return list;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(cancel)

BOOST_AUTO_TEST_CASE(a_searcher_stops_and_goes_on) {
  const std::string from(12, 'a');
  const std::string to(12, 'b');
  for (const std::uint64_t table_bytes : {0U, 1U << 23}) {
    Searcher searcher{index_of(cube(12), {.max_table_bytes = table_bytes})};
    const std::vector<WordPair> pairs(1100, {from, "aaaaaaaaaabb"});
    const auto shortest = [&] { return join(searcher.shortest(from, to).words()); };
    if (table_bytes == 0) expect_to_stop("shortest", shortest);
    expect_to_stop("each", [&] { return join(searcher.shortest_each(pairs).back().words()); });
    expect_to_stop("count", [&] { return searcher.count(from, to); });
    expect_to_stop("all", [&] { return searcher.all(from, to).count(); });
    expect_to_stop("distances", [&] { return std::string{searcher.distances(to).back().word}; });
    for (const SearchOptions& options :
         {SearchOptions{.prefer = Prefer::common}, SearchOptions{.cost = Cost::rarity},
          SearchOptions{.cost = Cost::alphabet}}) {
      searcher.set_options(options);
      expect_to_stop("the best ladder", shortest);
    }
  }
}

BOOST_AUTO_TEST_CASE(work_on_a_whole_dictionary_stops_and_goes_on) {
  const WordList words = cube(8);
  const Index index = index_of(words);
  const Measurer measurer{index};
  const PuzzlePool pool{index, {.steps = 3}};
  expect_to_stop("indexing", [&] {
    const std::vector<std::byte> bytes = build_index(words, {.moves = {true, true, true}});
    return std::string{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
  });
  expect_to_stop("verify", [&] { return index.verify(), ""; });
  expect_to_stop("stats", [&] { return join(compute_stats(index).whole.diameter_ladder); });
  expect_to_stop("measures", [&] { return std::to_string(*measurer.measure("abababac").old20); });
  expect_to_stop("a pool", [&] { return std::to_string(PuzzlePool{index, {.steps = 3}}.size()); });
  expect_to_stop("puzzles", [&] { return join(pool.draw({.number = 5}).back().ladder); });
  expect_to_stop("export", [&] {
    std::string text;
    export_graph(index, ExportFormat::edges, [&](std::string_view piece) { text += piece; });
    return text;
  });
}

// Cancellation is checked every N edges, so a search that never checks has visited few words.
BOOST_AUTO_TEST_CASE(a_cost_between_close_words_stays_close_to_them) {
  WordList list;
  for (char32_t pair = 0; pair < 60 * 60; ++pair) {
    std::string word;
    for (const char32_t letter : {pair / 60, pair % 60}) append_code_point(word, U'一' + letter);
    list.add(word);
  }
  list.rank_by_order();
  const Index index = index_of(list, {.max_table_bytes = 0});
  const CancelScope scope{[] { return true; }};
  for (const Cost cost : {Cost::alphabet, Cost::rarity}) {
    BOOST_TEST(Searcher(index, {.cost = cost}).length(list[0], list[list.size() - 1]) == 3U);
  }
}

BOOST_AUTO_TEST_CASE(a_plain_ladder_from_a_table_never_checks_for_cancellation) {
  Searcher searcher{index_of(cube(8))};
  const CancelScope scope{[] { return true; }};
  BOOST_TEST(searcher.length("aaaaaaaa", "bbbbbbbb") == 9U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
