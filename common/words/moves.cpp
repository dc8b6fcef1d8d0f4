#include "common/words/moves.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <ladder/error.hpp>

#include "common/format/hash.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

constexpr std::array<std::pair<std::string_view, bool Moves::*>, 3> move_names{{
    {"change", &Moves::change},
    {"add-drop", &Moves::add_drop},
    {"anagram", &Moves::anagram},
}};

/// Whether dropping one letter of `longer` gives `shorter`.
template <class Word>
bool drops_to(const Word& longer, const Word& shorter) {
  if (longer.size() != shorter.size() + 1) return false;
  const auto [rest, dropped] = std::mismatch(shorter.begin(), shorter.end(), longer.begin());
  return std::equal(rest, shorter.end(), dropped + 1);
}

/// A Word is a sequence of letters: Letters, or the bytes of ASCII text.
template <class Word>
bool are_neighbors(const Word& a, const Word& b, const Moves& moves) {
  if (a.size() != b.size()) return moves.add_drop && (drops_to(a, b) || drops_to(b, a));
  std::size_t differences = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differences += a[i] != b[i] ? 1 : 0;
  if (differences <= 1) return differences == 1 && moves.change;
  return moves.anagram && std::is_permutation(a.begin(), a.end(), b.begin());
}

Letters letters_of(std::string_view word) {
  Letters letters;
  split_letters(word, letters);
  return letters;
}

}  // namespace

Moves parse_moves(std::string_view names) {
  Moves moves{.change = false};
  for (std::size_t start = 0; start <= names.size();) {
    const std::size_t end = std::min(names.find(',', start), names.size());
    const std::string_view name = names.substr(start, end - start);
    const auto* known = std::find_if(move_names.begin(), move_names.end(),
                                     [&](const auto& move) { return move.first == name; });
    if (known == move_names.end()) {
      throw Error{ErrorCode::invalid_argument,
                  quote(name) + " is not a move. Give any of change,add-drop,anagram."};
    }
    moves.*(known->second) = true;
    start = end + 1;
  }
  return moves;
}

std::string to_string(const Moves& moves) {
  std::string names;
  for (const auto& [name, member] : move_names) {
    if (!(moves.*member)) continue;
    if (!names.empty()) names += ',';
    names += name;
  }
  return names;
}

bool one_step_apart(const Letters& a, const Letters& b, const Moves& moves) {
  return are_neighbors(a, b, moves);
}

bool one_step_apart(std::string_view a, std::string_view b, const Moves& moves) {
  if (is_ascii(a) && is_ascii(b)) return are_neighbors(a, b, moves);
  return are_neighbors(letters_of(a), letters_of(b), moves);
}

std::vector<std::size_t> changed_positions(std::string_view before, std::string_view after) {
  const Letters old_letters = letters_of(before);
  const Letters new_letters = letters_of(after);
  std::vector<std::size_t> positions;
  if (new_letters.size() < old_letters.size()) return positions;
  for (std::size_t i = 0; i < new_letters.size(); ++i) {
    if (i < old_letters.size() && old_letters[i] == new_letters[i]) continue;
    positions.push_back(i);
    if (new_letters.size() > old_letters.size()) break;  // The rest only shifted.
  }
  return positions;
}

std::uint32_t anagram_key(const Letters& letters) {
  std::uint64_t sum = 0;
  for (const Letter letter : letters) sum += hash_text(letter);
  return static_cast<std::uint32_t>(sum >> 32);
}

}  // namespace ladder
