#include "common/words/spelling.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <ladder/error.hpp>

#include "common/words/lettering.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

/// Replaces each code point c of valid UTF-8 with convert(c), or drops it if that is 0.
template <class Convert>
void convert_each(std::string& word, Convert convert) {
  const std::size_t size = word.size();
  for (std::size_t at = 0; at < size;) {
    const CodePoint next = first_code_point(std::string_view{word}.substr(at));
    if (const char32_t converted = convert(next.value)) append_code_point(word, converted);
    at += next.bytes;
  }
  word.erase(0, size);
}

/// Whether text made only of such code points is already in NFC. That covers most words in Latin,
/// Cyrillic and Chinese script, which therefore skip the slow normalization.
bool is_composed(char32_t code_point) {
  return code_point < 0x300 || (code_point >= 0x400 && code_point <= 0x482) ||
         (code_point >= 0x4E00 && code_point <= 0x9FFF);
}

/// Converts valid UTF-8 to NFC (with UTF8PROC_COMPOSE) or NFD (with UTF8PROC_DECOMPOSE).
void to_normal_form(std::string& word, utf8proc_option_t form) {
  const auto options = static_cast<utf8proc_option_t>(form | UTF8PROC_STABLE);
  // No code point decomposes into more than twice as many as it has bytes.
  std::vector<utf8proc_int32_t> buffer(2 * word.size() + 1);
  auto size = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(word.data()),
                                 static_cast<utf8proc_ssize_t>(word.size()), buffer.data(),
                                 static_cast<utf8proc_ssize_t>(buffer.size()), options);
  size = utf8proc_reencode(buffer.data(), size, options);
  word.assign(reinterpret_cast<const char*>(buffer.data()), static_cast<std::size_t>(size));
}

void compose(std::string& word) {
  if (any_code_point(word, [](char32_t code_point) { return !is_composed(code_point); })) {
    to_normal_form(word, UTF8PROC_COMPOSE);
  }
}

char32_t folded(char32_t code_point, const Spelling& spelling) {
  if (code_point == U'ς') return U'σ';
  if (spelling.keep_case) return code_point;
  if (spelling.turkish && code_point == U'I') return U'ı';
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code_point)));
}

/// Drops the accents that Latin, Greek and Cyrillic share, but not other scripts' vowel signs.
void strip_accents(std::string& text) {
  to_normal_form(text, UTF8PROC_DECOMPOSE);
  convert_each(text, [](char32_t code_point) {
    if (code_point >= 0x300 && code_point <= 0x36F) return U'\0';
    constexpr std::u32string_view stroked = U"łŁøØđĐħĦ";  // Unicode does not decompose these.
    const std::size_t found = stroked.find(code_point);
    return found == std::u32string_view::npos ? code_point : U"lLoOdDhH"[found];
  });
}

/// Strips the accents from every character except those in `kept`.
void strip_accents_except(const std::vector<std::string>& kept, std::string& word) {
  if (kept.empty()) return strip_accents(word);
  std::string stripped;
  for (std::string_view rest = word; !rest.empty();) {
    std::string character{take_character(rest)};
    // A kept letter with an extra accent, such as a Russian stress mark, loses only the extra one.
    const auto keeps = [&](const std::string& letter) { return character.starts_with(letter); };
    if (const auto found = std::find_if(kept.rbegin(), kept.rend(), keeps); found != kept.rend()) {
      stripped += *found;
      character.erase(0, found->size());
    }
    if (!is_ascii(character)) strip_accents(character);
    stripped += character;
  }
  word = std::move(stripped);
}

/// Applies `spelling.fold` to a word in NFC. The rules are sorted, so the longest match is last.
void respell(const Spelling& spelling, std::string& word) {
  if (spelling.fold.empty()) return;
  for (std::size_t at = 0; at < word.size();) {
    const std::string_view rest = std::string_view{word}.substr(at);
    const auto rule = std::find_if(spelling.fold.rbegin(), spelling.fold.rend(),
                                   [&](const auto& fold) { return rest.starts_with(fold.first); });
    if (rule == spelling.fold.rend()) {
      at += first_code_point(rest).bytes;
    } else {
      word.replace(at, rule->first.size(), rule->second);
      at += rule->second.size();
    }
  }
}

/// The fast path, for printable ASCII. False if `text` is anything else.
bool normalize_ascii(std::string_view text, const Spelling& spelling, std::string& word) {
  if (spelling.turkish || !spelling.fold.empty() || text.size() > max_letters) return false;
  word.resize(text.size());
  char* const out = word.data();
  const int to_lower = spelling.keep_case ? 0 : 'a' - 'A';
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte <= ' ' || byte >= 0x7F) return false;
    out[i] = static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte + to_lower : byte);
  }
  return true;
}

bool is_letter_or_mark(char32_t code_point) {
  if (code_point < 0x80) return (code_point | 0x20U) >= 'a' && (code_point | 0x20U) <= 'z';
  const auto category = category_of(code_point);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
         is_mark(code_point);
}

}  // namespace

bool is_white_space(char32_t code_point) {
  if (code_point < 0x80) return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
  const auto category = category_of(code_point);
  return code_point == 0x85 ||
         (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

bool is_control(char32_t code_point) {
  if (code_point < 0x7F) return code_point < ' ';
  const auto category = category_of(code_point);
  return category >= UTF8PROC_CATEGORY_CC && category <= UTF8PROC_CATEGORY_CF &&
         !is_mark(code_point);
}

std::string_view describe(Flaw flaw) {
  constexpr std::array phrases{"is a word", "is not valid UTF-8", "has white space in it",
                               "has a control character in it",
                               "is longer than 255 letters or 4,096 bytes"};
  return phrases.at(static_cast<std::size_t>(flaw));
}

Flaw normalize(std::string_view text, const Spelling& spelling, std::string& word) {
  if (normalize_ascii(text, spelling, word)) return Flaw::none;
  if (text.size() > max_word_bytes) return Flaw::too_long;

  bool changes = spelling.strip_accents || !spelling.fold.empty();
  for (std::string_view rest = text; !rest.empty();) {
    const CodePoint next = first_code_point(rest);
    if (!next.valid) return Flaw::invalid_utf8;
    if (is_white_space(next.value)) return Flaw::white_space;
    if (is_control(next.value)) return Flaw::control;
    changes = changes || !is_composed(next.value) || folded(next.value, spelling) != next.value;
    rest.remove_prefix(next.bytes);
  }

  word = text;
  if (changes) {
    compose(word);
    convert_each(word, [&](char32_t code_point) { return folded(code_point, spelling); });
    if (keeps_original_spelling(spelling)) compose(word);  // Lower-case letters may compose.
    respell(spelling, word);
    if (spelling.strip_accents) {
      strip_accents_except(spelling.keep_accents, word);
      respell(spelling, word);
    }
    compose(word);
    restore_final_sigma(word);
  }
  const bool too_long = word.size() > max_word_bytes ||
                        (word.size() > max_letters && count_characters(word) > max_letters);
  return too_long ? Flaw::too_long : Flaw::none;
}

void normalize_or_throw(std::string_view text, const Spelling& spelling, std::string& word) {
  const Flaw flaw = normalize(text, spelling, word);
  if (flaw == Flaw::none) return;
  throw Error{ErrorCode::invalid_word,
              quote(text) + " cannot be a word: it " + std::string{describe(flaw)} + "."};
}

bool keeps_original_spelling(const Spelling& spelling) {
  if (spelling.sounds) return false;
  return !spelling.fold.empty() || !spelling.keep_accents.empty() || spelling.show_accents ||
         (spelling.strip_accents && !spelling.digraphs.empty());
}

bool in_alphabet(std::string_view word, Alphabet alphabet) {
  // A leading combining mark would merge with any letter that a step inserts before it.
  if (word.empty() || is_mark(first_code_point(word).value)) return false;
  const auto is_lower_ascii = [](char byte) { return byte >= 'a' && byte <= 'z'; };
  return alphabet == Alphabet::any || std::ranges::all_of(word, is_lower_ascii) ||
         !any_code_point(word, [](char32_t code_point) { return !is_letter_or_mark(code_point); });
}

bool in_alphabet(std::string_view word, const Spelling& spelling) {
  if (in_alphabet(word, spelling.alphabet)) return true;
  if (word.empty() || spelling.sounds || spelling.digraphs.empty()) return false;
  Letters letters;
  Lettering{spelling}.split(word, letters);
  return std::ranges::all_of(letters, [&](Letter letter) {
    return in_alphabet(letter, spelling.alphabet) ||
           std::ranges::binary_search(spelling.digraphs, letter);
  });
}

bool has_capital(std::string_view text) {
  return any_code_point(text, [](char32_t code_point) {
    if (code_point < 0x80) return code_point >= 'A' && code_point <= 'Z';
    const auto category = category_of(code_point);
    return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LT;
  });
}

}  // namespace ladder
