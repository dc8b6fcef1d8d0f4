#include "query/puzzles/clue.hpp"

#include <cstddef>

#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"

namespace ladder {
namespace {

/// Takes a run of letters, or else one other character, from the front of `text`.
std::string_view take_token(std::string_view& text) {
  const auto letter_at = [&](std::size_t at) -> std::size_t {
    if (at == text.size()) return 0;
    const CodePoint point = first_code_point(text.substr(at));
    const bool is_letter =
        point.valid &&
        (is_mark(point.value) || in_alphabet(text.substr(at, point.bytes), Alphabet::letters));
    return is_letter ? point.bytes : 0;
  };
  std::size_t size = 0;
  while (const std::size_t bytes = letter_at(size)) size += bytes;
  const std::string_view token = text.substr(0, size > 0 ? size : first_code_point(text).bytes);
  text.remove_prefix(token.size());
  return token;
}

}  // namespace

std::optional<std::string> as_clue(const Index& index, std::string_view text,
                                   std::string_view answer) {
  Spelling folded = index.info().spelling;
  folded.keep_case = false;
  const auto spelled = [&](std::string_view token) {
    std::string word;
    return normalize(token, folded, word) == Flaw::none ? word : std::string{};
  };
  const auto is_sensitive = [&](std::string_view word) {
    const std::optional<WordId> id = index.find(word);
    return id && index.roles(*id).sensitive;
  };
  const std::string hidden = spelled(answer);
  // A stem, as "lace" is of "laced". Roles tell it from a word of grammar, as "the" in "theme".
  const auto is_stem = [&](const std::string& word) {
    if (word.size() < 3 || !hidden.starts_with(word)) return false;
    const std::optional<WordId> id = index.find(word);
    return id && index.roles(*id).answer;
  };
  std::string clue;
  bool says_something = false;
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    const std::string word = spelled(token);
    if (!word.empty() && (is_sensitive(token) || is_sensitive(word))) return std::nullopt;
    const bool gives_it_away = word.find(hidden) != std::string::npos || is_stem(word);
    clue += gives_it_away ? "____" : token;
    says_something |= !gives_it_away && !word.empty() && in_alphabet(word, Alphabet::letters);
  }
  // An answer with a digit or a hyphen in it is several tokens.
  if (!says_something || clue.find(answer) != std::string::npos) return std::nullopt;
  return clue;
}

}  // namespace ladder
