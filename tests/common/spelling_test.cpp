// Letters, spelling, moves, and users' text in messages.

#include "common/words/spelling.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <random>

#include <boost/test/unit_test.hpp>

#include "common/words/lettering.hpp"
#include "common/words/quote.hpp"
#include "common/words/short_text.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

std::string spelled(std::string_view text, const Spelling& spelling = {}) {
  std::string word;
  normalize_or_throw(text, spelling, word);
  return word;
}

Flaw flaw_in(std::string_view text) {
  std::string word;
  return normalize(text, {}, word);
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t i = 0; i < times; ++i) result += text;
  return result;
}

std::string stock_nfc(const std::string& text) {
  auto* const bytes = utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str()));
  std::string result{reinterpret_cast<const char*>(bytes)};
  std::free(bytes);
  return result;
}

/// NFC, lower case and NFC again, with none of the product's fast paths.
std::string slowly_spelled(const std::string& text) {
  const std::string composed = stock_nfc(text);
  std::string lower;
  for (std::string_view rest = composed; !rest.empty();) {
    const CodePoint next = first_code_point(rest);
    append_code_point(lower, utf8proc_tolower(static_cast<utf8proc_int32_t>(next.value)));
    rest.remove_prefix(next.bytes);
  }
  return stock_nfc(lower);
}

}  // namespace

BOOST_AUTO_TEST_CASE(words_are_composed_and_lowercased_without_changing_length) {
  BOOST_TEST(spelled("CAFE\u0301") == "café");
  BOOST_TEST(spelled("Maße") == "maße");
  BOOST_TEST(spelled("КИТ") == "кит");
  BOOST_TEST(spelled("Cafe\u0301", {.keep_case = true}) == "Café");
}

BOOST_AUTO_TEST_CASE(the_fast_paths_agree_with_full_normalization_and_are_idempotent) {
  constexpr std::array<std::pair<char32_t, char32_t>, 7> scripts{{{0x21, 0x7E},
                                                                  {0xC0, 0x2FF},
                                                                  {0x300, 0x33F},
                                                                  {0x400, 0x48F},
                                                                  {0x900, 0x97F},
                                                                  {0x1100, 0x1175},
                                                                  {0x4E00, 0x9FFF}}};
  std::mt19937 random{1};
  for (int trial = 0; trial < 20000; ++trial) {
    std::string text;
    for (auto count = 1 + random() % 3; count > 0; --count) {
      const auto [first, last] = scripts[random() % scripts.size()];
      append_code_point(text, static_cast<char32_t>(first + random() % (last - first + 1)));
    }
    const std::string word = spelled(text);
    BOOST_TEST_REQUIRE(word == slowly_spelled(text), "for " << text);
    BOOST_TEST_REQUIRE(spelled(word) == word, "for " << text);
  }
}

BOOST_AUTO_TEST_CASE(sigma_is_final_only_at_the_end_of_a_greek_word) {
  BOOST_TEST(spelled("ΛΌΓΟΣ") == "λόγος");
  BOOST_TEST(spelled("λόγοσ") == "λόγος");
  BOOST_TEST(spelled("ςοφός") == "σοφός");
  BOOST_TEST(spelled("Σ") == "σ");
  BOOST_TEST(Lettering{}.one_step_apart("ως", "ωσα", {.add_drop = true}));
}

BOOST_AUTO_TEST_CASE(turkish_keeps_the_two_kinds_of_i_apart) {
  BOOST_TEST(spelled("ISIK", {.turkish = true}) == "ısık");
  BOOST_TEST(spelled("İKI\u0307", {.turkish = true}) == "iki");
  BOOST_TEST(spelled("ISIK") == "isik");
}

BOOST_AUTO_TEST_CASE(stripping_accents_keeps_the_vowels_of_other_scripts) {
  const Spelling stripped{.strip_accents = true};
  BOOST_TEST(spelled("Łódź", stripped) == "lodz");
  BOOST_TEST(spelled("λόγος", stripped) == "λογος");
  BOOST_TEST(spelled("किताब", stripped) == "किताब");
  BOOST_TEST(spelled("한글", stripped) == "한글");
}

BOOST_AUTO_TEST_CASE(each_kind_of_invalid_word_is_identified) {
  BOOST_CHECK(flaw_in("c4t") == Flaw::none);
  BOOST_CHECK(flaw_in("ca\xFF") == Flaw::invalid_utf8);
  BOOST_CHECK(flaw_in("\xED\xA0\x80") == Flaw::invalid_utf8);
  BOOST_CHECK(flaw_in("a\u00A0b") == Flaw::white_space);
  BOOST_CHECK(flaw_in("a\x1B") == Flaw::control);
  BOOST_CHECK(flaw_in("a\u200Bb") == Flaw::control);
  BOOST_CHECK(flaw_in(repeated("x\u0301", 255)) == Flaw::none);
  BOOST_CHECK(flaw_in(repeated("x\u0301", 256)) == Flaw::too_long);
  BOOST_CHECK(flaw_in(repeated("x", 256)) == Flaw::too_long);
  BOOST_CHECK(flaw_in("x" + repeated("\u0301", 3000)) == Flaw::too_long);
}

BOOST_AUTO_TEST_CASE(a_letter_includes_its_marks_and_joiners) {
  BOOST_TEST(count_characters("किताब") == 3U);
  BOOST_TEST(count_characters("a\u200Cb") == 2U);
  BOOST_TEST(count_characters("\xFF\xE2\x82") == 3U);
  BOOST_TEST(in_alphabet("किताब", Alphabet::letters));
  BOOST_TEST(!in_alphabet("it's", Alphabet::letters));
  BOOST_TEST(in_alphabet("it's", Alphabet::any));
  BOOST_TEST(!in_alphabet("\u0301a", Alphabet::any));
}

BOOST_AUTO_TEST_CASE(moves_are_parsed_in_any_order_and_written_in_a_fixed_one) {
  BOOST_TEST(to_string(parse_moves("anagram,change")) == "change,anagram");
  BOOST_TEST(to_string(parse_moves("add-drop")) == "add-drop");
  for (const char* wrong : {"", "change,", "flip"}) {
    BOOST_TEST(fails_with(ErrorCode::invalid_argument, [=] { parse_moves(wrong); }));
  }
}

BOOST_AUTO_TEST_CASE(a_step_marks_what_it_changed_added_or_moved) {
  using Positions = std::vector<std::size_t>;
  BOOST_TEST(Lettering{}.changed_positions("кит", "кот") == Positions{1});
  BOOST_TEST(Lettering{}.changed_positions("cat", "chat") == Positions{1});
  BOOST_TEST(Lettering{}.changed_positions("cat", "cats") == Positions{3});
  BOOST_TEST(Lettering{}.changed_positions("chat", "cat").empty());
  BOOST_TEST(Lettering{}.changed_positions("cat", "act") == (Positions{0, 1}));
}

BOOST_AUTO_TEST_CASE(short_text_is_compared_and_copied_in_every_byte) {
  for (std::size_t size = 0; size <= 20; ++size) {
    const std::string text = std::string{"abcdefghijklmnopqrst"}.substr(0, size);
    std::string copy(size + 1, '#');
    BOOST_TEST(copy_text(text, copy.data()) - copy.data() == std::ssize(text));
    BOOST_TEST(copy == text + '#');
    BOOST_TEST(same_text(text, copy.substr(0, size)));
    BOOST_TEST(!same_text(text, copy));
    for (std::size_t changed = 0; changed < size; ++changed) {
      BOOST_TEST(!same_text(text, std::string{text}.replace(changed, 1, "#")));
    }
  }
}

BOOST_AUTO_TEST_CASE(text_in_a_message_has_control_characters_escaped) {
  BOOST_TEST(quote("a\x1B[2J\xFF\u009Bé") == R"("a\x1B[2J\xFF\u009Bé")");
  BOOST_TEST(quote(repeated("я", 41)) == '"' + repeated("я", 40) + "...\"");
  BOOST_TEST(counted(4279620, "word") == "4,279,620 words");
  BOOST_TEST(byte_size(1023) == "1,023 bytes");
  BOOST_TEST(byte_size(3 << 19) == "1.5 MiB");
}

}  // namespace ladder::test
