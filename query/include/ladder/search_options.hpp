#pragma once

// Which words a ladder may use, and which ladder is best. These are plain values. The *filters* are
// the options that exclude words: avoid, top, only_familiar and avoid_sensitive.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

/// Which ends must be in the dictionary.
enum class Require {
  none,
  end,
  both,
  allowed,  ///< Both, and they must also pass the filters.
  /// Like `none`, except that check() and grade() require the last word to be in the dictionary and
  /// to pass the filters, unless it is the goal that grade() was given.
  automatic,
};

/// Which of several equally good ladders to return. Further ties break alphabetically.
enum class Prefer {
  alphabetical,
  common,  ///< The lowest sum of the ranks of the words between the ends.
};

/// What to minimize. Among the cheapest ladders, one of the shortest is returned.
enum class Cost {
  steps,      ///< 1 for each step.
  rarity,     ///< For each word between the ends, its rank.
  alphabet,   ///< For each step, how far apart in code points the old and the new letter are.
              ///< Adding, dropping or rearranging letters costs 26.
  frequency,  ///< For each word after the first, 16 minus the bit length of its frequency, and at
  ///< least 0. An end that is not in the dictionary costs 20. This is Knuth's `ladders -f`.
};

struct SearchOptions {
  Require require = Require::automatic;
  /// Words not to use between the ends. Those that are not in the dictionary have no effect.
  std::vector<std::string> avoid{};
  /// Dictionary words to pass through, in order, regardless of their rank or role. Each segment is
  /// solved separately, so a word may appear twice.
  std::vector<std::string> via{};
  /// Between the ends, use only words of this rank or better.
  std::optional<std::uint32_t> top{};
  Prefer prefer = Prefer::alphabetical;
  Cost cost = Cost::steps;
  /// Between the ends, use only familiar words.
  bool only_familiar = false;
  /// Between the ends, use no sensitive word.
  bool avoid_sensitive = false;
};

/// Each parses the name of an enumerator, except `automatic`. Throws Error (invalid_argument),
/// listing the valid names.
Require parse_require(std::string_view name);
Prefer parse_prefer(std::string_view name);
Cost parse_cost(std::string_view name);

}  // namespace ladder
