#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/rules.hpp>

#include "common/format/word_table.hpp"
#include "common/words/letters.hpp"

namespace ladder {

/// Whether one of `moves` turns `a` into `b`. A word is not its own neighbor.
bool one_step_apart(const Letters& a, const Letters& b, const Moves& moves);

/// A hash that anagrams share. It is part of the file format.
std::uint32_t anagram_key(const Letters& letters);

/// Splits words into letters by the rules of one index. All code that needs letters uses this.
///
/// A word's *form* is the text that is split. It is the word itself, unless the index keeps
/// original spellings ("bär" has the form "baer") or has sounds ("cat" has the form "K AE T").
/// Homophones share a form. The form of "/K AE T/" is the text between the slashes, and that of any
/// other word with no known pronunciation is empty.
class Lettering {
 public:
  /// `spelling` must come from checked_spelling. Without `forms`, every word is its own form. The
  /// storage behind the two tables must outlive this object.
  explicit Lettering(const Spelling& spelling = {}, std::optional<WordTable> words = {},
                     std::optional<WordTable> forms = {});

  /// Whether each word is its own form, and each character one letter.
  [[nodiscard]] bool is_plain() const { return is_plain_; }

  [[nodiscard]] std::string_view form(std::string_view word) const {
    return forms_ ? look_up_form(word) : word;
  }

  [[nodiscard]] std::size_t count(std::string_view word) const;

  /// Sets `letters` to those of `word`, for comparing: final sigma is given as σ.
  void split(std::string_view word, Letters& letters) const;

  /// Sets `form` to the text of `letters`. With digraphs, splitting it may give different letters.
  void join(std::span<const Letter> letters, std::string& form) const;

  /// The letters of `word` for display: in its original spelling, if that aligns with its form.
  [[nodiscard]] Letters display_letters(std::string_view word) const;

  [[nodiscard]] bool one_step_apart(std::string_view a, std::string_view b,
                                    const Moves& moves) const;

  /// The positions in `after` of the letters that a step from `before` changed, added or moved.
  [[nodiscard]] std::vector<std::size_t> changed_positions(std::string_view before,
                                                           std::string_view after) const;

 private:
  [[nodiscard]] std::string_view look_up_form(std::string_view word) const;
  Letter take_letter(std::string_view& form) const;
  [[nodiscard]] Letters letters_of(std::string_view word) const;

  std::vector<std::string> digraphs_;
  bool sounds_;
  bool is_plain_;
  std::optional<WordTable> words_, forms_;
};

}  // namespace ladder
