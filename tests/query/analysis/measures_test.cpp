#include <ladder/measures.hpp>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include <boost/test/unit_test.hpp>

#include <ladder/nearest.hpp>

#include "query/questions/figures.hpp"
#include "query/questions/text/lines.hpp"
#include "tests/support/dictionaries.hpp"
#include "tests/support/random_dictionary.hpp"
#include "tests/support/random_language.hpp"

namespace ladder::test {
namespace {

using Spelled = std::vector<std::u32string>;

template <class Word>
std::size_t levenshtein(const Word& a, const Word& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const auto& letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t change = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({change, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

std::optional<double> mean(const std::vector<double>& values) {
  if (values.empty()) return std::nullopt;
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// Each measure, straight from its definition.
class SlowMeasurer {
 public:
  SlowMeasurer(const Words& words, const Moves& moves, Frequencies frequencies,
               const Reference::Split& split = Reference::letters)
      : reference_{words, moves, frequencies, split},
        frequencies_{std::move(frequencies)},
        split_{split} {
    for (const std::string& word : words) spelled_[word] = split(word);
  }

  [[nodiscard]] Measures measure(const std::string& word) const {
    Measures measures;
    measures.measured = true;
    measures.word = word;
    measures.in_dictionary = reference_.contains(word);
    if (measures.in_dictionary) measures.rank = reference_.rank(word);
    if (frequencies_.contains(word)) measures.frequency = frequencies_.at(word);
    add_neighborhood(measures);
    add_edits(measures);
    add_graph_figures(measures);
    return measures;
  }

 private:
  void add_neighborhood(Measures& measures) const {
    const Spelled letters = split_(measures.word);
    measures.letters = static_cast<std::uint32_t>(letters.size());
    if (!frequencies_.empty()) measures.commoner_neighbors = 0;
    std::vector<double> distances, frequencies, commoner_frequencies;
    for (const auto& [other, other_letters] : spelled_) {
      if (other_letters == letters) continue;
      distances.push_back(static_cast<double>(levenshtein(letters, other_letters)));
      if (distances.back() != 1 || other_letters.size() != letters.size()) continue;
      ++measures.neighbors;
      const bool commoner = !measures.in_dictionary || reference_.rank(other) < measures.rank;
      if (commoner && measures.commoner_neighbors) ++*measures.commoner_neighbors;
      if (!frequencies_.contains(other)) continue;
      frequencies.push_back(frequencies_.at(other));
      if (commoner) commoner_frequencies.push_back(frequencies_.at(other));
    }
    std::ranges::sort(distances);
    distances.resize(std::min<std::size_t>(distances.size(), 20));
    measures.old20 = mean(distances);
    measures.neighbor_frequency = mean(frequencies);
    measures.commoner_frequency = mean(commoner_frequencies);
  }

  void add_edits(Measures& measures) const {
    const Spelled letters = split_(measures.word);
    measures.neighbors_by_place.resize(letters.size());
    for (const auto& [other, others] : spelled_) {
      const bool is_next = levenshtein(letters, others) == 1;
      measures.addition_neighbors += is_next && others.size() > letters.size() ? 1 : 0;
      measures.deletion_neighbors += is_next && others.size() < letters.size() ? 1 : 0;
      for (std::size_t i = 0; others.size() == letters.size() && i < letters.size(); ++i) {
        if (letters[i] == others[i]) continue;
        measures.substitution_neighbors += is_next ? 1 : 0;
        measures.neighbors_by_place[i] += is_next ? 1 : 0;
        Spelled swapped = letters;
        if (i > 0) std::swap(swapped[i - 1], swapped[i]);
        measures.swap_neighbors += swapped == others ? 1 : 0;
      }
    }
  }

  void add_graph_figures(Measures& measures) const {
    const std::set<std::string> neighbors = reference_.neighbors(measures.word);
    measures.degree = static_cast<std::uint32_t>(neighbors.size());
    std::vector<double> joined, frequencies;
    for (const std::string& a : neighbors) {
      if (frequencies_.contains(a)) frequencies.push_back(frequencies_.at(a));
      const std::set<std::string> next = reference_.neighbors(a);
      for (const std::string& b : neighbors) {
        if (a < b) joined.push_back(next.contains(b) ? 1 : 0);
      }
    }
    measures.degree_frequency = mean(frequencies);
    measures.clustering = mean(joined).value_or(0);

    std::vector<double> distances;
    for (const auto& [other, steps] : reference_.distances(measures.word)) {
      if (steps > 0) distances.push_back(steps);
      measures.eccentricity = std::max(measures.eccentricity, steps);
    }
    measures.component_size = static_cast<std::uint32_t>(distances.size() + 1);
    measures.mean_distance = mean(distances);
    if (distances.empty()) return;
    const auto reached = static_cast<double>(distances.size());
    const auto others = static_cast<double>(spelled_.size() - (measures.in_dictionary ? 1 : 0));
    measures.closeness =
        reached / std::accumulate(distances.begin(), distances.end(), 0.0) * (reached / others);
  }

  Reference reference_;
  Frequencies frequencies_;
  Reference::Split split_;
  std::map<std::string, Spelled> spelled_;
};

std::string json(const Measures& measures) {
  std::string out;
  append_cells(out, measures);
  return out;
}

void check_each(const Index& index, const SlowMeasurer& slow, const Words& words,
                unsigned threads) {
  std::size_t next = 0;
  const auto check = [&](const Measures& measures) {
    BOOST_TEST(json(measures) == json(slow.measure(words.at(next++))));
  };
  Measurer{index}.measure_each(words, check, {.threads = threads});
  BOOST_TEST(next == words.size());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(measures, *boost::unit_test::label("vectorized"))

BOOST_AUTO_TEST_CASE(listed_and_unlisted_words_match_brute_force_under_every_move) {
  for (unsigned seed = 0; seed < 21; ++seed) {
    RandomDictionary dictionary{seed};
    BOOST_TEST_INFO_SCOPE(dictionary.describe());
    Words words;
    while (words.size() < 50) words.push_back(dictionary.any_word());
    std::erase(words, "");
    check_each(dictionary.index(seed % 2 == 0 ? 0 : BuildOptions{}.max_table_bytes),
               {dictionary.words(), dictionary.moves(), dictionary.frequencies()}, words,
               1 + seed % 3);
  }
}

BOOST_AUTO_TEST_CASE(digraphs_respellings_and_phonemes_match_brute_force) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    RandomLanguage language{seed};
    BOOST_TEST_INFO_SCOPE(language.describe());
    Words words;
    while (words.size() < 30) words.push_back(language.as_shown(language.any_word()));
    check_each(language.index(0),
               {language.words, language.moves, language.frequencies, language.splitter()}, words,
               1);
  }
}

BOOST_AUTO_TEST_CASE(nearest_words_match_brute_force) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    RandomLanguage language{seed};
    const Index index = language.index(0);
    const Reference::Split split = language.splitter();
    for (const std::size_t limit : {1, 7, 20, 1000}) {
      const std::string word = language.any_word();
      BOOST_TEST_INFO_SCOPE(word << ", limit " << limit << ", " << language.describe());
      std::vector<std::pair<std::size_t, std::string>> expected, found;
      for (const std::string& other : language.words) {
        const std::size_t distance = levenshtein(split(word), split(other));
        if (distance > 0) expected.emplace_back(distance, other);
      }
      std::ranges::sort(expected);
      expected.resize(std::min(expected.size(), limit));
      for (const NearWord& each : nearest(index, word, limit))
        found.emplace_back(each.distance, each.word);
      BOOST_CHECK(found == expected);
    }
  }
}

BOOST_AUTO_TEST_CASE(nearest_words_in_many_blocks_and_summaries_match_brute_force) {
  // One length has more than 512 blocks of 512 words, and so needs a second summary.
  Words words = random_words(1, 270'000, 26, 6, 6);
  for (const std::string& word : random_words(2, 6'000, 5, 3, 12)) {
    if (word.size() != 6) words.push_back(word);
  }
  BOOST_REQUIRE(words.size() > 270'000U);
  const Index index = index_of(list_of(words), {.max_table_bytes = 0});
  for (const std::string& word : Words{"zzzzzy", "abcdeabcdea", "ab", words.front()}) {
    std::vector<std::pair<std::size_t, std::string>> expected, found;
    for (const std::string& other : words) {
      if (other != word) expected.emplace_back(levenshtein(word, other), other);
    }
    std::ranges::partial_sort(expected, expected.begin() + 300);
    expected.resize(300);
    for (const NearWord& each : nearest(index, word, 300))
      found.emplace_back(each.distance, each.word);
    BOOST_CHECK_MESSAGE(found == expected, word);
  }
}

BOOST_AUTO_TEST_CASE(scattered_words_share_a_search_and_equal_one_word_at_a_time) {
  BuildOptions options;
  options.moves.add_drop = true;
  const Words words = random_words(3, 2'500, 7, 3, 5);
  const Measurer measurer{index_of(list_of(words), options)};
  for (const std::size_t stride : {3, 50, 200}) {  // Two blocks of sources, part of one, and none.
    Words some{"abcabc"};
    for (std::size_t i = 0; i < words.size(); i += stride) some.push_back(words[i]);
    some.push_back(some.back());
    std::size_t next = 0;
    measurer.measure_each(some, [&](const Measures& measures) {
      BOOST_TEST(json(measures) == json(measurer.measure(some.at(next++))));
    });
    BOOST_TEST(next == some.size());
  }
}

BOOST_AUTO_TEST_CASE(distant_words_of_many_lengths_match_brute_force) {
  for (const std::size_t alphabet : {2, 4, 26}) {
    BOOST_TEST_INFO_SCOPE("alphabet " << alphabet);
    const Words words = random_words(alphabet, 120, alphabet, 1, 14);
    check_each(index_of(list_of(words)), {words, {}, {}}, words, 2);
  }
}

BOOST_AUTO_TEST_CASE(distance_of_255_does_not_overflow) {
  const Words words{std::string(255, 'a'), std::string(255, 'b'), std::string(254, 'a') + 'b', "c"};
  check_each(index_of(list_of(words)), {words, {}, {}}, words, 1);
}

BOOST_AUTO_TEST_CASE(whole_list_is_alphabetical_and_equals_one_word_at_a_time) {
  const LargeDictionary dictionary;
  const Measurer measurer{index_of(dictionary.list)};
  std::size_t next = 0;
  const auto check = [&](const Measures& measures) {
    BOOST_TEST(json(measures) == json(measurer.measure(dictionary.words.at(next++))));
  };
  measurer.measure_all(check, {.threads = 3});
  BOOST_TEST(next == dictionary.words.size());
}

BOOST_AUTO_TEST_CASE(long_input_keeps_its_order_and_its_progress_ends_at_the_total) {
  Words words;
  for (std::size_t i = 0; i < 70'000; ++i) words.emplace_back(1 + i % 3, 'a');
  Words measured;
  std::uint64_t last_done = 0;
  const auto progress = [&](std::string_view task, std::uint64_t done, std::uint64_t /*total*/) {
    if (task == "Measuring words") last_done = std::max(last_done, done);
  };
  Measurer{index_of(list_of(random_words(1, 25, 26, 2, 2)))}.measure_each(
      words, [&](const Measures& measures) { measured.push_back(measures.word); }, {2, progress});
  BOOST_TEST((measured == words));
  BOOST_TEST(last_done == words.size());
}

BOOST_AUTO_TEST_CASE(words_are_normalized_and_final_sigma_is_a_sigma) {
  const Measures measures = Measurer{index_of("ασα")}.measure("ΑΣ");
  BOOST_TEST(measures.word == "ας");
  BOOST_TEST(measures.old20.value() == 1);
}

BOOST_AUTO_TEST_CASE(only_word_of_a_dictionary_has_no_old20) {
  BOOST_TEST(!Measurer{index_of("cat")}.measure("cat").old20.has_value());
}

BOOST_AUTO_TEST_CASE(each_entry_gets_one_result_and_only_a_word_is_measured) {
  const Measurer measurer{index_of("cat cot")};
  Words rows;
  measurer.measure_each(Words{"", "CAT", "two words", "\xFF", "cat"}, [&](const Measures& row) {
    rows.push_back(row.word + (row.measured ? " has figures" : ""));
  });
  BOOST_TEST(rows == (Words{"", "cat has figures", "two words", "\\xFF", "cat has figures"}));
  for (const char* invalid : {"", "two words"}) {
    BOOST_TEST(fails_with(ErrorCode::invalid_word, [&] { (void)measurer.measure(invalid); }));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
