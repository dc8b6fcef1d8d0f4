#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include <ladder/puzzle.hpp>

namespace ladder {

/// The days of a schedule that are settled, in the past or the future. A word that is not in the
/// dictionary is no_word. It refers to the index.
class History {
 public:
  explicit History(const Index& index) : index_{&index} {}

  /// The puzzle must have a date and a ladder.
  void add(const Puzzle& puzzle);

  [[nodiscard]] std::vector<WordId> ids_of(const std::vector<std::string>& words) const;
  [[nodiscard]] bool has_day(Date day) const { return ladders_.contains(day); }
  [[nodiscard]] bool has_pair(WordId a, WordId b) const;

  /// Whether `word` is an end within so many days of `day`.
  [[nodiscard]] bool has_end(WordId word, Date day, std::int64_t within) const {
    return is_used(word, day, within);
  }

  /// Whether four words in a row of `ladder`, in either direction, are within so many days of
  /// `day`.
  [[nodiscard]] bool has_run(std::span<const WordId> ladder, Date day, std::int64_t within) const;

  /// How much of `ladder` the four weeks on each side of `day` show.
  struct Overlap {
    std::size_t most_words = 0;    ///< That one day shares.
    std::size_t weight = 0;        ///< Of all that they share, the nearest days weighing the most.
    bool echoes_neighbor = false;  ///< A day beside it has over half of the shorter ladder.
  };
  [[nodiscard]] Overlap overlap(std::span<const WordId> ladder, Date day) const;

 private:
  [[nodiscard]] bool is_used(std::uint64_t key, Date day, std::int64_t within) const;

  const Index* index_;
  std::map<Date, std::vector<WordId>> ladders_;
  std::unordered_map<std::uint64_t, std::set<Date>>
      uses_;  // By the hash of an end, a pair or a run.
};

}  // namespace ladder
