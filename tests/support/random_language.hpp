#pragma once

// Made-up dictionaries whose letters are not code points, each with a plain model of its letters.

#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "tests/support/fixtures.hpp"
#include "tests/support/reference.hpp"

namespace ladder::test {

/// Consecutive seeds go through four kinds of letters and the fifteen sets of moves.
class RandomLanguage {
 public:
  explicit RandomLanguage(std::uint64_t seed)
      : moves{moves_of(seed % 15 + 1)},
        seed_{seed},
        kind_{static_cast<Kind>(seed % 4)},
        random_{seed} {
    for (int draw = 0; draw < 160; ++draw) {
      const std::string word = spell();
      if (frequencies.contains(as_shown(word))) continue;
      words.push_back(word);
      frequencies[word] = static_cast<double>(1 + random_() % 12);
      shown_[respelled(word)] = word;
      for (auto left = kind_ == sounds ? 1 + random_() % 4 : 0; left > 0; --left) {
        sounds_[word].push_back(split("K AE T AA")[random_() % 4]);
      }
    }
  }

  [[nodiscard]] Index index(std::uint64_t table_bytes) const {
    Spelling spelling{.sounds = kind_ == sounds};
    if (kind_ == digraphs) spelling.digraphs = {"ll", "dd", "lld"};
    if (kind_ == folds) {
      spelling = {.strip_accents = true, .fold = {{"ä", "ae"}}, .keep_accents = {"ñ"}};
    }
    WordList list{spelling};
    for (const std::string& word : words) {
      list.add(word, frequencies.at(word));
      if (kind_ == sounds)
        list.set_sounds(list.size() - 1, join(sounds_.at(word)), Notation::spaced);
    }
    return index_of(list, {.moves = moves, .max_table_bytes = table_bytes, .threads = 1});
  }

  /// It refers to this object.
  [[nodiscard]] Reference::Split splitter() const {
    return [this](const std::string& word) { return letters(word); };
  }

  /// A word as somebody might type it. Without sounds, it need not be listed.
  std::string any_word() {
    return kind_ == sounds || random_() % 2 == 0 ? words[random_() % words.size()] : spell();
  }

  /// How the index should show a typed word.
  [[nodiscard]] std::string as_shown(const std::string& typed) const {
    const std::string form = respelled(typed);
    return shown_.contains(form) ? shown_.at(form) : form;
  }

  [[nodiscard]] std::string describe() const {
    return "seed " + std::to_string(seed_) + ", moves " + to_string(moves) + ": " + join(words);
  }

  Moves moves;
  Words words;
  Frequencies frequencies;

 private:
  enum Kind { plain, digraphs, folds, sounds };

  static Moves moves_of(std::uint64_t bits) {
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0};
  }

  std::string spell() {
    const Words pieces = split(kind_ == digraphs ? "l l d a dd"
                               : kind_ == folds  ? "a ä e é n ñ"
                                                 : "a b c d");
    std::string word;
    for (auto left = 1 + random_() % 5; left > 0; --left) word += pieces[random_() % pieces.size()];
    return word;
  }

  static std::string respelled(std::string word) {
    for (auto at = word.find("ä"); at != std::string::npos; at = word.find("ä"))
      word.replace(at, 2, "ae");
    for (auto at = word.find("é"); at != std::string::npos; at = word.find("é"))
      word.replace(at, 2, "e");
    return word;
  }

  [[nodiscard]] std::vector<std::u32string> letters(const std::string& word) const {
    if (kind_ == plain || kind_ == folds) return Reference::letters(respelled(word));
    Words parts = kind_ == sounds ? sounds_.at(word) : Words{};
    for (std::size_t at = 0; kind_ == digraphs && at < word.size(); at += parts.back().size()) {
      const std::string rest = word.substr(at);
      const bool is_double = rest.starts_with("ll") || rest.starts_with("dd");
      parts.push_back(rest.substr(0, rest.starts_with("lld") ? 3 : is_double ? 2 : 1));
    }
    std::vector<std::u32string> wide;
    for (const std::string& part : parts) wide.emplace_back(part.begin(), part.end());
    return wide;
  }

  std::uint64_t seed_;
  Kind kind_;
  std::mt19937_64 random_;
  std::map<std::string, std::string> shown_;
  std::map<std::string, Words> sounds_;
};

}  // namespace ladder::test
