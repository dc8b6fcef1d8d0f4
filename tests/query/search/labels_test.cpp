// Hub labels in components large enough to need more than their rows. The agreement suite covers
// every question and option on small components.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <random>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <ladder/searcher.hpp>

#include "tests/fuzz/forgery.hpp"
#include "tests/support/dictionaries.hpp"

namespace ladder::test {
namespace {

BuildOptions labeled(const Moves& moves = {}) {
  return {.moves = moves, .max_table_bytes = 0, .max_label_bytes = 1 << 24, .force_labels = true};
}

LabelSummary summary_of(const Words& words, const BuildOptions& options) {
  const TempFolder folder;
  return write_index(list_of(words), folder / "index", options).labels;
}

/// Asks each kind of question. True if none was refused for damage.
bool survives(const fuzz::Bytes& file, const Words& words) {
  const auto error = error_of([&] {
    Searcher searcher{Index::from_bytes(file)};
    std::vector<WordPair> pairs;
    for (std::size_t i = 0; i < words.size(); i += 9)
      pairs.push_back({words[i], words[i * 7 % words.size()]});
    static_cast<void>(searcher.length_each(pairs));
    for (const LadderView& ladder : searcher.shortest_each(pairs))
      static_cast<void>(ladder.words());
    for (const auto& [from, to] : pairs) {
      static_cast<void>(searcher.shortest(from, "z" + std::string{to.substr(1)}).words());
      static_cast<void>(searcher.count(from, to));
      static_cast<void>(searcher.hint(from, to));
    }
  });
  BOOST_REQUIRE(!error || error->code() == ErrorCode::damaged_index);
  return !error;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(labels)

BOOST_AUTO_TEST_CASE(answers_match_the_reference_under_every_move) {
  for (const unsigned bits : {1, 2, 3, 5, 6, 7, 9, 10, 12, 15}) {
    const Moves moves{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
    const Words words = random_words(bits, 450, moves.change ? 6 : 4, 3, 5);
    const Reference reference{words, moves};
    Searcher searcher{index_of(list_of(words), labeled(moves))};
    BOOST_TEST_INFO_SCOPE("moves " << bits);
    searcher.index().verify();

    std::vector<WordPair> pairs;
    std::vector<Words> expected;
    for (std::size_t i = 0; i < words.size(); i += 30) {
      const std::string& from = words[i];
      for (const auto& [to, steps] : reference.distances(from)) {
        BOOST_REQUIRE_EQUAL(searcher.length(from, to), steps + 1);
      }
      const std::string& to = words[(i * 37 + 11) % words.size()];
      const std::vector<Words> all = reference.all(from, to);
      pairs.push_back({from, to});
      expected.push_back(all.empty() ? Words{} : all.front());
      BOOST_TEST(searcher.shortest(from, to).words() == expected.back());
      BOOST_TEST(searcher.count(from, to) == std::to_string(all.size()));
    }
    std::vector<Words> found;
    for (const LadderView& ladder : searcher.shortest_each(pairs)) found.push_back(ladder.words());
    BOOST_TEST((found == expected));
  }
}

BOOST_AUTO_TEST_CASE(long_walks_in_a_batch_are_those_of_search) {
  const Words words = random_words(5, 3000, 5, 6, 6);
  Searcher by_labels{index_of(list_of(words), labeled())};
  Searcher by_search{index_of(list_of(words), {.max_table_bytes = 0})};
  std::vector<WordPair> pairs;
  for (std::size_t i = 0; i < words.size(); i += 2)
    pairs.push_back({words[i], words[i * 101 % words.size()]});
  for (const LadderView& ladder : by_labels.shortest_each(pairs)) {
    BOOST_REQUIRE(ladder.words() == by_search.shortest(ladder.from(), ladder.to()).words());
  }
}

BOOST_AUTO_TEST_CASE(bytes_do_not_depend_on_the_threads) {
  const WordList words = list_of(random_words(6, 1500, 7, 4, 5));
  BuildOptions options = labeled({.add_drop = true});
  options.threads = 1;
  const auto alone = build_index(words, options);
  BOOST_TEST(alone.size() > build_index(words, {options.moves, 0}).size() + 100'000);
  for (options.threads = 2; options.threads < 8; options.threads += 3) {
    BOOST_TEST((build_index(words, options) == alone));
  }
}

BOOST_AUTO_TEST_CASE(components_with_tables_get_none_and_the_budget_holds) {
  const Words words = LargeDictionary{}.words;
  BuildOptions options = labeled();
  const LabelSummary whole = summary_of(words, options);
  options.max_label_bytes = whole.bytes / 2;
  const LabelSummary cramped = summary_of(words, options);
  BOOST_TEST(whole.words > 600U);
  BOOST_TEST(cramped.bytes <= options.max_label_bytes);
  BOOST_TEST(cramped.words + cramped.unfit_words == whole.words);
  BOOST_TEST(cramped.wanted_bytes > options.max_label_bytes);

  options = labeled();
  options.max_table_bytes = 1 << 20;
  BOOST_TEST(summary_of(words, options).words < 32U);
}

BOOST_AUTO_TEST_CASE(none_are_built_where_search_is_as_fast_or_ladders_are_too_long) {
  BuildOptions options = labeled();
  BOOST_TEST(summary_of(long_graph(1, 1, 400), options).words == 0U);
  options.force_labels = false;
  const LabelSummary dense = summary_of(random_words(7, 5000, 10, 4, 4), options);
  BOOST_TEST(dense.words == 0U);
  BOOST_TEST(dense.unsuited_words == 5000U);
}

BOOST_AUTO_TEST_CASE(damage_is_found_at_first_use_and_not_at_open) {
  const Words words = LargeDictionary{}.words;
  fuzz::Bytes file = build_index(list_of(words), labeled());
  auto parts = fuzz::take_apart(file);
  const fuzz::Bytes& cells = fuzz::section_of(parts, "labels");
  const auto first_label = std::search(file.begin(), file.end(), cells.begin(), cells.end());
  *first_label ^= std::byte{1};  // That of word 0.
  const Index index = Index::from_bytes(file);
  const auto ask = [&] {
    static_cast<void>(Searcher{index}.shortest(index.word(9), index.word(0)));
  };
  BOOST_TEST(fails_with(ErrorCode::damaged_index, ask, "label"));
  BOOST_TEST(fails_with(ErrorCode::damaged_index, [&] { index.verify(); }));
}

BOOST_AUTO_TEST_CASE(forged_labels_cannot_crash_or_hang_a_question) {
  const Words words = random_words(8, 300, 5, 4, 4);
  const auto sound = fuzz::take_apart(build_index(list_of(words), labeled()));
  BOOST_REQUIRE(survives(fuzz::put_together(sound), words));
  std::mt19937_64 random{1};
  int survivors = 0;
  constexpr int forgeries = 300;
  for (int round = 0; round < forgeries; ++round) {
    auto parts = sound;
    fuzz::Bytes& bytes = fuzz::section_of(parts, round % 4 == 0 ? "lstarts" : "labels");
    const std::size_t stride = round % 2 == 0 ? 1 : 4;  // 4 keeps the hubs, and forges the steps.
    for (std::size_t changes = 1U << random() % 12; changes > 0; --changes) {
      bytes[random() % bytes.size() / stride * stride] = static_cast<std::byte>(random() % 5 - 1);
    }
    if (round % 20 == 0) bytes.resize(random() % bytes.size());
    if (round % 50 == 1) std::memset(bytes.data(), round / 50, bytes.size());
    survivors += survives(fuzz::put_together(parts), words) ? 1 : 0;
  }
  BOOST_TEST((survivors > 10 && survivors < forgeries - 10));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
