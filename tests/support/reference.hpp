#pragma once

// A slow, plain model of the rules, to test the product against. It shares no code with the
// product: it takes only the plain values that say what to ask. Its words must be normalized
// already.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <ladder/rules.hpp>
#include <ladder/search_options.hpp>

namespace ladder::test {

using Words = std::vector<std::string>;
using Frequencies = std::map<std::string, double>;

class Reference {
 public:
  using Split = std::function<std::vector<std::u32string>(const std::string&)>;

  /// Compares all pairs of words. With no frequencies, no word has a rank.
  explicit Reference(const Words& words, const Moves& moves = {},
                     const Frequencies& frequencies = {}, Split split = {});

  /// Each code point with its marks, where a mark is one of U+0300 to U+036F.
  static std::vector<std::u32string> letters(const std::string& word);

  [[nodiscard]] const std::set<std::string>& words() const { return words_; }
  [[nodiscard]] bool contains(const std::string& word) const { return words_.contains(word); }
  [[nodiscard]] std::optional<std::uint32_t> rank(const std::string& word) const;

  [[nodiscard]] bool one_step(const std::string& a, const std::string& b) const;

  /// The dictionary words one step from any word.
  [[nodiscard]] std::set<std::string> neighbors(const std::string& word) const;

  std::set<std::string> familiar, sensitive;

  /// Whether the options let a ladder use `word` between its ends.
  [[nodiscard]] bool allows(const std::string& word, const SearchOptions& options) const;

  /// The steps to `word` itself, and to every word that is reached through allowed words alone.
  [[nodiscard]] std::map<std::string, std::uint32_t> distances(
      const std::string& word, const SearchOptions& options = {}) const;

  /// Every shortest ladder, alphabetically. It ignores `prefer` and `cost`.
  [[nodiscard]] std::vector<Words> all(const std::string& from, const std::string& to,
                                       const SearchOptions& options = {}) const;

  /// The best ladder: by cost, then steps, then preference, then alphabetically. Empty if none.
  [[nodiscard]] Words shortest(const std::string& from, const std::string& to,
                               const SearchOptions& options = {}) const;

  /// What a ladder costs; nothing if it is empty, or under Cost::steps.
  [[nodiscard]] std::optional<std::int64_t> cost(const Words& ladder, Cost cost) const;

  /// Whether a ladder may have these ends at all.
  [[nodiscard]] bool admits_ends(const std::string& from, const std::string& to,
                                 const SearchOptions& options) const;

 private:
  [[nodiscard]] std::int64_t step_cost(const std::string& from, const std::string& to, bool is_last,
                                       Cost cost) const;
  [[nodiscard]] std::set<std::string> followers(const std::string& word, const std::string& to,
                                                const SearchOptions& options) const;
  [[nodiscard]] std::vector<Words> all_of_leg(const std::string& from, const std::string& to,
                                              const SearchOptions& options) const;
  [[nodiscard]] Words best_of_leg(const std::string& from, const std::string& to,
                                  const SearchOptions& options) const;

  std::set<std::string> words_;
  Moves moves_;
  Frequencies frequencies_;
  std::int64_t least_change_;  // In a language with letters of its own, no change is free.
  Split split_;
  std::map<std::string, std::vector<std::u32string>> letters_;
  std::map<std::string, std::uint32_t> ranks_;
  std::map<std::string, std::set<std::string>> neighbors_;
};

}  // namespace ladder::test
