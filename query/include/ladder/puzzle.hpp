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
  /// Every puzzle ends at this word. Only `top` needs it to be in the dictionary.
  std::optional<std::string> to{};
  /// Both ends, and every word of at least one shortest ladder, have this rank or better.
  std::optional<std::uint32_t> top{};
  /// There is exactly one shortest ladder over the whole dictionary.
  bool unique = false;
  /// With this, the par is any from `steps` to this many.
  std::optional<std::uint32_t> max_steps{};
  /// With this, the ends have from `letters` to this many letters.
  std::optional<std::uint32_t> max_letters{};
  /// No puzzle shows these words. They still count toward par and difficulty.
  std::vector<std::string> avoid{};
  /// Limits on a Puzzle's grades. With any of them, making a pool grades every pair.
  std::uint32_t min_detour = 0;
  std::uint32_t min_difficulty = 0;
  std::optional<std::uint32_t> max_difficulty{};

  [[nodiscard]] std::uint32_t last_steps() const { return max_steps.value_or(steps); }
  bool operator==(const PuzzleRules&) const = default;
};

/// Which puzzles to take from a pool: by a seed or by a date. With neither, the seed is 0.
/// A plain value.
struct PuzzleChoice {
  /// At least 1. A larger number gives the same puzzles first.
  std::uint64_t number = 1;
  /// A seed repeats no puzzle, so it gives fewer than `number` from a smaller pool.
  std::optional<std::uint64_t> seed{};
  /// The kth puzzle is that of k - 1 days later. Any run of as many days as the pool has puzzles
  /// gives each of them once.
  std::optional<Date> date{};
  /// Leaves out the seed's first puzzles, so that sets from one seed are disjoint.
  std::uint64_t skip = 0;
};

/// A plain value.
struct Puzzle {
  /// From the start to the end; its steps are the par. With ranks, its rarest word is as common as
  /// can be, and then its sum of ranks is the least. Remaining ties go alphabetically.
  std::vector<std::string> ladder;
  /// How many shortest ladders the whole dictionary has, in decimal.
  std::string count;
  /// The worst rank on `ladder`, ends included; nothing if the index has no ranks.
  std::optional<std::uint32_t> rarest_rank;
  /// Its day, if it was chosen by date.
  std::optional<Date> date;
  /// Its steps, less the edit distance between its ends under the index's moves.
  std::uint32_t detour = 0;
  /// From 0 up. Each 4 more halve the chance that a walker who favors the obvious moves makes par.
  /// docs/guide-puzzles.md defines it.
  std::uint32_t difficulty = 0;
  /// The fewest steps over the whole dictionary. Only a setter's own puzzle has a higher par.
  std::uint32_t shortest_steps = 0;
  /// Whether the setter chose it.
  bool own = false;
};

/// The puzzle between two words of one's own, which need not be answers. Its par is that of the
/// shortest ladder of familiar words that are not sensitive. Throws Error: invalid_word, and
/// invalid_argument, saying why, if there is none.
Puzzle grade_pair(const Index& index, std::string_view from, std::string_view to);

/// Every puzzle that some rules allow. A pair of words and its reverse are one puzzle.
///
/// On an index with roles, the ends are answers, and the ladder shown has familiar words in
/// between. No puzzle shows a sensitive word. Where that is the only role, the pool is as it would
/// be without it, and another puzzle stands in for each that would show one.
///
/// With ranks, no `top` and no familiar words, the pool is ordered in bands from common words to
/// rare ones. A seed starts in the commonest band, and so do the years around 2027. Each band is
/// shuffled. The same words, ranks, roles, moves, rules and choice give the same puzzles on every
/// platform and in every release.
///
/// Making a pool counts it, which is the slow part: keep it to draw again. It takes 12 bytes a word
/// for each of up to five bands, and usually far less. It is an immutable handle that keeps its
/// index alive, and is safe to share between threads.
class PuzzlePool {
 public:
  /// Rules that nothing meets give an empty pool. Throws Error: invalid_argument for `steps`,
  /// `letters` or `top` of 0, a range that falls or an empty `to`; invalid_word; and needs_ranks.
  PuzzlePool(const Index& index, const PuzzleRules& rules, const WorkOptions& work = {});

  /// The number of puzzles.
  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] bool empty() const { return size() == 0; }

  /// Gives each chosen puzzle to `take`, in order, and returns how many there were: 0 from an empty
  /// pool. Each costs at most one search of its component. Throws whatever `take` throws, and
  /// Error: damaged_index, or invalid_argument for a `number` of 0, a seed or `skip` with a date,
  /// or a day outside the years 0 to 9999.
  // NOLINTNEXTLINE(modernize-use-nodiscard): the puzzles are the result.
  std::uint64_t draw(const PuzzleChoice& choice,
                     const std::function<void(const Puzzle&)>& take) const;

  /// The same puzzles, all at once.
  [[nodiscard]] std::vector<Puzzle> draw(const PuzzleChoice& choice = {}) const;

  // There is no move, so that every pool is usable.
  PuzzlePool(const PuzzlePool&) = default;
  PuzzlePool& operator=(const PuzzlePool&) = default;
  ~PuzzlePool() = default;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace ladder
