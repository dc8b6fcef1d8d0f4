#include <string>

#include <boost/test/unit_test.hpp>

#include "common/words/letters.hpp"
#include "tests/indexer/lists/reading.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

std::string forms_of(const std::string& affixes, const std::string& stems,
                     const ReadOptions& options = {}) {
  TempFolder folder;
  folder.write("a.aff", affixes);
  return show(read_lists({folder.write("a.dic", stems)}, options).words);
}

BOOST_AUTO_TEST_SUITE(hunspell)

BOOST_AUTO_TEST_CASE(the_library_says_which_stems_and_forms_are_words) {
  const std::string affixes =
      "SET ISO8859-1\r\nFORBIDDENWORD !\r\nNEEDAFFIX h\r\nONLYINCOMPOUND o\r\nSFX S Y 1\r\nSFX S 0 "
      "s .\r\n";
  const std::string stems = "6\nboat/S\nbost/!\nsend/hS\nlands/o\nB\xE4r/S\nB\xE4rs/!\n";
  BOOST_TEST(forms_of(affixes, stems) == "boat boats sends bär");
  BOOST_TEST(forms_of(affixes, stems, {.format = {.stems = true}}) == "boat bär");
}

BOOST_AUTO_TEST_CASE(flags_may_be_long_numbers_letters_or_aliases) {
  BOOST_TEST(forms_of("FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .\nSFX Ab Y 1\nSFX Ab 0 y .\n",
                      "1\ncat/ZzAb\n") == "cat caty");
  BOOST_TEST(forms_of("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\n", "2\ncat/3,12\ndog/1,2\n") ==
             "cat cats dog");
  BOOST_TEST(forms_of("SET UTF-8\nFLAG UTF-8\nSFX é Y 1\nSFX é ó y [^é]ó\n", "2\ncató/é\néó/é\n") ==
             "cató caty éó");
  BOOST_TEST(forms_of("AF 2\nAF X\nAF S\nSFX S Y 1\nSFX S 0 s .\n", "2\ncat/2\ndog/1\n") ==
             "cat cats dog");
}

BOOST_AUTO_TEST_CASE(a_limit_on_letters_loses_no_short_form) {
  const std::string affixes =
      "PFX U Y 1\nPFX U 0 un .\nPFX V Y 1\nPFX V wa t wa\nSFX A Y 1\nSFX A 0 able/BU .\n"
      "SFX B Y 2\nSFX B able y able\nSFX B 0 s .\n";
  const std::string stems = "2\nwalk/AV\ndo/A\n";
  const Words all = split(forms_of(affixes, stems));
  BOOST_TEST(std::ranges::count(all, "unwalkables") == 1);
  for (std::size_t most = 2; most < 12; ++most) {
    Words fitting = all;
    std::erase_if(fitting,
                  [most](const std::string& word) { return count_characters(word) > most; });
    BOOST_TEST(forms_of(affixes, stems, {.max_letters = most}) == join(fitting));
  }
}

BOOST_AUTO_TEST_CASE(too_many_forms_hit_the_limit_before_any_is_validated) {
  std::string affixes = "SFX A Y 40\n";
  for (int i = 0; i < 40; ++i)
    affixes += "SFX A 0 " + std::string(1 + i / 20, static_cast<char>('a' + i % 20)) + "x/A .\n";
  std::string stems = "30000\n";
  for (int i = 0; i < 30000; ++i) stems += "stem/A\n";
  BOOST_TEST(fails_with(
      ErrorCode::limit, [&] { forms_of(affixes, stems); }, "--max-letters"));
  BOOST_TEST(forms_of(affixes, stems, {.max_letters = 5}) == "stem");
}

BOOST_AUTO_TEST_CASE(without_its_affix_file_a_dictionary_has_only_stems) {
  const std::string stems = "4\n\ta comment\ncat/SM\ndog/S po:noun\nhen\nand\\/or/X\n";
  const ReadOptions options{.format = {.stems = true}};
  BOOST_TEST(is_refusal(reading_of(stems), "--stems"));
  BOOST_TEST(reading_of(stems, options, "a.dic") == "cat dog hen");
  BOOST_TEST(said_of(stems, options).find(".aff") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
