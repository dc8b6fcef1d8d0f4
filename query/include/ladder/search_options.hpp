#pragma once

// What a ladder may use, and which ladder is best. These are plain values.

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
  allowed,  ///< Both, and the options that bar words apply to them too.
  /// None; but a check holds its last word to the dictionary and to the options that bar words,
  /// unless that word is a goal that the check was given.
  automatic,
};

/// Which of several equally good ladders to give. Remaining ties go alphabetically.
enum class Prefer {
  alphabetical,
  common,  ///< The least sum of the ranks of the words in between.
};

/// What a ladder costs. Of the cheapest ladders, one of the shortest is given.
enum class Cost {
  steps,      ///< 1 for each step.
  rarity,     ///< For each word in between, its rank.
  alphabet,   ///< For each step, how far apart in code points the old and the new letter are.
              ///< Adding, dropping or rearranging letters costs 26.
  frequency,  ///< For each word after the first, 16 less the bit length of its frequency, and at
  ///< least 0. An end that is not in the dictionary costs 20. This is Knuth's `ladders -f`.
};

struct SearchOptions {
  Require require = Require::automatic;
  /// Words never to use in between. One that is not in the dictionary has no effect.
  std::vector<std::string> avoid{};
  /// Dictionary words to pass through, in order, whatever their rank or role. Each leg is solved
  /// alone, so a word may recur.
  std::vector<std::string> via{};
  /// In between, use only words of this rank or better.
  std::optional<std::uint32_t> top{};
  Prefer prefer = Prefer::alphabetical;
  Cost cost = Cost::steps;
  /// In between, use only familiar words.
  bool only_familiar = false;
  /// In between, use no sensitive word.
  bool avoid_sensitive = false;
};

/// Each reads the name of a value above but `automatic`. Throws Error (invalid_argument), listing
/// the names.
Require parse_require(std::string_view name);
Prefer parse_prefer(std::string_view name);
Cost parse_cost(std::string_view name);

}  // namespace ladder
