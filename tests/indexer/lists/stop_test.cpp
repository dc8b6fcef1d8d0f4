// An ambiguous list is rejected, and the option that the message names resolves the ambiguity.

#include <string>
#include <utility>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <ladder/word_roles.hpp>

#include "tests/indexer/lists/reading.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

bool says(std::string_view list, std::string_view phrase, const ReadOptions& options = {}) {
  return said_of(list, options).find(phrase) != std::string::npos;
}

BOOST_AUTO_TEST_SUITE(stops)

BOOST_AUTO_TEST_CASE(words_among_other_text_stop_and_a_pattern_reads_them) {
  const auto by = [](const std::string& pattern, const std::string& list) {
    BOOST_TEST(is_refusal(reading_of(list), "--pattern"), list);
    return reading_of(list, {.format = {.pattern = pattern}});
  };
  BOOST_TEST(by(R"(^(.+)\\)", "cold\\AN\nice cream\\N\ncafé\\N\nword\\Nt\n") == "cold café word");
  BOOST_TEST(
      by(R"(word=(\w+),f=(\d+))",
         "dictionary=main:en,locale=en\n word=cold,f=190,flags=\n word=warm,f=181,flags=\n") ==
      "cold:190 warm:181");
  BOOST_TEST(by("(.+)×", "cold×AN\ncafé×N\n") == "cold café");
  BOOST_TEST(by("<w>(.+?)</w>", "<w>cold</w>\n<w>cord</w>\n<w>card</w>\n") == "cold cord card");
  BOOST_TEST(by("<w>(.+?)</w>", "<?xml version='1.0'?>\n<w>cold</w>\n<w>cord</w>\n") ==
             "cold cord");
  BOOST_TEST(by("^[^>].*", ">one\nACGT\n>two\nACGA\n") == "acgt acga");
  const std::string words = "cold cord card ward warm word worm wore";
  std::string inserts;
  for (const std::string& word : split(words))
    inserts += "INSERT INTO words VALUES (1, '" + word + "');\n";
  BOOST_TEST(by("'(.+)'", inserts) == words);
}

BOOST_AUTO_TEST_CASE(a_pattern_knows_unicode_and_a_bad_one_is_refused) {
  const auto by = [](const std::string& pattern, std::string_view list) {
    return reading_of(list, {.format = {.pattern = pattern}});
  };
  BOOST_TEST(by(R"(\w+)", "café; кот") == "café кот");
  BOOST_TEST(by(R"(^(\w+)=(\S+)$)", "the=1,234.5\r\ncat=2\r\n") == "the:1234.5 cat:2");
  BOOST_TEST(by(R"([-\w]+(?=\W))", "पानी नदी\n") == "पानी नदी");
  BOOST_TEST(by(R"(\w*)", "cat, dog") == "cat dog");
  BOOST_TEST(is_refusal(by("(cat", "cat"), "--pattern"));
  BOOST_TEST(is_refusal(by("dog", "cat"), "no words"));
  BOOST_TEST(is_refusal(by("(*NO_START_OPT)(?:a+)+b", std::string(100, 'a')), "simpler --pattern"));
}

BOOST_AUTO_TEST_CASE(dropping_or_splitting_many_lines_stops) {
  constexpr std::string_view forms =
      "bake\n  baked, bakes\ncalm\ncold\n  colder, coldest\ndog\n  dogs\ngold\nlake\nvery\nwarm\n"
      "  warmed, warms\nyet\n";
  BOOST_TEST(is_refusal(reading_of(forms), "--layout words"));
  BOOST_TEST(said_of(forms, {.format = {.layout = ListLayout::words}}).empty());
  constexpr std::string_view phrases =
      "ba\nbà con\nbàn ghế\nbạn bè\nca hát\ncá\ncá chép\ncon mèo\nxe đạp\nxe cứu thương\n";
  BOOST_TEST(is_refusal(reading_of(phrases), "--layout lines"));
  BOOST_TEST(said_of("cat\ncat's\ndog\ndog's\nhen\nhen's\nowl\n").empty());
}

BOOST_AUTO_TEST_CASE(a_first_line_that_could_be_a_header_stops_until_an_option_decides) {
  std::string five_letters = "answers\n", glossary = "词表\n";
  for (char letter = 'z'; letter >= 'a'; --letter) {
    five_letters += letter + std::string{"ight\n"};
    glossary += std::string(letter - 'a' + 2, letter) + " n. 夜晚\n";
  }
  for (const auto& [text, name] : std::initializer_list<std::pair<std::string, const char*>>{
           {"word\ncord\n", "a.txt"},
           {"animals\n\ncat\nhorse\n", "a.txt"},
           {"Answer\ncat\ncot\ndog\n", "a.txt"},
           {five_letters, "a.txt"},
           {glossary, "a.txt"},
           {"Answer\nladder\nmadder\n", "a.csv"},
           {"\"x\"\n\"cat\"\n\"horse\"\n", "a.csv"}}) {
    BOOST_TEST_INFO_SCOPE(text);
    BOOST_TEST(is_refusal(reading_of(text, {}, name), "--header or --no-header"));
    const std::string all = reading_of(text, {.format = {.header = false}}, name);
    BOOST_TEST(reading_of(text, {.format = {.header = true}}, name) ==
               all.substr(all.find(' ') + 1));
  }
  BOOST_TEST(reading_of("Cat\ncot\ndot\ndog\n") == "cat cot dot dog");
  // A line that a filter drops needs no decision.
  BOOST_TEST(reading_of("word\ncat\nhorse\n", {.max_letters = 3}) == "cat");
}

BOOST_AUTO_TEST_CASE(single_letters_are_words_in_a_dictionary_and_stop_in_other_lists) {
  // Each letter, then any two-letter word, then 676 words of four letters.
  const auto sections = [](char a, bool has_short_words, const char* gap) {
    std::string text;
    for (char first = a; first < a + 26; ++first) {
      text += {first, '\n'};
      if (has_short_words) text += {first, a, '\n'};
      for (int i = 0; i < 676; ++i) text += {first, a, char(a + i / 26), char(a + i % 26), '\n'};
      text += gap;
    }
    return text;
  };
  for (const char a : {'a', 'A'}) {
    BOOST_TEST(read_list(sections(a, true, "")).words.size() == 26U * 678);
    for (const std::string& text : {sections(a, false, ""), sections(a, false, "\n")}) {
      BOOST_TEST(says(text, "--min-letters 2"));
      BOOST_TEST(read_list(text, {.min_letters = 2}).words.size() == 26U * 676);
      BOOST_TEST(read_list(text, {.format = {.header = false}}).words.size() == 26U * 677);
    }
    BOOST_TEST(says(sections(a, true, "\n"), "--min-letters 2"));
  }
  constexpr std::string_view topics = "Pets\ncat\ndog\n\nBirds\nhen\nowl\n";
  BOOST_TEST(reading_of(topics, {.skip_capitalized = true}) == "cat dog hen owl");
  BOOST_TEST(reading_of(topics, {.format = {.header = false}}) == "pets cat dog birds hen owl");
}

BOOST_AUTO_TEST_CASE(words_with_marks_keep_their_position) {
  BOOST_TEST(reading_of("dusts%\ncold\ngolds%\ndust\n", {.ranked = true}) ==
             "dusts cold golds dust");
}

BOOST_AUTO_TEST_CASE(a_second_list_is_told_what_to_edit_since_it_takes_no_options) {
  TempFolder folder;
  const auto without = [&](const std::string& list) {
    return reading_of("cat\ncot\n", {.exclude = {folder.write("second", list)}});
  };
  BOOST_TEST(is_refusal(without("word\ncat\n"), "Delete that line"));
  BOOST_TEST(is_refusal(without("word,banned\ncat,yes\ncot,no\n"), "marks only some words"));
  BOOST_TEST(is_refusal(without("word,banned\ncat,x\ncot,\n"), "marks only some words"));
  BOOST_TEST(without("word,banned\ncat,yes\ndog,yes\n") == "cot");
  std::vector<std::string> warnings;
  const RoleFiles files{.familiar = folder.write("familiar", "word\ncat\n")};
  BOOST_TEST(fails_with(
      ErrorCode::bad_list, [&] { read_roles(files, warnings); }, "Delete that line"));
}

BOOST_AUTO_TEST_CASE(forms_beside_their_lemmas_are_never_lost_in_a_long_list) {
  for (const std::size_t period : {2, 3, 4, 5, 14}) {
    std::string indented;
    std::string arrows;
    for (std::size_t i = 0; i < 4000; ++i) {
      const std::string word{char('a' + i % 26), char('a' + i / 26 % 26), char('a' + i / 676)};
      const std::string forms = word + "s," + word + "ed\n";
      indented += i % period == 0 ? word + "\n  " + forms : word + '\n';
      arrows += word + " -> " + forms;
    }
    BOOST_TEST(is_refusal(reading_of(indented), "--"), period);
    BOOST_TEST(is_refusal(reading_of(arrows), "--column"));
  }
}

BOOST_AUTO_TEST_CASE(csv_and_json_are_parsed_before_any_cleaning) {
  const ReadOptions any{.spelling = {.alphabet = Alphabet::any}};
  BOOST_TEST(reading_of("word,count\n\"o\"\"k\",3\nok,5\n#1,2\n", any) == "o\"k:3 ok:5 #1:2");
  BOOST_TEST(reading_of("word\n\"o\"\"k\"\na、b\nok\n", any, "a.csv") == "o\"k a、b ok");
  BOOST_TEST(reading_of("[\"a，b\", \"c\u2028d\"]", any) == "a，b");
  BOOST_TEST(reading_of("word,note\ncat,a\u2028dog\ncot,b\n") == "cat cot");
  BOOST_TEST(reading_of("cat\u2028cot\u2029dog") == "cat cot dog");
}

BOOST_AUTO_TEST_CASE(the_heading_says_how_numbers_merge_and_a_guess_that_matters_is_reported) {
  const std::string rows = "will,6.5\nWill,5\nthe,7.5\n";
  BOOST_TEST(reading_of("word,zipf\n" + rows) == "will:6.5 the:7.5");
  BOOST_TEST(reading_of("word,LogFreq\n" + rows) == "will:6.5 the:7.5");
  BOOST_TEST(reading_of("word,count\n" + rows) == "will:11.5 the:7.5");
  BOOST_TEST(join(read_list("word,count\n" + rows).reports[0].notes).find("--merge max") !=
             std::string::npos);
  BOOST_TEST(reading_of("word,zipf\n" + rows, {.merge = Merge::sum}) == "will:11.5 the:7.5");
  BOOST_TEST(reading_of(rows, {.merge = Merge::max}) == "will:6.5 the:7.5");
  BOOST_TEST(
      says(rows, R"(rank of "will". If the numbers are scores or Zipf values, use --merge max)"));
  BOOST_TEST(said_of(rows, {.merge = Merge::sum}).empty());
  BOOST_TEST(said_of("will,6\nWill,5\nthe,70\n").empty());
}

BOOST_AUTO_TEST_CASE(among_several_frequencies_those_of_the_words_themselves_win) {
  for (const std::string other : {"freq_lemma_films", "CD_count", "freqlemfilms2", "doc_count"}) {
    const std::string table = "word," + other + ",freq_films\ncat,40,2\ndog,12,11\n";
    BOOST_TEST(reading_of(table) == "cat:2 dog:11");
    BOOST_TEST(says(table, R"(took "freq_films")"));
  }
  BOOST_TEST(says("word,lemma_freq\ncat,40\ndog,12\n", "--frequency-column"));
  BOOST_TEST(said_of("word,count,per_million\ncat,40,4\ndog,10,1\n").empty());
}

BOOST_AUTO_TEST_CASE(the_weights_of_the_graphbase_are_frequencies_on_request) {
  constexpr std::string_view list =
      "* words.dat\naargh\nabaca 2\nabaci+1\naback*2,2,3\nabase+,,,,3,1,1\n";
  const ReadOptions weights{.format = {.weights = true}};
  BOOST_TEST(reading_of(list, weights) == "aargh:0 abaca:8 abaci:14 aback:118 abase:15");
  BOOST_TEST(reading_of(list) == "aargh abaca abaci aback abase");
  BOOST_TEST(is_refusal(reading_of("cat\n", weights), "--weights"));
}

BOOST_AUTO_TEST_CASE(turkish_capitals_are_never_lowered_the_english_way) {
  BOOST_TEST(is_refusal(reading_of("KIRIK\nİĞNE\n"), "--turkish"));
  BOOST_TEST(is_refusal(reading_of("Irmak\nışık\n"), "--turkish"));
  BOOST_TEST(reading_of("KIRIK\nİĞNE\n", {.spelling = {.turkish = true}}) == "kırık iğne");
  BOOST_TEST(reading_of("ışık\n") == "ışık");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
