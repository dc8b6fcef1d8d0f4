// Pools of puzzles. Published puzzles depend on their order: never change it.
//
// Each puzzle belongs to an anchor: the rules' `to`, or else whichever end has the lower id.
// A band has the puzzles of a range of rarities, by anchor and then by the other end's id.

#include <ladder/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

#include "common/os/cancel.hpp"
#include "common/os/parallel.hpp"
#include "query/puzzles/puzzle_search.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

/// The day of a pool's first puzzle, and the key of the one shuffle that all days share.
constexpr Date epoch = std::chrono::year{2027} / 1 / 1;
constexpr std::uint64_t daily_key = 0x6461696C79;

struct Band {
  std::uint32_t least_rarity, most_rarity;
  std::vector<std::uint64_t> starts;  ///< Each anchor's first position in the pool, then the end.
  std::vector<WordId> anchors{};      ///< Those with a puzzle here.

  [[nodiscard]] std::uint64_t first() const { return starts.front(); }
  [[nodiscard]] std::uint64_t end() const { return starts.back(); }
};

struct PoolData {
  Index index;
  PuzzleRules rules;
  WordId to = Internals::data(index).words().find(rules.to.value_or(""));
  bool is_graded = rules.min_detour > 0 || limits_difficulty(rules);
  /// A list of sensitive words alone does not affect the count, so adding such a list changes only
  /// the puzzles that would show one of its words. Substitutes replace those.
  bool counts_roles = index.info().has_answers || !rules.avoid.empty() || is_graded;
  ShownWords shown{index, rules.avoid};
  ShownWords counted{index, rules.avoid, counts_roles ? ~0U : 0};
  std::vector<Band> bands{};
};

/// Turns positions in a pool into puzzles, when each band is shuffled by a key. It holds one
/// thread's buffers, and refers to the pool.
class PuzzleMaker {
 public:
  explicit PuzzleMaker(const PoolData& pool, std::uint64_t key = 0)
      : pool_{pool}, key_{key}, search_{pool.index, pool.counted, pool.shown} {
    for (const Band& band : pool.bands) unused_ends_.push_back(band.end());
  }

  /// The other ends of an anchor's puzzles, by id.
  const std::vector<Partner>& partners_of(WordId anchor) {
    if (!partners_.empty() && anchor == anchor_) return partners_;
    anchor_ = anchor;
    const std::string_view text = pool_.rules.to ? *pool_.rules.to : pool_.index.word(anchor);
    partners_ = search_.partners_of({text, anchor}, pool_.rules);
    std::erase_if(partners_, [&](const Partner& partner) {
      return (!pool_.rules.to && partner.word < anchor) ||
             (pool_.is_graded && !solve(partner.word, false, any_rank));
    });
    std::ranges::sort(partners_, {}, &Partner::word);
    return partners_;
  }

  /// The puzzles at these positions, with one search for each anchor.
  std::vector<std::optional<Puzzle>> make_each(std::span<const std::uint64_t> positions) {
    std::vector<std::pair<WordId, std::size_t>> jobs;
    for (const auto position : positions) jobs.emplace_back(locate(position).anchor, jobs.size());
    std::ranges::sort(jobs);
    std::vector<std::optional<Puzzle>> puzzles(jobs.size());
    for (const auto& [anchor, i] : jobs) puzzles[i] = make(positions[i]);
    return puzzles;
  }

  /// Replaces a day's missing puzzle with that of a day years away, or else one of the next band.
  void fill_for_day(std::optional<Puzzle>& puzzle, std::uint64_t position) {
    constexpr std::uint64_t large_band = 8000;
    const Band& band = pool_.bands[band_of(position)];
    const std::uint64_t size = band.end() - band.first();
    const std::uint64_t pool_size = pool_.bands.back().end();
    // Each position has three substitutes of its own, in case some cannot be shown either.
    const std::uint64_t offset = 3 * (position - band.first());
    const bool stays = size >= large_band || band.end() == pool_size;
    const std::uint64_t first = band.first() + (stays ? (size / 2 + offset) % size : size + offset);
    for (std::uint64_t i = 0; !puzzle && i < pool_size; ++i) puzzle = make((first + i) % pool_size);
  }

  /// The same for a seed; call it for each position in turn. Substitutes come from the ends of the
  /// later bands, and then of its own, so that none is given twice.
  void fill_for_seed(std::optional<Puzzle>& puzzle, std::uint64_t position) {
    const std::size_t own = band_of(position);
    if (position >= unused_ends_[own]) puzzle.reset();
    const auto take_from = [&](std::size_t band, std::uint64_t first) {
      while (!puzzle && unused_ends_[band] > first) puzzle = make(--unused_ends_[band]);
    };
    for (auto i = own + 1; i < pool_.bands.size(); ++i) take_from(i, pool_.bands[i].first());
    take_from(own, position + 1);
  }

 private:
  struct Slot {
    const Band& band;
    WordId anchor;
    std::uint64_t earlier;  ///< How many of the anchor's puzzles in the band come before it.
    bool starts_at_anchor;
  };

  [[nodiscard]] std::size_t band_of(std::uint64_t position) const {
    return std::ranges::upper_bound(pool_.bands, position, {}, &Band::end) - pool_.bands.begin();
  }

  [[nodiscard]] Slot locate(std::uint64_t position) const {
    const Band& band = pool_.bands[band_of(position)];
    const std::uint64_t key = mix(key_, band_of(position));
    const std::uint64_t offset = shuffled(position - band.first(), band.end() - band.first(), key);
    const auto start = std::ranges::upper_bound(band.starts, band.first() + offset) - 1;
    return {band, band.anchors[start - band.starts.begin()], band.first() + offset - *start,
            mix(~key, offset) % 2 != 0};
  }

  bool solve(WordId partner, bool starts_at_anchor, std::uint32_t top) {
    // Difficulty depends on the direction, so a limit on it fixes the direction of each pair.
    if (limits_difficulty(pool_.rules)) starts_at_anchor = mix(anchor_, partner) % 2 != 0;
    return search_.solve(partner, starts_at_anchor && !pool_.rules.to, top) == Rule::none;
  }

  /// Nothing if it cannot be shown without a sensitive word, or one rarer than its band's.
  std::optional<Puzzle> make(std::uint64_t position) {
    check_cancelled();
    auto [band, anchor, earlier, starts_at_anchor] = locate(position);
    for (const auto& [partner, rarity] : partners_of(anchor)) {
      if (rarity < band.least_rarity || rarity > band.most_rarity || earlier-- > 0) continue;
      if (!solve(partner, starts_at_anchor, band.most_rarity)) return std::nullopt;
      return search_.puzzle(search_.ladder());
    }
    throw Error{ErrorCode::damaged_index,
                "The index has an edge that goes only one way. Build it again with ladder-index."};
  }

  const PoolData& pool_;
  std::uint64_t key_;
  PuzzleSearch search_;
  WordId anchor_ = no_word;
  std::vector<Partner> partners_;           // Of anchor_.
  std::vector<std::uint64_t> unused_ends_;  // For each band, where the used substitutes begin.
};

/// For each rank limit and each anchor, the number of its puzzles within that limit. With a fixed
/// goal, or limits on detour or difficulty, this takes one search for each anchor.
std::vector<std::vector<std::uint32_t>> count_puzzles(const PoolData& pool,
                                                      std::span<const std::uint32_t> limits,
                                                      const WorkOptions& work) {
  const PuzzleRules& rules = pool.rules;
  if (!rules.to && !pool.is_graded)
    return count_partners(pool.index, rules, pool.counted, limits, work);
  std::vector counts(limits.size(), std::vector<std::uint32_t>(rules.to ? 1 : pool.index.size()));
  std::vector<std::optional<PuzzleMaker>> makers(thread_count(work.threads));
  const auto count = [&](std::size_t job, unsigned worker) {
    const WordId anchor = rules.to ? pool.to : static_cast<WordId>(job);
    if (!rules.to && !pool.counted.may_end(anchor, rules)) return;
    if (!makers[worker]) makers[worker].emplace(pool);
    for (const Partner& partner : makers[worker]->partners_of(anchor)) {
      for (std::size_t limit = 0; limit < limits.size(); ++limit) {
        if (partner.rarity <= limits[limit]) ++counts[limit][job];
      }
    }
  };
  parallel_for(counts.front().size(), {work.threads, work.progress, "Grading puzzles"}, count);
  return counts;
}

void add_bands(PoolData& pool, const WorkOptions& work) {
  const std::vector<std::uint32_t> limits = band_limits(pool.index, pool.rules);
  const auto counts = count_puzzles(pool, limits, work);
  const auto total = [&](std::size_t limit) {
    return std::accumulate(counts[limit].begin(), counts[limit].end(), std::uint64_t{0});
  };
  // Every seed starts in the first band, so it absorbs the next ones until it offers variety.
  const std::uint64_t all = total(limits.size() - 1);
  std::size_t first = 0;
  constexpr std::size_t all_ranked = 4;  // Any limit after this one is for the unranked words.
  while (total(first) < std::min<std::uint64_t>(1000, all / 8) &&
         (first != all_ranked || total(first) == 0)) {
    ++first;
  }
  // Unranked words get a band of their own only if seeds would otherwise start among them, and over
  // a quarter of the puzzles have such a word. Every other pool keeps its published order.
  const bool is_split = first == all_ranked && 4 * total(all_ranked) < 3 * all;
  std::optional<std::size_t> below;
  for (std::size_t limit = first; limit < limits.size(); ++limit) {
    if (limit == all_ranked && limit + 1 < limits.size() && !is_split) continue;
    Band band{below ? limits[*below] + 1 : 0, limits[limit], {below ? pool.bands.back().end() : 0}};
    for (WordId anchor = 0; anchor < counts[limit].size(); ++anchor) {
      const std::uint32_t count = counts[limit][anchor] - (below ? counts[*below][anchor] : 0);
      if (count == 0) continue;
      band.anchors.push_back(pool.rules.to ? pool.to : anchor);
      band.starts.push_back(band.end() + count);
    }
    pool.bands.push_back(std::move(band));
    below = limit;
  }
}

void check_choice(const PuzzleChoice& choice) {
  constexpr Date first_day = std::chrono::year{0} / 1 / 1;
  constexpr Date last_day = std::chrono::year{9999} / 12 / 31;
  if (choice.number == 0) refuse("The number of puzzles is 0. Ask for 1 or more.");
  if (!choice.date) return;
  if (choice.seed) refuse("A seed and a date each choose the puzzles. Give only one.");
  if (choice.skip > 0) refuse("Only a seed's puzzles can be skipped. Give a later date.");
  if (*choice.date < first_day || *choice.date > last_day ||
      choice.number - 1 > static_cast<std::uint64_t>((last_day - *choice.date).count())) {
    refuse("Puzzles have dates from 0000-01-01 to 9999-12-31. Ask for days between those.");
  }
}

/// Days cycle through the pool. Those after the epoch take the even positions, and those before it
/// the odd ones, so that the puzzles with the most common words lie on both sides of it.
std::uint64_t position_of(Date date, std::uint64_t pool_size) {
  const auto size = static_cast<std::int64_t>(pool_size);
  const std::int64_t day = ((date - epoch).count() % size + size) % size;
  return static_cast<std::uint64_t>(2 * day < size ? 2 * day : 2 * (size - day) - 1);
}

}  // namespace

struct PuzzlePool::Data : PoolData {};

PuzzlePool::PuzzlePool(const Index& index, const PuzzleRules& rules, const WorkOptions& work) {
  Data pool{{index, checked_rules(index, rules)}};
  const bool is_too_rare =
      rules.to && rules.top && (pool.to == no_word || index.rank(pool.to) > rules.top);
  if (!is_too_rare && !pool.shown.excludes(pool.to)) add_bands(pool, work);
  data_ = std::make_shared<const Data>(std::move(pool));
}

std::uint64_t PuzzlePool::size() const {
  return data_->bands.empty() ? 0 : data_->bands.back().end();
}

std::uint64_t PuzzlePool::draw(const PuzzleChoice& choice,
                               const std::function<void(const Puzzle&)>& take) const {
  check_choice(choice);
  if (empty()) return 0;
  PuzzleMaker maker{*data_, choice.date ? daily_key : mix(0, choice.seed.value_or(0))};
  const auto day = [&](std::uint64_t turn) { return *choice.date + std::chrono::days{turn}; };

  // A substitute depends on those before it, so only a pool with none can jump ahead.
  std::uint64_t to_skip = !data_->counts_roles && data_->shown.excludes_some() ? choice.skip : 0;
  std::uint64_t turn = choice.skip - to_skip;
  std::uint64_t drawn = 0;
  const std::uint64_t end = choice.date ? choice.number : size();
  // The batches grow, so that the first puzzles arrive without delay.
  for (std::uint64_t batch = 1; turn < end && drawn < choice.number;
       batch *= batch < 65536 ? 16 : 1) {
    std::vector<std::uint64_t> positions;
    const std::uint64_t wanted = std::max(to_skip, choice.number - drawn);
    for (std::uint64_t i = 0; i < std::min({batch, wanted, end - turn}); ++i) {
      positions.push_back(choice.date ? position_of(day(turn + i), size()) : turn + i);
    }
    for (std::optional<Puzzle>& puzzle : maker.make_each(positions)) {
      if (choice.date) {
        maker.fill_for_day(puzzle, position_of(day(turn), size()));
        if (!puzzle) return drawn;
        puzzle->date = day(turn);
      } else {
        maker.fill_for_seed(puzzle, turn);
      }
      ++turn;
      if (puzzle && to_skip > 0) {
        --to_skip;
      } else if (puzzle) {
        take(*puzzle);
        ++drawn;
      }
    }
  }
  return drawn;
}

std::vector<Puzzle> PuzzlePool::draw(const PuzzleChoice& choice) const {
  std::vector<Puzzle> puzzles;
  draw(choice, [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  return puzzles;
}

}  // namespace ladder
