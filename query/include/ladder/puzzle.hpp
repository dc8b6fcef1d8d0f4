#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/date.hpp>
#include <ladder/index.hpp>
#include <ladder/work_options.hpp>

namespace ladder {

/// Which pairs of words make a puzzle. A plain value.
struct PuzzleRules {
  /// The par: the steps of a shortest ladder over the whole dictionary. At least 1.
  std::uint32_t steps = 0;
  /// Both ends have this many letters. With `to`, only the start must.
  std::optional<std::uint32_t> letters{};
  /// Every puzzle ends at this word. It need not be in the dictionary, unless `top` is set.
  std::optional<std::string> to{};
  /// Both ends, and every word of at least one shortest ladder, have this rank or better.
  std::optional<std::uint32_t> top{};
  /// There is exactly one shortest ladder over the whole dictionary.
  bool unique = false;
  /// If set, the par may be anything from `steps` to this.
  std::optional<std::uint32_t> max_steps{};
  /// If set, the ends may have from `letters` to this many letters.
  std::optional<std::uint32_t> max_letters{};
  /// No puzzle shows these words. They still count toward par and difficulty.
  std::vector<std::string> avoid{};
  /// Limits on a Puzzle's detour and difficulty. They are slow: the pool must grade every pair.
  std::uint32_t min_detour = 0;
  std::uint32_t min_difficulty = 0;
  std::optional<std::uint32_t> max_difficulty{};

  [[nodiscard]] std::uint32_t last_steps() const { return max_steps.value_or(steps); }
  bool operator==(const PuzzleRules&) const = default;
};

/// Which puzzles to draw from a pool: by seed or by date. With neither, the seed is 0.
struct PuzzleChoice {
  /// How many to draw; at least 1. A larger number gives the same puzzles, followed by more.
  std::uint64_t number = 1;
  /// A seed never repeats a puzzle, so a small pool may give fewer than `number`.
  std::optional<std::uint64_t> seed{};
  /// The first puzzle's day; the rest follow one a day. The days cycle through the whole pool.
  std::optional<Date> date{};
  /// Skips this many of the seed's puzzles, to draw disjoint sets from one seed.
  std::uint64_t skip = 0;
};

/// A plain value that owns its words.
struct Puzzle {
  /// The solution, whose steps are the par. With ranks, it is the ladder whose rarest word is the
  /// most common, and then the one with the lowest sum of ranks. Further ties break alphabetically.
  std::vector<std::string> ladder;
  /// How many shortest ladders the whole dictionary has, in decimal.
  std::string count;
  /// The worst rank on `ladder`, ends included; nullopt if the index has no ranks.
  std::optional<std::uint32_t> rarest_rank;
  /// Its day, if it was chosen by date.
  std::optional<Date> date;
  /// Its steps minus the edit distance between its ends, using the index's moves.
  std::uint32_t detour = 0;
  /// 0 or more. Each 4 points halve the chance that a random walk, biased toward moves that
  /// approach the goal's spelling, finishes in par. docs/guide-puzzles.md has the definition.
  std::uint32_t difficulty = 0;
  /// The fewest steps using any dictionary words. Only an `own` puzzle can have a higher par.
  std::uint32_t shortest_steps = 0;
  /// Whether the puzzle's author chose it, as opposed to the generator.
  bool own = false;
};

/// Makes an `own` puzzle from two dictionary words, which need not have the role `answer`. Its par
/// is that of the shortest ladder of familiar words that are not sensitive. Thread-safe. Throws
/// Error: invalid_word, or invalid_argument with the reason if there is no such puzzle.
Puzzle grade_pair(const Index& index, std::string_view from, std::string_view to);

/// Every puzzle that a set of rules allows. A pair of words and its reverse are one puzzle.
///
/// On an index with roles, the ends have the role `answer`, and the words between them are
/// familiar. No puzzle shows a sensitive word. If `sensitive` is the only role, the pool keeps the
/// size and order that it would have without it, and each puzzle that would show one is replaced.
///
/// With ranks, no `top` and no familiar words, the pool is divided into bands, from common words to
/// rare ones, and each band is shuffled. Seeds, and the dates around 2027, start in the first band.
/// The same words, ranks, roles, moves, rules and choice give the same puzzles on every platform
/// and in every release.
///
/// Construction counts the puzzles, which is slow, so keep the pool for later draws. It needs at
/// most 12 bytes per word for each of up to six bands, and usually far less. It is an immutable
/// handle that keeps its index alive, and is safe to share between threads.
class PuzzlePool {
 public:
  /// The pool is empty if no pair meets the rules. Throws Error: invalid_word, needs_ranks, or
  /// invalid_argument for `steps`, `letters` or `top` of 0, a reversed range or an empty `to`.
  PuzzlePool(const Index& index, const PuzzleRules& rules, const WorkOptions& work = {});

  /// The number of puzzles.
  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] bool empty() const { return size() == 0; }

  /// Calls `take` with each chosen puzzle, in order, and returns their number: 0 for an empty pool.
  /// The reference is valid only during the call. Each puzzle costs about one search of its
  /// component. Throws what `take` throws, and Error: damaged_index, or invalid_argument for a
  /// `number` of 0, a seed or `skip` with a date, or a day outside the years 0 to 9999.
  // NOLINTNEXTLINE(modernize-use-nodiscard): the puzzles are the result.
  std::uint64_t draw(const PuzzleChoice& choice,
                     const std::function<void(const Puzzle&)>& take) const;

  /// As above, but returns the puzzles.
  [[nodiscard]] std::vector<Puzzle> draw(const PuzzleChoice& choice = {}) const;

  // There is no move constructor, so a moved-from pool stays valid.
  PuzzlePool(const PuzzlePool&) = default;
  PuzzlePool& operator=(const PuzzlePool&) = default;
  ~PuzzlePool() = default;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace ladder
