#include "common/text/guess_encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/words/letters.hpp"

namespace ladder {
namespace {

constexpr std::size_t sample_bytes = std::size_t{1} << 16;

std::uint8_t byte_at(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
}

bool is_control(std::uint32_t unit) {
  return unit > 0 && unit < ' ' && !(unit >= '\t' && unit <= '\r') && unit != 0x1A && unit != 0x1B;
}

struct WideForm {
  std::string_view name;
  std::size_t unit_bytes;
  bool big_endian;
};

/// How many of the units are ASCII, in hundredths; 0 if any of them could not be text.
std::size_t ascii_share(std::string_view bytes, const WideForm& form) {
  std::size_t ascii = 0;
  bool parted = false;
  const std::size_t units = bytes.size() / form.unit_bytes;
  for (std::size_t i = 0; i < units; ++i) {
    std::uint32_t unit = 0;
    for (std::size_t k = 0; k < form.unit_bytes; ++k) {
      const std::size_t place = form.big_endian ? k : form.unit_bytes - 1 - k;
      unit = unit << 8 | byte_at(bytes, i * form.unit_bytes + place);
    }
    if (unit == 0 || unit > 0x10FFFF || is_control(unit)) return 0;
    ascii += unit < 0x80 ? 1 : 0;
    parted = parted || unit == '\n' || unit == '\r' || unit == ' ' || unit == ',';
  }
  const std::size_t share = units == 0 ? 0 : 100 * ascii / units;
  return parted || share > 50 ? share : 0;
}

bool is_ascii_letter(std::uint8_t byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

/// The small letter that a Windows-1252 byte beyond ASCII is a case of, or 0.
std::uint8_t accented_letter(std::uint8_t byte) {
  if (byte == 0xD7 || byte == 0xF7) return 0;
  if (byte == 0xDF) return byte;
  if (byte >= 0xC0) return byte | 0x20;
  const std::uint8_t small = byte | 0x10;
  return small == 0x9A || small == 0x9C || small == 0x9E ? small : 0;
}

/// Whether a byte that is no letter may touch a word: a quote, a dash, a space and the like.
bool is_punctuation(std::uint8_t byte) {
  constexpr std::string_view marks =
      "\x80\x85\x91\x92\x93\x94\x95\x96\x97\x99\xA0\xA9\xAB\xAD\xAE\xB0\xB4\xB7\xBB";
  return marks.find(static_cast<char>(byte)) != std::string_view::npos;
}

/// Whether Windows-1252 makes nonsense of a run of letters and bytes beyond ASCII.
bool is_nonsense(std::string_view word) {
  std::size_t accented = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const std::uint8_t byte = byte_at(word, at);
    if (byte < 0x80) continue;
    const std::uint8_t letter = accented_letter(byte);
    if (letter == 0 && word.size() > 1 && !is_punctuation(byte)) return true;
    const bool after_small = at > 0 && word[at - 1] >= 'a';
    if (letter != 0 && letter != byte && after_small) return true;
    accented += letter != 0 ? 1 : 0;
  }
  return accented >= 3 && accented == word.size();
}

/// Whether nearly all the accented letters belong to one language. The Central European, Baltic
/// and Turkish encodings put letters where Windows-1252 does, but give mixtures that none has.
bool fits_one_language(const std::array<std::size_t, 256>& letters) {
  static constexpr std::array<std::string_view, 7> alphabets{
      "\xE0\xE2\xE6\xE7\xE8\xE9\xEA\xEB\xEE\xEF\xF4\xF9\xFB\xFC\xFF\x9C",  // French
      "\xDF\xE4\xE8\xE9\xEA\xEB\xEF\xF6\xFC",                              // German, Dutch
      "\xE0\xE1\xE2\xE3\xE7\xE9\xEA\xED\xF1\xF3\xF4\xF5\xFA\xFC",          // Spanish, Portuguese
      "\xE0\xE7\xE8\xE9\xEC\xED\xEF\xF2\xF3\xF9\xFA\xFC",                  // Italian, Catalan
      "\xE4\xE5\xE6\xE9\xF6\xF8\xFC",                                      // Scandinavian, Finnish
      "\xE1\xE6\xE9\xED\xF0\xF3\xF6\xFA\xFD\xFE",                          // Icelandic
      "\xE4\xF5\xF6\xFC\x9A\x9E",                                          // Estonian
  };
  std::size_t total = 0;
  for (std::size_t letter = 1; letter < letters.size(); ++letter) total += letters[letter];
  return total < 20 || std::any_of(alphabets.begin(), alphabets.end(), [&](auto alphabet) {
           std::size_t fitting = 0;
           for (const char letter : alphabet) fitting += letters[static_cast<std::uint8_t>(letter)];
           return 100 * fitting >= 95 * total;
         });
}

}  // namespace

Utf8Census count_utf8(std::string_view bytes) {
  constexpr std::size_t stride = 32;
  Utf8Census census;
  for (std::size_t at = 0; at < bytes.size();) {
    if (bytes.size() - at >= stride && is_ascii({&bytes[at], stride})) {
      at += stride;
      continue;
    }
    while (at < bytes.size() && byte_at(bytes, at) < 0x80) ++at;
    const std::size_t start = at;
    bool valid = true;
    while (byte_at(bytes, at) >= 0x80) {
      const CodePoint next = first_code_point(bytes.substr(at));
      valid = valid && next.valid;
      at += next.bytes;
    }
    if (!valid && census.invalid++ == 0) census.first_invalid = start;
    if (valid && at > start) ++census.valid;
  }
  return census;
}

std::string_view guess_wide_encoding(std::string_view bytes) {
  static constexpr std::array<WideForm, 4> forms{{{"UTF-32LE", 4, false},
                                                  {"UTF-32BE", 4, true},
                                                  {"UTF-16LE", 2, false},
                                                  {"UTF-16BE", 2, true}}};
  const std::string_view sample = bytes.substr(0, sample_bytes);
  if (sample.find('\0') == std::string_view::npos) return {};
  // Text with stray NULs also reads as UTF-16, as Chinese with a few line ends.
  const bool fine_as_utf8 = count_utf8(sample).invalid <= sample.size() / sample_bytes &&
                            std::none_of(sample.begin(), sample.end(), [](char byte) {
                              return is_control(static_cast<std::uint8_t>(byte));
                            });
  std::size_t best_share = fine_as_utf8 ? 50 : 2;
  std::string_view best;
  for (const WideForm& form : forms) {
    const std::size_t share = ascii_share(sample, form);
    if (share > best_share) {
      best_share = share;
      best = form.name;
    }
  }
  return best;
}

bool looks_binary(std::string_view bytes) {
  const std::string_view sample = bytes.substr(0, sample_bytes);
  const auto controls =
      static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), [](char byte) {
        return is_control(static_cast<std::uint8_t>(byte));
      }));
  return controls > 2 && 50 * controls > sample.size();
}

bool plausible_as_windows_1252(std::string_view bytes) {
  if (std::none_of(bytes.begin(), bytes.end(), is_ascii_letter)) return false;
  std::size_t words = 0;
  std::size_t accented_words = 0;
  std::size_t nonsense = 0;
  std::array<std::size_t, 256> letters{};
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const std::size_t start = at;
    for (; byte_at(bytes, at) >= 0x80 || is_ascii_letter(byte_at(bytes, at)); ++at) {
      ++letters[accented_letter(byte_at(bytes, at))];
    }
    const std::string_view word = bytes.substr(start, at - start);
    words += word.empty() ? 0 : 1;
    if (is_ascii(word)) continue;
    ++accented_words;
    nonsense += is_nonsense(word) ? 1 : 0;
  }
  const bool only_loanwords = 50 * accented_words <= words;
  return 20 * nonsense <= accented_words && (only_loanwords || fits_one_language(letters));
}

}  // namespace ladder
