#include "common/words/letter_rules.hpp"

#include <string>

#include <boost/test/unit_test.hpp>

#include "common/words/lettering.hpp"
#include "common/words/sounds.hpp"
#include "common/words/spelling.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

/// The letters of typed text, separated by spaces.
std::string lettered(std::string_view text, const Spelling& given) {
  const Spelling spelling = checked_spelling(given);
  std::string word;
  normalize_or_throw(text, spelling, word);
  std::string again;
  normalize_or_throw(word, spelling, again);
  BOOST_TEST(again == word);
  Letters letters;
  Lettering{spelling}.split(word, letters);
  return join({letters.begin(), letters.end()});
}

std::string ipa(std::string_view text, Spelling spelling = {}) {
  spelling.sounds = true;
  return phonemes_of(text, Notation::ipa, checked_spelling(spelling));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(letter_rules)

BOOST_AUTO_TEST_CASE(longest_digraph_wins_and_never_separates_a_letter_from_its_mark) {
  const Spelling hungarian{.digraphs = {"DZ", "dzs", "ny", "zs"}};
  BOOST_TEST(lettered("Dzsungel", hungarian) == "dzs u n g e l");
  BOOST_TEST(lettered("edző", hungarian) == "e dz ő");
  BOOST_TEST(lettered("ny\u0331ny", hungarian) == "n y\u0331 ny");
}

BOOST_AUTO_TEST_CASE(kept_accents_survive_in_any_case_and_normal_form) {
  const Spelling spelling{.strip_accents = true, .keep_accents = {"N\u0303", "й"}};
  BOOST_TEST(lettered("AÑO", spelling) == "a ñ o");
  BOOST_TEST(lettered("an\u0303o\u0301n", spelling) == "a ñ o n");
  BOOST_TEST(lettered("ЁЙ", spelling) == "е й");
}

BOOST_AUTO_TEST_CASE(folds_apply_before_and_after_accents_are_stripped) {
  const Spelling spelling{.strip_accents = true, .fold = parse_fold(split("Ä=AE j=i ך=כ ·= ß=ss"))};
  BOOST_TEST(lettered("BA\u0308Ré", spelling) == "b a e r e");
  BOOST_TEST(lettered("Jĵ", spelling) == "i i");
  BOOST_TEST(lettered("jam", spelling) == "i a m");
  BOOST_TEST(lettered("l·lß", spelling) == "l l s s");
  BOOST_TEST(lettered("ךְ", spelling) == "כְ");
}

BOOST_AUTO_TEST_CASE(invalid_rules_are_refused) {
  const auto refused = [](const Spelling& spelling, std::string_view phrase) {
    return fails_with(
        ErrorCode::invalid_argument, [&] { checked_spelling(spelling); }, phrase);
  };
  BOOST_TEST(refused({.digraphs = {"l"}}, "two letters"));
  BOOST_TEST(refused({.digraphs = {""}}, "two letters"));
  BOOST_TEST(refused({.digraphs = {"ll ch"}}, "commas"));
  BOOST_TEST(refused({.fold = {{"ab", "c"}}}, "not one letter"));
  BOOST_TEST(refused({.fold = {{"a", "b"}, {"A", "c"}}}, "two ways"));
  BOOST_TEST(refused({.fold = {{"a", "b"}, {"b", "c"}}}, "final spelling"));
  BOOST_TEST(refused({.keep_accents = {"ñ"}}, "strip-accents"));
  BOOST_TEST(refused({.keep_stress = true}, "sounds"));
  BOOST_TEST(refused({.fold = {{"a", "b"}}, .sounds = true}, "sounds"));
  BOOST_TEST(fails_with(
      ErrorCode::invalid_argument, [] { parse_fold({"ä"}); }, "ä=ae"));
}

BOOST_AUTO_TEST_CASE(rules_are_stored_as_lines_in_sorted_order) {
  const Spelling spelling = checked_spelling({.strip_accents = true,
                                              .digraphs = {"ll", "ch", "LL"},
                                              .fold = {{"ä", "ae"}, {"'", ""}},
                                              .keep_accents = {"ñ"}});
  const std::string section = write_letter_rules(spelling);
  BOOST_TEST(section == "digraph ch\ndigraph ll\nfold ' \nfold ä ae\nkeep ñ\n");
  BOOST_CHECK(read_letter_rules(section, {.strip_accents = true}) == spelling);
  BOOST_TEST(fails_with(ErrorCode::invalid_argument, [] { read_letter_rules("digraph\n", {}); }));
}

BOOST_AUTO_TEST_CASE(phoneme_includes_its_tie_bars_length_marks_and_modifiers) {
  BOOST_TEST(ipa("/ˈt͡ʃaː.kʰə̃/") == "t͡ʃ aː kʰ ə̃");
  BOOST_TEST(ipa("[ⁿdʷa˧˥ ɡa:]") == "ⁿdʷ a g aː");
  BOOST_TEST(ipa("ˈbʌt(ə)n̩") == "b ʌ t ə n̩");
  BOOST_TEST(ipa("a\u0303") == ipa("ã"));
  BOOST_TEST(ipa("/ˈ./").empty());
  BOOST_TEST(ipa("k\xFF").empty());
  BOOST_TEST(ipa(std::string(256, 'k')).empty());
}

BOOST_AUTO_TEST_CASE(named_digraphs_are_one_phoneme_within_a_syllable) {
  const Spelling english{.digraphs = {"aɪ", "aɪə", "tʃ"}};
  BOOST_TEST(ipa("dʒoʊk", english) == "d ʒ o ʊ k");
  BOOST_TEST(ipa("tʃaɪm", english) == "tʃ aɪ m");
  BOOST_TEST(ipa("faɪə", english) == "f aɪə");
  BOOST_TEST(ipa("naˈɪv a.ɪ", english) == "n a ɪ v a ɪ");
  BOOST_TEST(phonemes_of("t a ɪ  oʊ", Notation::spaced, checked_spelling(english)) == "t aɪ oʊ");
}

BOOST_AUTO_TEST_CASE(stress_counts_only_when_asked_for_and_then_belongs_to_the_vowel) {
  const Spelling stressed{.keep_stress = true};
  BOOST_TEST(phonemes_of("IH2 N S ER1 T", Notation::spaced, {}) == "IH N S ER T");
  BOOST_TEST(phonemes_of("IH2 N S ER1 T", Notation::spaced, stressed) == "IH2 N S ER1 T");
  BOOST_TEST(ipa("ˌɪnˈstɔl", stressed) == "ˌɪ n s t ˈɔ l");
  BOOST_TEST(ipa("ˌɪnstˈɔl", stressed) == "ˌɪ n s t ˈɔ l");
}

BOOST_AUTO_TEST_CASE(common_affricates_and_diphthongs_are_joined_where_a_list_does_not_mark_them) {
  BOOST_TEST(ipa("tʃaɪm") == "tʃ aɪ m");
  BOOST_TEST(ipa("tʃʰaɪ̯ts") == "tʃʰ aɪ̯ t s");
  BOOST_TEST(ipa("ˈnʌtˌʃɛl") == "n ʌ t ʃ ɛ l");
  BOOST_TEST(ipa("ma ɪn") == "m a ɪ n");
  BOOST_TEST(ipa("tʃaɪm", {.default_digraphs = false}) == "t ʃ a ɪ m");
  for (const std::string& digraph : digraphs_for(Notation::ipa, {})) {
    BOOST_TEST(ipa(digraph) == digraph);
  }
  const std::vector<std::string_view> polish{"t͡ʃɨ", "tʃɨ"};
  BOOST_TEST(phonemes_of("tʃɨ", notation_of(polish), {}) == "t ʃ ɨ");
  BOOST_TEST(phonemes_of("t ʃ ɪ p", Notation::spaced, {}) == "t ʃ ɪ p");
}

BOOST_AUTO_TEST_CASE(tones_and_word_accents_are_treated_as_stress_is) {
  const Spelling stressed{.keep_stress = true};
  BOOST_TEST(ipa("/²bøːnər/") == "b øː n ə r");
  BOOST_TEST(ipa("/²bøːnər/", stressed) == "b ²øː n ə r");
  BOOST_TEST(ipa("sin˧˥ ma⁵⁵") == "s i n m a");
  BOOST_TEST(ipa("sin˧˥ ma⁵⁵", stressed) == "s i˧˥ n m a⁵⁵");
  BOOST_TEST(phonemes_of("s i n ˧˥", Notation::spaced, stressed) == "s i˧˥ n");
  BOOST_TEST(ipa("bàtá çã") == "b a t a ç ã");
  BOOST_TEST(ipa("bàtá", stressed) == "b a\u0300 t a\u0301");
  const std::vector<std::string_view> syllables{"/sin˧ caw˨/"};
  BOOST_CHECK(notation_of(syllables) == Notation::ipa);
}

BOOST_AUTO_TEST_CASE(plain_digits_are_tones_where_nearly_every_entry_has_one) {
  const auto first_of = [](const std::vector<std::string_view>& entries) {
    return phonemes_of(entries[0], notation_of(entries), {});
  };
  BOOST_TEST(first_of({"pa55 ma35", "pʰa51", "pan55"}) == "p a m a");
  BOOST_TEST(first_of({"p a3 n", "m a1", "t a 2"}) == "p a n");
  BOOST_TEST(first_of({"K AE1 T", "B IY1", "S IY1"}) == "K AE T");
  BOOST_TEST(first_of({"v a s 6", "h a n t", "b a l"}) == "v a s 6");
}

BOOST_AUTO_TEST_CASE(prenasalization_belongs_to_the_consonant_after_it) {
  BOOST_TEST(ipa("kaⁿdaᵐba") == "k a ⁿd a ᵐb a");
  BOOST_TEST(ipa("dⁿa bɛdⁿ") == "dⁿ a b ɛ dⁿ");
}

BOOST_AUTO_TEST_CASE(comma_of_secondary_stress_does_not_end_a_pronunciation) {
  for (const std::string_view whole : {"/,ɪn'sɜt/", "'æbə,kʌs", "ˈæbə,kʌs", ",ʌp"}) {
    BOOST_TEST(first_pronunciation(whole) == whole);
  }
  BOOST_TEST(ipa("/,ɪn'sɜt/", {.keep_stress = true}) == "ˌɪ n s ˈɜ t");
  for (const std::string_view two : {"ɹid,ɹɛd", "ˈɹid,ˈɹɛd", "/ˈɹid/,/ɹɛd/", "'ɹid, ɹɛd"}) {
    BOOST_TEST(ipa(first_pronunciation(two)) == "ɹ i d");
  }
}

BOOST_AUTO_TEST_CASE(declared_digraph_may_contain_punctuation) {
  const Spelling breton = checked_spelling({.digraphs = {"c'h", "ch"}});
  BOOST_TEST(in_alphabet("merc'h", breton));
  BOOST_TEST(lettered("merc'h", breton) == "m e r c'h");
  BOOST_TEST(!in_alphabet("d'ar", breton));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
