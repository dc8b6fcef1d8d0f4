#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <span>
#include <vector>

#include <ladder/date.hpp>
#include <ladder/rules.hpp>

#include "query/puzzles/shuffle.hpp"

namespace ladder {

/// The ladders of a schedule's assigned days, in the past or the future.
class History {
 public:
  static constexpr std::int64_t year = 365;

  /// What a ladder shares with the four weeks on each side of a day.
  struct Overlap {
    std::size_t most_words = 0;     ///< The most words shared with any one day.
    std::size_t weight = 0;         ///< Of all shared words; nearer days weigh more.
    bool repeats_neighbor = false;  ///< An adjacent day has over half of the shorter ladder.
    bool repeats_run = false;       ///< A day within a year has four of its words in a row.
  };

  void add(Date day, std::span<const WordId> ladder) {
    ladders_[day].assign(ladder.begin(), ladder.end());
    uses_.emplace(pair_hash(ladder.front(), ladder.back()), day);
    for (const WordId end : {ladder.front(), ladder.back()}) uses_.emplace(end, day);
    for (; ladder.size() >= 4; ladder = ladder.subspan(1)) uses_.emplace(run_hash(ladder), day);
  }

  [[nodiscard]] bool has_pair(WordId a, WordId b) const { return uses_.contains(pair_hash(a, b)); }

  /// Whether an end, or the hash of a run, is used within that many days of `day`.
  [[nodiscard]] bool is_used(std::uint64_t key, Date day, std::int64_t within) const {
    const auto [first, end] = uses_.equal_range(key);
    return std::any_of(first, end,
                       [&](auto use) { return std::abs((use.second - day).count()) <= within; });
  }

  [[nodiscard]] Overlap overlap(std::span<const WordId> ladder, Date day) const {
    constexpr std::chrono::days horizon{29};
    Overlap overlap;
    for (auto other = ladders_.upper_bound(day - horizon);
         other != ladders_.end() && other->first < day + horizon; ++other) {
      const auto& [date, words] = *other;
      std::size_t shared = 0;
      for (const WordId word : ladder) shared += std::ranges::count(words, word);
      const auto distance = std::chrono::abs(date - day);
      overlap.repeats_neighbor |=
          distance.count() == 1 && 2 * shared > std::min(ladder.size(), words.size());
      overlap.most_words = std::max(overlap.most_words, shared);
      overlap.weight += shared * shared * static_cast<std::size_t>((horizon - distance).count());
    }
    for (; ladder.size() >= 4; ladder = ladder.subspan(1)) {
      overlap.repeats_run |= is_used(run_hash(ladder), day, year);
    }
    return overlap;
  }

 private:
  // Each hash is the same for a sequence and its reverse.
  static std::uint64_t pair_hash(WordId a, WordId b) { return mix(1, a) + mix(1, b); }
  static std::uint64_t run_hash(std::span<const WordId> run) {
    return mix(mix(0, run[0]), run[1]) + mix(mix(0, run[3]), run[2]);
  }

  std::map<Date, std::vector<WordId>> ladders_;
  std::unordered_multimap<std::uint64_t, Date> uses_;  // By an end, or a hash of a pair or a run.
};

}  // namespace ladder
