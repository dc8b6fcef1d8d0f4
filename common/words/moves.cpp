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

constexpr std::array<std::pair<std::string_view, bool Moves::*>, 4> move_names{{
    {"change", &Moves::change},
    {"add-drop", &Moves::add_drop},
    {"anagram", &Moves::anagram},
    {"swap", &Moves::swap},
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
  if (differences == 2 && moves.swap) {
    const auto [from_a, from_b] = std::mismatch(a.begin(), a.end(), b.begin());
    if (from_a[0] == from_b[1] && from_a[1] == from_b[0]) return true;
  }
  return moves.anagram && std::is_permutation(a.begin(), a.end(), b.begin());
}

}  // namespace

Moves parse_moves(std::string_view names) {
  Moves moves{.change = false};
  for (std::size_t start = 0; start <= names.size();) {
    const std::size_t end = std::min(names.find(',', start), names.size());
    const std::string_view name = names.substr(start, end - start);
    const auto known = std::find_if(move_names.begin(), move_names.end(),
                                    [&](const auto& move) { return move.first == name; });
    if (known == move_names.end()) {
      throw Error{ErrorCode::invalid_argument,
                  quote(name) + " is not a move. Give any of change,add-drop,anagram,swap."};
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

bool bytes_one_step_apart(std::string_view a, std::string_view b, const Moves& moves) {
  return are_neighbors(a, b, moves);
}

std::uint32_t anagram_key(const Letters& letters) {
  std::uint64_t sum = 0;
  for (const Letter letter : letters) sum += hash_text(letter);
  return static_cast<std::uint32_t>(sum >> 32);
}

}  // namespace ladder
