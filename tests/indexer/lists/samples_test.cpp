// Each file in samples/ imitates a real list of its form. expected.tsv gives its options, its
// words (the most common first, where it is ranked), and any option that a stop may name instead.

#include <algorithm>
#include <string>

#include <boost/algorithm/string/split.hpp>
#include <boost/test/unit_test.hpp>

#include <ladder/table_reader.hpp>

#include "tests/indexer/lists/reading.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

ReadOptions sample_options(std::string_view flags) {
  ReadOptions options;
  const Words given = split(flags);
  for (auto flag = given.begin(); flag != given.end(); ++flag) {
    if (*flag == "--stems") options.format.stems = true;
    if (*flag == "--column") options.format.column = flag[1];
    if (*flag == "--pattern") options.format.pattern = flag[1];
    if (*flag == "--alphabet") options.spelling.alphabet = Alphabet::any;
    if (*flag == "--keep-case") options.spelling.keep_case = true;
    if (*flag == "--sounds") options.spelling.sounds = true;
    if (*flag == "--digraphs")
      boost::split(options.spelling.digraphs, flag[1], [](char byte) { return byte == ','; });
  }
  return options;
}

BOOST_AUTO_TEST_SUITE(samples)

BOOST_AUTO_TEST_CASE(each_gives_its_words_or_stops_with_the_option_that_resolves_it) {
  TableReader rows{sample("expected.tsv")};
  BOOST_REQUIRE(rows.take_header([](const TableRow& row) { return row[0] == "file"; }));
  std::size_t seen = 0;
  for (const TableRow* row = nullptr; (row = rows.next()) != nullptr; ++seen) {
    BOOST_TEST_INFO_SCOPE(row->text);
    const std::string_view option = (*row)[4];
    try {
      const auto [list, reports] = read_lists({sample((*row)[0])}, sample_options((*row)[1]));
      Words words;
      for (std::size_t i = 0; i < list.size(); ++i) words.emplace_back(list[i]);
      Words expected = split((*row)[2]);
      // A warning is enough where only the ranks are in doubt.
      const bool warned =
          !option.empty() && join(reports[0].warnings).find(option) != std::string::npos;
      if ((*row)[3] == "yes" && !warned) {
        std::ranges::stable_sort(words, std::greater{}, [&known = list](const std::string& word) {
          return known.frequency(*known.find(word));
        });
      } else {
        std::ranges::sort(words);
        std::ranges::sort(expected);
      }
      BOOST_TEST(join(words) == join(expected));
    } catch (const Error& error) {
      const std::string message = error.what();
      BOOST_TEST((option == "*" || (!option.empty() && message.find(option) != std::string::npos)),
                 message);
    }
  }
  BOOST_TEST(seen == 38U);
}

BOOST_AUTO_TEST_CASE(tones_and_accents_are_not_part_of_a_phoneme) {
  const WordList words =
      read_lists({sample("ipa-marks.tsv")}, {.spelling = {.sounds = true}}).words;
  Words sounds;
  for (std::size_t i = 0; i < words.size(); ++i)
    sounds.push_back(std::string{words.sounds(i)} + '.');
  BOOST_TEST(join(sounds) ==
             "a nː s a. d a nː s a. k a ⁿɗ a. k a ᵑg a. p a. p a n. tʃ ɪ p. ʃ ɪ p. b aɪ t. b ɪ t.");
}

BOOST_AUTO_TEST_CASE(a_vocabulary_full_of_phrases_reads_without_complaint) {
  const ReadResult result = read_lists({sample("advice-table-with-phrases.csv")});
  BOOST_TEST(show(result.words) == "spoon fork knife plate cup oven bowl sink jug");
  BOOST_TEST(result.reports[0].warnings.empty());
  BOOST_TEST(to_string(result.reports[0]).find("--layout") == std::string::npos);
  BOOST_TEST(
      said_of("word,meaning\nice cream,a\nhot dog,b\nsea lion,c\nà la mode,d\ncat,e\n").empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
