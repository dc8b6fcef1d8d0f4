#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <ladder/puzzle.hpp>

namespace ladder {

/// The days of a schedule that are settled, in the past or the future. A word that is not in the
/// dictionary is no_word. It refers to the index.
class History {
 public:
  static constexpr std::int64_t never = std::int64_t{1} << 40;
  static constexpr std::size_t stale = std::size_t{1} << 16;

  explicit History(const Index& index) : index_{&index} {}

  /// The puzzle must have a date and a ladder.
  void add(const Puzzle& puzzle);

  [[nodiscard]] std::vector<WordId> ids_of(const std::vector<std::string>& words) const;
  [[nodiscard]] bool has_day(Date day) const { return ladders_.contains(day); }
  [[nodiscard]] bool has_pair(WordId a, WordId b) const;

  /// The days from `day` to the nearest on which `word` is an end, or `never`.
  [[nodiscard]] std::int64_t days_from_end(WordId word, Date day) const;

  /// Whether a day beside `day` shares more than half of the shorter of the two ladders.
  [[nodiscard]] bool echoes_neighbor(std::span<const WordId> ladder, Date day) const;

  /// How much of `ladder` the last four weeks have shown, the latest days weighing the most. It is
  /// `stale` or more if one of those days has three of its words.
  [[nodiscard]] std::size_t staleness(std::span<const WordId> ladder, Date day) const;

 private:
  const Index* index_;
  std::map<Date, std::vector<WordId>> ladders_;
  std::set<std::pair<WordId, WordId>> pairs_;
  std::unordered_map<WordId, std::set<Date>> ends_;
};

}  // namespace ladder
