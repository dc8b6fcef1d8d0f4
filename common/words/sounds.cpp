#include "common/words/sounds.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"

namespace ladder {
namespace {

struct Phoneme {
  std::string stress;  // IPA stress marks, which precede the sound.
  std::string sound;
  bool begins_syllable;  // Only if the pronunciation marks it.
  std::string tone{};
};

constexpr std::u32string_view vowels = U"aeiouyæɐɑɒɔəɘɚɛɜɝɞɤɨɪɯɵøɶœʉʊʌʏᵻᵿ";
constexpr std::u32string_view stress_marks = U"ˈˌ',\"";
constexpr std::u32string_view tie_bars = U"\u0361\u035C";
/// Delimiters of transcriptions, syllables, links and optional sounds. They are not phonemes.
constexpr std::u32string_view boundaries = U"/[]()⟨⟩.‿|‖-";
/// Standalone symbols for tone or pitch accent. U+A700 to U+A71C count too.
constexpr std::u32string_view tone_marks = U"˥˦˧˨˩⁰¹²³⁴⁵⁶⁷⁸⁹⁻↗↘ˊˋˆˇ";
/// Tones written as a diacritic on a vowel: à á â ā a̋ ǎ ȁ, and the contour tones.
constexpr std::u32string_view tone_diacritics =
    U"\u0300\u0301\u0302\u0304\u030B\u030C\u030F\u1DC4\u1DC5\u1DC6\u1DC7\u1DC8\u1DC9";

bool is_one_of(char32_t symbol, std::u32string_view some) { return some.find(symbol) != some.npos; }

/// Whether a symbol modifies an adjacent one: a diacritic, a superscript letter or a length mark.
bool is_modifier(char32_t symbol) {
  const auto category = category_of(symbol);
  return is_mark(symbol) || symbol == ':' || category == UTF8PROC_CATEGORY_LM ||
         category == UTF8PROC_CATEGORY_SK || category == UTF8PROC_CATEGORY_NO;
}

/// Whether a superscript nasal belongs to the next consonant, as in aⁿda, not to the previous
/// sound.
bool prenasalizes(char32_t symbol, char32_t next) {
  return is_one_of(symbol, U"ⁿᵐᵑᶮᶯᶬᶰ") && !is_one_of(next, vowels) &&
         (category_of(next) == UTF8PROC_CATEGORY_LL || category_of(next) == UTF8PROC_CATEGORY_LO);
}

/// Whether a sound in NFD can be the nucleus of a syllable: a vowel, or a syllabic consonant.
bool is_syllabic(std::string_view sound) {
  const auto has = [sound](std::string_view mark) { return sound.find(mark) != sound.npos; };
  return is_one_of(first_code_point(sound).value, vowels) || has("\u0329") || has("\u030D");
}

/// Groups symbols in NFD into phonemes.
class Segmenter {
 public:
  explicit Segmenter(Notation notation)
      : is_spaced_{notation == Notation::spaced || notation == Notation::spaced_with_tone_digits},
        has_tone_digits_{notation >= Notation::spaced_with_tone_digits} {}

  void add(char32_t symbol, char32_t next) {
    if (has_tone_digits_ && symbol >= '0' && symbol <= '9') symbol = U"⁰¹²³⁴⁵⁶⁷⁸⁹"[symbol - '0'];
    if (is_white_space(symbol)) {
      in_phoneme_ = false;
      begins_syllable_ = begins_syllable_ || !is_spaced_;
    } else if (is_one_of(symbol, boundaries)) {
      begins_syllable_ = begins_syllable_ || symbol == '.';
    } else if (is_one_of(symbol, stress_marks)) {
      stress_ += symbol == U'ˌ' || symbol == ',' ? "ˌ" : symbol == '"' ? "²" : "ˈ";
      begins_syllable_ = true;
    } else if (is_one_of(symbol, tone_marks) || (symbol >= 0xA700 && symbol <= 0xA71C)) {
      add_tone(symbol);
    } else if (is_one_of(symbol, tone_diacritics) && in_phoneme_ &&
               is_syllabic(phonemes.back().sound)) {
      append_code_point(phonemes.back().tone, symbol);
    } else {
      if (!is_spaced_ && !awaits_base_ && prenasalizes(symbol, next)) in_phoneme_ = false;
      add_sound(symbol == U'ɡ' ? U'g' : symbol == ':' ? U'ː' : symbol);
    }
  }

  std::vector<Phoneme> phonemes;

 private:
  /// A tone mark before a syllable is stored with its stress. One after it belongs to its vowel.
  void add_tone(char32_t symbol) {
    const auto vowel = std::find_if(phonemes.rbegin(), phonemes.rend(), [](const Phoneme& phoneme) {
      return is_syllabic(phoneme.sound);
    });
    append_code_point(begins_syllable_ || vowel == phonemes.rend() ? stress_ : vowel->tone, symbol);
    follows_tone_ = true;
  }

  void add_sound(char32_t symbol) {
    const bool continues = is_spaced_ || awaits_base_ || is_modifier(symbol);
    const bool begins = !in_phoneme_ || !continues;
    if (begins) {
      phonemes.push_back({std::exchange(stress_, {}), {}, begins_syllable_ || follows_tone_});
    }
    begins_syllable_ = follows_tone_ = false;
    append_code_point(phonemes.back().sound, symbol);
    // A modifier with nothing before it, as in ⁿd, belongs to what follows.
    awaits_base_ = is_one_of(symbol, tie_bars) || ((begins || awaits_base_) && is_modifier(symbol));
    in_phoneme_ = true;
  }

  bool is_spaced_;
  bool has_tone_digits_;
  std::string stress_;
  bool begins_syllable_ = false;
  bool follows_tone_ = false;
  bool in_phoneme_ = false;
  bool awaits_base_ = false;
};

/// Empty if the pronunciation is too long, or is not valid UTF-8.
std::vector<Phoneme> segmented(std::string_view pronunciation, Notation notation) {
  if (pronunciation.size() > max_word_bytes) return {};
  std::u32string symbols;
  while (!pronunciation.empty()) {
    const CodePoint next = first_code_point(pronunciation);
    if (!next.valid) return {};
    // Latin letters are decomposed, to find the tones on them.
    std::array<utf8proc_int32_t, 4> parts{static_cast<utf8proc_int32_t>(next.value)};
    const auto count = next.value < 0xC0 || next.value > 0x1EFF
                           ? 1
                           : utf8proc_decompose_char(parts[0], parts.data(), parts.size(),
                                                     UTF8PROC_DECOMPOSE, nullptr);
    symbols.append(parts.begin(), parts.begin() + count);
    pronunciation.remove_prefix(next.bytes);
  }
  Segmenter segmenter{notation};
  for (std::size_t i = 0; i < symbols.size(); ++i) segmenter.add(symbols[i], symbols[i + 1]);
  return std::move(segmenter.phonemes);
}

/// A sound without the modifiers after its last symbol: "ʃ" for "ʃʰ".
std::string_view unmodified(std::string_view sound) {
  std::size_t end = 0;
  for (std::size_t at = 0; at < sound.size();) {
    const CodePoint next = first_code_point(sound.substr(at));
    at += next.bytes;
    if (!is_modifier(next.value)) end = at;
  }
  return sound.substr(0, end);
}

/// Merges phonemes that form a digraph within a syllable; the longest match wins. Modifiers on the
/// last symbol do not prevent a match.
void join_digraphs(std::vector<Phoneme>& phonemes, const std::vector<std::string>& digraphs) {
  for (auto first = phonemes.begin(); first != phonemes.end(); ++first) {
    auto end = first + 1;
    std::string run = first->sound;
    for (auto next = first + 1; next != phonemes.end() && !next->begins_syllable; ++next) {
      const auto found = std::ranges::lower_bound(digraphs, run);
      if (found == digraphs.end() || !found->starts_with(run)) break;
      run += next->sound;
      if (std::ranges::binary_search(digraphs, run) ||
          std::binary_search(digraphs.begin(), digraphs.end(), unmodified(run))) {
        first->sound = run;
        end = next + 1;
      }
    }
    for (const Phoneme& joined : std::span{first + 1, end}) {
      first->stress += joined.stress;
      first->tone += joined.tone;
    }
    phonemes.erase(first + 1, end);
  }
}

bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

/// Whether spaces separate the phonemes of a pronunciation, and not its syllables (such as "sin˧").
bool has_spaced_phonemes(std::string_view pronunciation, bool has_tone_digits) {
  if (pronunciation.find(' ') == std::string_view::npos) return false;
  return std::ranges::none_of(split_at(pronunciation, ' '), [=](std::string_view run) {
    if (is_ascii(run) && !has_tone_digits) return false;
    const std::vector<Phoneme> parts = segmented(run, Notation::ipa);
    return std::ranges::any_of(parts, is_syllabic, &Phoneme::sound) && !is_syllabic(parts[0].sound);
  });
}

/// Whether it has a digit and no capital. Capitals mean ARPAbet or SAMPA, where digits are not
/// tones.
bool may_have_tone_digits(std::string_view pronunciation) {
  return pronunciation.find_first_of("0123456789") != std::string_view::npos &&
         !has_capital(pronunciation);
}

}  // namespace

std::string_view first_pronunciation(std::string_view text) {
  for (const std::string_view delimiter : {";", ", ", " ~ ", "/ /", "/ [", "] [", "/,", "],"}) {
    text = text.substr(0, text.find(delimiter, 1));
  }
  // Any other comma is a secondary stress mark if it comes first, or if there is one primary
  // stress.
  std::size_t primaries = std::ranges::count(text, '\'');
  for (std::size_t at = 0; (at = text.find("ˈ", at)) != text.npos; ++at) ++primaries;
  if (primaries == 1) return text;
  return text.substr(0, text.find(',', text.find_first_not_of("/[,")));
}

Notation notation_of(std::span<const std::string_view> entries) {
  // In a tonal language nearly every entry has a tone. One or two entries are too few to tell.
  const bool has_tones =
      entries.size() > 2 &&
      10 * std::ranges::count_if(entries, may_have_tone_digits) >= 8 * std::ssize(entries);
  CancelPoller poller;
  const auto spaced = std::ranges::count_if(entries, [&](std::string_view entry) {
    poller.add_work(entry.size());
    return has_spaced_phonemes(first_pronunciation(entry), has_tones);
  });
  const bool is_spaced = 2 * spaced >= std::ssize(entries);
  if (has_tones)
    return is_spaced ? Notation::spaced_with_tone_digits : Notation::ipa_with_tone_digits;
  if (is_spaced) return Notation::spaced;
  const auto tied = std::ranges::count_if(entries, [](std::string_view entry) {
    return entry.find("\u0361") != entry.npos || entry.find("\u035C") != entry.npos;
  });
  // A few tie bars in a large dictionary are typos, and do not show that it marks its affricates.
  return 200 * tied >= std::ssize(entries) ? Notation::tied_ipa : Notation::ipa;
}

const std::vector<std::string>& digraphs_for(Notation notation, const Spelling& spelling) {
  // Not ts, dz or pf, which are two phonemes in English.
  static const std::vector<std::string> common{"aɪ", "aʊ", "dʑ", "dʒ", "eə", "eɪ", "oʊ", "tɕ", "tʃ",
                                               "ɔɪ", "ɔʏ", "ɖʐ", "əʊ", "ɛə", "ɪə", "ʈʂ", "ʊə"};
  const bool is_default =
      (notation == Notation::ipa || notation == Notation::ipa_with_tone_digits) &&
      spelling.default_digraphs && spelling.digraphs.empty();
  return is_default ? common : spelling.digraphs;
}

std::string phonemes_of(std::string_view pronunciation, Notation notation,
                        const Spelling& spelling) {
  std::vector<Phoneme> phonemes = segmented(pronunciation, notation);
  // Dictionaries mark stress before a syllable or before its vowel. Put it on the vowel.
  for (std::size_t i = 0; spelling.keep_stress && i + 1 < phonemes.size(); ++i) {
    if (is_syllabic(phonemes[i].sound)) continue;
    phonemes[i + 1].stress.insert(0, std::exchange(phonemes[i].stress, {}));
  }
  for (Phoneme& phoneme : phonemes) {
    std::string& sound = phoneme.sound;
    if (normalize(std::string{sound}, {.keep_case = true}, sound) != Flaw::none) return {};
    const auto letters = std::ranges::find_if_not(sound, is_ascii_letter) - sound.begin();
    if (letters > 4 && letters == std::ssize(sound)) return {};  // Prose, not a phoneme.
    // ARPAbet writes stress as a digit after a vowel of two letters or three.
    const bool has_digit = letters >= 2 && letters + 1 == std::ssize(sound) &&
                           sound.back() >= '0' && sound.back() <= '2';
    if (has_digit && !spelling.keep_stress) sound.pop_back();
  }
  join_digraphs(phonemes, digraphs_for(notation, spelling));

  std::string form;
  for (const Phoneme& phoneme : phonemes) {
    if (!form.empty()) form += ' ';
    form += spelling.keep_stress ? phoneme.stress + phoneme.sound + phoneme.tone : phoneme.sound;
  }
  return phonemes.size() <= max_letters && form.size() <= max_word_bytes ? form : "";
}

}  // namespace ladder
