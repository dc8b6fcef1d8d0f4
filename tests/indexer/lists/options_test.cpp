// The options of ListReader: those that resolve an ambiguity, the filters, and the sources of
// ranks.

#include <string>

#include <boost/test/unit_test.hpp>

#include "tests/indexer/lists/reading.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

std::string reading_as(const ListFormat& format, std::string_view text) {
  return reading_of(text, {.format = format});
}

std::string alphabetical_list() {
  std::string text;
  for (char letter = 'a'; letter <= 'z'; ++letter) text += {letter, '\n'};
  return text;
}

BOOST_AUTO_TEST_SUITE(options)

BOOST_AUTO_TEST_CASE(a_column_is_chosen_by_number_by_name_or_with_all) {
  constexpr std::string_view table = "french,English\nchat,cat\nchien,dog\n";
  BOOST_TEST(reading_as({.column = "1"}, table) == "chat chien");
  BOOST_TEST(reading_as({.column = "english"}, table) == "cat dog");
  BOOST_TEST(reading_as({.column = "all"}, table) == "chat cat chien dog");
  BOOST_TEST(is_refusal(reading_as({.column = "3"}, table), R"(only "french" and "English")"));
  BOOST_TEST(reading_as({.column = "yy"}, "xx,yy\nchat,cat\n") == "cat");
  BOOST_TEST(reading_as({.column = "2"}, "chat cat\nchien dog\n") == "cat dog");
  BOOST_TEST(reading_as({.column = "pets"}, "pets\ncat\n") == "cat");
  BOOST_TEST(is_refusal(reading_as({.column = "2"}, "cat\ndog\n"), "no column"));
}

BOOST_AUTO_TEST_CASE(only_one_of_several_lists_needs_the_column) {
  TempFolder folder;
  const auto table = folder.write("a.csv", "en,fr,n\ncat,chat,5\n");
  const auto plain = folder.write("b.txt", "dog hen\nowl elk\n");
  const auto other = folder.write("c.csv", "word,count\ncow,2\n");
  const ReadOptions options{.format = {.column = "fr", .frequency_column = "n"}};
  const ReadResult result = read_lists({plain, table, other}, options);
  BOOST_TEST(show(result.words) == "dog hen owl elk chat:5 cow:2");
  BOOST_TEST(join(result.reports[2].warnings).find(R"(no column "fr")") != std::string::npos);
  BOOST_TEST(fails_with(
      ErrorCode::bad_list,
      [&] {
        read_lists({plain, other}, options);
      },
      "no column"));
  // Another table's column of words may not be the one that was meant.
  const auto bilingual = folder.write("d.csv", "word,french\ncow,vache\nhen,poule\n");
  BOOST_TEST(fails_with(
      ErrorCode::bad_list,
      [&] {
        read_lists({table, bilingual}, options);
      },
      R"(no column "fr")"));
}

BOOST_AUTO_TEST_CASE(a_json_key_is_a_column) {
  constexpr std::string_view json = R"({"answers": ["cat"], "allowed": ["dog"]})";
  BOOST_TEST(reading_as({.column = "allowed"}, json) == "dog");
  BOOST_TEST(reading_as({.column = "all"}, json) == "cat dog");
  BOOST_TEST(reading_as({.column = "key"}, json) == "answers allowed");
  BOOST_TEST(reading_as({.column = "all"},
                        R"({"en": {"pets": ["cat"]}, "fr": {"pets": ["chat"]}})") == "cat chat");
  BOOST_TEST(reading_as({.column = "B"}, "A = ['cat']\nB = ['dog']\n") == "dog");
  BOOST_TEST(reading_as({.column = "fr"}, R"([{"en": "cat", "fr": "chat"}])") == "chat");
}

BOOST_AUTO_TEST_CASE(each_ambiguity_has_an_option_that_resolves_it) {
  BOOST_TEST(reading_as({.layout = ListLayout::lines}, "a b\nc\nd e\nf g\n") == "c");
  BOOST_TEST(reading_as({.layout = ListLayout::words}, "a\nb\nc d,e\n") == "a b c d e");
  BOOST_TEST(reading_as({.layout = ListLayout::definitions}, "cat a pet\ndog a pal\n") ==
             "cat dog");
  BOOST_TEST(reading_as({.layout = ListLayout::words}, "cat - cot - dot\n") == "cat cot dot");
  BOOST_TEST(reading_as({.pattern = "(?i)word: *(.+)"}, "Word: cat\nMeaning: pet\n") == "cat");
  BOOST_TEST(
      is_refusal(reading_as({.encoding = "utf-8", .pattern = "\\w+"}, "na\xEFve"), "bad bytes"));
  constexpr std::string_view labeled = "farm pets: cat, dog\nbirds: hen, owl\n";
  BOOST_TEST(reading_as({.layout = ListLayout::words}, labeled) == "cat dog hen owl");
  BOOST_TEST(reading_as({.layout = ListLayout::definitions}, "big: large, huge\n") == "big");
  BOOST_TEST(reading_as({.layout = ListLayout::hunspell, .stems = true}, "cat/S\n") == "cat");
  BOOST_TEST(reading_as({.frequency_column = "3"}, "cat 5 70\ndog 90 3\n") == "cat:70 dog:3");
  BOOST_TEST(reading_as({.frequency_column = "none"}, "cat 5\ndog 90\n") == "cat dog");
  BOOST_TEST(reading_as({.header = true}, "pets\ncat\n") == "cat");
  BOOST_TEST(reading_as({.header = false}, "Word\n\ncat\n") == "word cat");
  BOOST_TEST(reading_as({.header = false}, "A\nant\nB\nbat\n") == "a ant b bat");
  BOOST_TEST(reading_as({.decimal_mark = ','}, "cat;1.234\ndog;56\n") == "cat:1234 dog:56");
  BOOST_TEST(reading_as({.decimal_mark = '.'}, "cat;1.234\ndog;56\n") == "cat:1.234 dog:56");
}

BOOST_AUTO_TEST_CASE(every_script_is_read) {
  BOOST_TEST(reading_of("Maße\nΟΔΟΣ\nКот\nकिताब\n猫\ncafe\u0301\ncafé\n") ==
             "maße οδος кот किताब 猫 café");
  BOOST_TEST(reading_of("IŞIK\nİZ\n", {.spelling = {.turkish = true}}) == "ışık iz");
  const ReadOptions any{.spelling = {.alphabet = Alphabet::any, .keep_case = true}};
  BOOST_TEST(reading_of("1033\n1733\n3733\n", any) == "1033 1733 3733");
  BOOST_TEST(reading_of("1033 1733 3733\n3739 3779 8779\n", any) ==
             "1033 1733 3733 3739 3779 8779");
  BOOST_TEST(reading_of("a&amp;b\ncat\ndog\ne;f\n", any) == "a&amp;b cat dog e;f");
  BOOST_TEST(reading_of("a&amp;b\nc&#38;d\n", any) == "a&amp;b c&#38;d");
  BOOST_TEST(reading_of("a;b\ncat\ndog\n", any, "a.csv") == "a;b cat dog");
  BOOST_TEST(reading_of("[1033, 1733]", any) == "1033 1733");
  BOOST_TEST(reading_of("AACC 9\nAAGt 4\n", any) == "AACC:9 AAGt:4");
  BOOST_TEST(reading_of("k{t\nbi:\nSi:\nk@t\n", any) == "k{t bi: Si: k@t");
}

BOOST_AUTO_TEST_CASE(filters_apply_to_lists_and_to_words_in_memory) {
  TempFolder folder;
  const ReadOptions options{
      .skip_capitalized = true,
      .min_letters = 3,
      .max_letters = 4,
      .exclude = {folder.write("rude.txt", "\xEF\xBB\xBF# no\rDOG\rcafe\u0301"),
                  folder.write("none.txt", "")},
      .exclude_words = {"Hen"}};
  const Words entries = split("at cat Rome éte horse dog café hen iPod кошк");
  BOOST_TEST(reading_of(join(entries), options) == "cat éte кошк");
  ListReader reader{options};
  for (const std::string& entry : entries) reader.add(entry);
  const ReadResult result = reader.finish();
  BOOST_TEST(show(result.words) == "cat éte кошк");
  BOOST_TEST(join(result.reports[1].warnings).find("no words to exclude") != std::string::npos);
  BOOST_TEST(to_string(result.reports.back())
                 .find(R"(skipped 3 on a list to leave out (--exclude): "dog", "café", "hen")") !=
             std::string::npos);
  BOOST_TEST(is_refusal(reading_of("CAT\n", options), "--skip-capitalized"));
}

BOOST_AUTO_TEST_CASE(only_keeps_the_words_of_a_second_list_and_may_skip_its_names) {
  TempFolder folder;
  ReadOptions options{.only = {folder.write("only", "cat\nHouse\nowl\n")}};
  BOOST_TEST(reading_of("cat 5\ndog 9\nhouse 2\n", options) == "cat:5 house:2");
  options.skip_capitalized = true;
  options.only_words = {"dog", "Hen"};
  BOOST_TEST(reading_of("cat\ndog\nhouse\nhen\n", options) == "cat dog");
  BOOST_TEST(is_refusal(reading_of("elk\n", options), "--only"));
}

BOOST_AUTO_TEST_CASE(ranks_come_from_the_order_or_from_a_second_list) {
  const ReadResult ranked = read_list("dog 1\ncat 50\n", {.ranked = true});
  BOOST_TEST(ranked.words.ranked_by_order());
  BOOST_TEST(show(ranked.words) == "dog cat");
  BOOST_TEST(read_list(alphabetical_list(), {.ranked = true}).reports[0].warnings.size() == 1U);

  TempFolder folder;
  const auto with = [&](std::string_view second) {
    return reading_of("cat 1000\ndog 1\nhen 5\n", {.frequencies = folder.write("second", second)});
  };
  BOOST_TEST(with("word,count\nDog,7\ndog,2\nowl,5\ncat,3\n") == "cat:3 dog:9 hen");
  BOOST_TEST(with("dog\ncat\n") == "cat:0.5 dog:1 hen");
  BOOST_TEST(is_refusal(with(alphabetical_list()), "alphabetical"));
  BOOST_TEST(is_refusal(with("owl 5\n"), "none of the words"));
}

BOOST_AUTO_TEST_CASE(a_list_without_words_is_refused_even_beside_one_with_them) {
  TempFolder folder;
  BOOST_TEST(fails_with(
      ErrorCode::bad_list,
      [&] {
        read_lists({folder.write("a", "cat"), folder.write("b", "")});
      },
      "b has no words"));
  BOOST_TEST(fails_with(ErrorCode::bad_list, [] { read_lists({}); }));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
