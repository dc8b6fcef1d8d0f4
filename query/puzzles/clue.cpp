#include "query/puzzles/clue.hpp"

#include <cstddef>

#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"

namespace ladder {
namespace {

/// Takes a run of letters, or else one other character, from the front of `text`.
std::string_view take_token(std::string_view& text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const auto [value, bytes, valid] = first_code_point(text.substr(size));
    if (!valid || !(is_mark(value) || in_alphabet(text.substr(size, bytes), Alphabet::letters)))
      break;
    size += bytes;
  }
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
  const auto roles_of = [&](std::string_view word) {
    const std::optional<WordId> id = index.find(word);
    return id ? index.roles(*id) : Roles{};
  };
  const std::string hidden = spelled(answer);
  std::string clue;
  bool says_something = false;
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    const std::string word = spelled(token);
    if (!word.empty() && (roles_of(token).sensitive || roles_of(word).sensitive))
      return std::nullopt;
    // A stem, as "lace" is of "laced". Roles rule out function words, like "the" in "theme".
    const bool is_stem = word.size() >= 3 && hidden.starts_with(word) && roles_of(word).answer;
    const bool gives_it_away = word.find(hidden) != std::string::npos || is_stem;
    clue += gives_it_away ? "____" : token;
    says_something |= !gives_it_away && !word.empty() && in_alphabet(word, Alphabet::letters);
  }
  // An answer with a digit or a hyphen in it is several tokens.
  if (!says_something || clue.find(answer) != std::string::npos) return std::nullopt;
  return clue;
}

}  // namespace ladder
