#include "common/words/sounds.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"

namespace ladder {
namespace {

struct Phoneme {
  std::string stress;  // Of IPA, which writes it before the sound.
  std::string sound;
  bool begins_syllable;  // As far as the dictionary says.
};

bool is_one_of(char32_t code_point, std::u32string_view some) {
  return some.find(code_point) != std::u32string_view::npos;
}

bool is_stress_mark(char32_t code_point) { return is_one_of(code_point, U"ˈˌ'"); }
bool is_tie_bar(char32_t code_point) { return is_one_of(code_point, U"\u0361\u035C"); }

/// What marks a transcription, a syllable, a link or an optional sound, and is no sound itself.
bool is_boundary(char32_t code_point) { return is_one_of(code_point, U"/[]()⟨⟩.‿|‖-"); }

/// Whether a symbol qualifies its neighbor: a diacritic, a raised letter, a length or a tone.
bool is_modifier(char32_t code_point) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return is_mark(code_point) || code_point == ':' || category == UTF8PROC_CATEGORY_LM ||
         category == UTF8PROC_CATEGORY_SK || category == UTF8PROC_CATEGORY_NO;
}

/// Whether a sound can be the peak of a syllable: a vowel, or a consonant marked as syllabic.
bool is_syllabic(std::string_view sound) {
  std::string bare;
  if (normalize(sound, {.strip_accents = true}, bare) != Flaw::none || bare.empty()) return false;
  return is_one_of(first_code_point(bare).value, U"aeiouyæɐɑɒɔəɘɚɛɜɝɞɤɨɪɯɵɶœʉʊʌʏᵻᵿ") ||
         sound.find("\u0329") != std::string_view::npos ||
         sound.find("\u030D") != std::string_view::npos;
}

/// Gathers symbols into phonemes.
class Segmenter {
 public:
  explicit Segmenter(Notation notation) : notation_{notation} {}

  void add(char32_t symbol) {
    if (is_white_space(symbol) || is_boundary(symbol)) {
      is_open_ = is_open_ && !is_white_space(symbol);
      begins_syllable_ = begins_syllable_ || symbol == '.';
    } else if (is_stress_mark(symbol)) {
      stress_ = symbol == U'ˌ' ? "ˌ" : "ˈ";
      begins_syllable_ = true;
    } else {
      add_sound(symbol == U'ɡ' ? U'g' : symbol == ':' ? U'ː' : symbol);
    }
  }

  std::vector<Phoneme> phonemes;

 private:
  void add_sound(char32_t symbol) {
    const bool continues = notation_ == Notation::spaced || awaits_base_ || is_modifier(symbol);
    const bool begins = !is_open_ || !continues;
    if (begins) phonemes.push_back({std::exchange(stress_, {}), {}, begins_syllable_});
    begins_syllable_ = false;
    append_code_point(phonemes.back().sound, symbol);
    // A modifier with nothing before it, as in ⁿd, belongs to what follows.
    awaits_base_ = is_tie_bar(symbol) || ((begins || awaits_base_) && is_modifier(symbol));
    is_open_ = true;
  }

  Notation notation_;
  std::string stress_;
  bool begins_syllable_ = false;
  bool is_open_ = false;
  bool awaits_base_ = false;
};

/// None if it is too long, or is invalid text.
std::vector<Phoneme> segmented(std::string_view pronunciation, Notation notation) {
  if (pronunciation.size() > max_word_bytes) return {};
  Segmenter segmenter{notation};
  while (!pronunciation.empty()) {
    const CodePoint next = first_code_point(pronunciation);
    if (!next.valid) return {};
    segmenter.add(next.value);
    pronunciation.remove_prefix(next.bytes);
  }
  return std::move(segmenter.phonemes);
}

/// Makes one phoneme of the longest run at each place that is a digraph, within a syllable.
void join_digraphs(std::vector<Phoneme>& phonemes, const std::vector<std::string>& digraphs) {
  for (auto first = phonemes.begin(); first != phonemes.end(); ++first) {
    auto end = first + 1;
    std::string run = first->sound;
    for (auto next = first + 1; next != phonemes.end() && !next->begins_syllable; ++next) {
      run += next->sound;
      const auto found = std::ranges::lower_bound(digraphs, run);
      if (found == digraphs.end() || !found->starts_with(run)) break;
      if (*found != run) continue;
      first->sound = run;
      end = next + 1;
    }
    phonemes.erase(first + 1, end);
  }
}

/// Dictionaries mark stress before a syllable or before its vowel. This puts it on the vowel.
void move_stress_to_vowels(std::vector<Phoneme>& phonemes) {
  for (std::size_t i = 0; i + 1 < phonemes.size(); ++i) {
    if (phonemes[i].stress.empty() || is_syllabic(phonemes[i].sound)) continue;
    phonemes[i + 1].stress = std::exchange(phonemes[i].stress, {});
  }
}

bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

/// Whether a supposed phoneme is a word of some title or definition.
bool is_prose(std::string_view sound) {
  return sound.size() > 4 && std::ranges::all_of(sound, is_ascii_letter);
}

/// ARPAbet writes stress as a digit after a vowel of two letters or three.
void drop_stress_digit(std::string& sound) {
  if (sound.size() > 2 && sound.back() >= '0' && sound.back() <= '2' &&
      std::all_of(sound.begin(), sound.end() - 1, is_ascii_letter)) {
    sound.pop_back();
  }
}

/// Whether a pronunciation has spaces, and no run between them is a syllable of IPA, as "sin˧" is.
bool has_spaced_phonemes(std::string_view pronunciation) {
  if (pronunciation.find(' ') == std::string_view::npos) return false;
  const auto is_syllable = [](const Phoneme& run) {
    const auto is_ascii_byte = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    if (std::ranges::all_of(run.sound, is_ascii_byte) || is_syllabic(run.sound)) return false;
    return std::ranges::any_of(segmented(run.sound, Notation::ipa), is_syllabic, &Phoneme::sound);
  };
  return std::ranges::none_of(segmented(pronunciation, Notation::spaced), is_syllable);
}

}  // namespace

std::string_view first_pronunciation(std::string_view text) {
  return text.substr(0, std::min({text.find_first_of(",;"), text.find(" ~ "), text.find("/ /"),
                                  text.find("/ ["), text.find("] [")}));
}

Notation notation_of(std::span<const std::string_view> entries) {
  Pace pace;
  const auto spaced = std::ranges::count_if(entries, [&pace](std::string_view entry) {
    pace.spend(entry.size());
    return has_spaced_phonemes(first_pronunciation(entry));
  });
  return 2 * spaced >= std::ssize(entries) ? Notation::spaced : Notation::ipa;
}

std::string phonemes_of(std::string_view pronunciation, Notation notation,
                        const Spelling& spelling) {
  std::vector<Phoneme> phonemes = segmented(pronunciation, notation);
  std::string composed;
  for (Phoneme& phoneme : phonemes) {
    if (normalize(phoneme.sound, {.keep_case = true}, composed) != Flaw::none) return {};
    if (is_prose(composed)) return {};
    phoneme.sound = composed;
    if (!spelling.keep_stress) drop_stress_digit(phoneme.sound);
  }
  join_digraphs(phonemes, spelling.digraphs);
  if (spelling.keep_stress) move_stress_to_vowels(phonemes);

  std::string form;
  for (const Phoneme& phoneme : phonemes) {
    if (!form.empty()) form += ' ';
    form.append(spelling.keep_stress ? phoneme.stress : "").append(phoneme.sound);
  }
  return phonemes.size() <= max_letters && form.size() <= max_word_bytes ? form : "";
}

}  // namespace ladder
