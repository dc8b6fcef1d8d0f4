#include <ladder/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <tuple>
#include <utility>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"
#include "query/puzzles/puzzle_bands.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

constexpr Date first_day = std::chrono::year{0} / 1 / 1;
constexpr Date last_day = std::chrono::year{9999} / 12 / 31;

/// The day of a pool's first puzzle, and the key of the one shuffle that all days share.
constexpr Date epoch = std::chrono::year{2027} / 1 / 1;
constexpr std::uint64_t daily_key = 0x6461696C79;

void check(const PuzzleChoice& choice) {
  if (choice.number == 0) reject_request("The number of puzzles is 0. Ask for 1 or more.");
  if (!choice.date) return;
  if (choice.seed)
    reject_request("A seed and a date each choose the puzzles. Give only one of them.");
  if (choice.skip > 0)
    reject_request("Only a seed's puzzles can be skipped. Give a later date instead.");
  if (*choice.date < first_day || *choice.date > last_day ||
      choice.number - 1 > static_cast<std::uint64_t>((last_day - *choice.date).count())) {
    reject_request("Puzzles have dates from 0000-01-01 to 9999-12-31. Ask for days between those.");
  }
}

/// Days go around the pool in a circle. Those after the epoch take the even positions, and those
/// before it the odd ones, so that the commonest puzzles lie on both sides of it.
std::uint64_t position_of(Date date, std::uint64_t pool_size) {
  const auto size = static_cast<std::int64_t>(pool_size);
  const std::int64_t day = ((date - epoch).count() % size + size) % size;
  return static_cast<std::uint64_t>(2 * day < size ? 2 * day : 2 * (size - day) - 1);
}

/// Turns positions in a pool into puzzles, when each band is shuffled by a key. It refers to its
/// arguments.
class PuzzleMaker {
 public:
  PuzzleMaker(AnchorSearch& search, std::span<const Band> bands, std::uint64_t key)
      : search_{&search}, bands_{bands}, key_{key}, lent_(bands.size()) {}

  /// Makes the puzzles at these positions ahead of time, with one search for each anchor.
  void prepare(std::span<const std::uint64_t> positions) {
    std::vector<std::tuple<WordId, std::size_t, std::uint64_t>> jobs;
    for (const std::uint64_t position : positions) {
      const auto [band, offset] = locate(position);
      jobs.emplace_back(bands_[band].at(place_of(band, offset)).first, band, offset);
    }
    std::ranges::sort(jobs);
    prepared_.clear();
    for (const auto& [anchor, band, offset] : jobs) prepared_[{band, offset}] = make(band, offset);
  }

  /// A day's puzzle. Its stand-in is that of a day years away, or else one of the next band.
  std::optional<Puzzle> for_day(std::uint64_t position, std::uint64_t pool_size) {
    constexpr std::uint64_t roomy = 8000;
    const auto [band, offset] = locate(position);
    std::optional<Puzzle> puzzle = make(band, offset);
    const std::uint64_t size = bands_[band].size();
    const std::uint64_t first = position - offset;
    const bool stays = size >= roomy || first + size == pool_size;
    // Each position has a few stand-ins to itself, in case the first ones will not do either.
    const std::uint64_t stand_in =
        first + (stays ? (size / 2 + 3 * offset) % size : size + 3 * offset);
    for (std::uint64_t tried = 0; !puzzle && tried < pool_size; ++tried) {
      const auto [other_band, other_offset] = locate((stand_in + tried) % pool_size);
      puzzle = make(other_band, other_offset);
    }
    return puzzle;
  }

  /// A seed's puzzle; ask for each position in turn. Stand-ins are lent by the ends of the later
  /// bands, and then of its own, so that none is given twice.
  std::optional<Puzzle> for_seed(std::uint64_t position) {
    const auto [band, offset] = locate(position);
    const auto unlent = [this](std::size_t lender) {
      return bands_[lender].size() - lent_[lender];
    };
    std::optional<Puzzle> puzzle = offset < unlent(band) ? make(band, offset) : std::nullopt;
    const auto borrow = [&](std::size_t lender, std::uint64_t kept) {
      for (; !puzzle && unlent(lender) > kept; ++lent_[lender]) {
        puzzle = make(lender, unlent(lender) - 1);
      }
    };
    for (std::size_t lender = band + 1; lender < bands_.size(); ++lender) borrow(lender, 0);
    borrow(band, offset + 1);
    return puzzle;
  }

 private:
  [[nodiscard]] std::pair<std::size_t, std::uint64_t> locate(std::uint64_t position) const {
    std::size_t band = 0;
    while (position >= bands_[band].size()) position -= bands_[band++].size();
    return {band, position};
  }

  [[nodiscard]] std::uint64_t place_of(std::size_t band, std::uint64_t offset) const {
    return shuffled(offset, bands_[band].size(), mix(key_, band));
  }

  /// Nothing if it cannot be shown without a sensitive word, or one rarer than its band's.
  std::optional<Puzzle> make(std::size_t band, std::uint64_t offset) {
    if (auto made = prepared_.extract({band, offset})) return std::move(made.mapped());
    check_cancelled();
    const std::uint64_t place = place_of(band, offset);
    const std::uint32_t top = bands_[band].most_rarity;
    auto [anchor, to_skip] = bands_[band].at(place);
    for (const Partner& partner : search_->partners_of(anchor)) {
      if (partner.rarity < bands_[band].least_rarity || partner.rarity > top || to_skip-- > 0)
        continue;
      return search_->puzzle(partner.word, mix(~mix(key_, band), place) % 2 != 0, top);
    }
    throw Error{ErrorCode::damaged_index,
                "The index has an edge that goes only one way. Build it again with ladder-index."};
  }

  AnchorSearch* search_;
  std::span<const Band> bands_;
  std::uint64_t key_;
  std::map<std::pair<std::size_t, std::uint64_t>, std::optional<Puzzle>> prepared_;
  std::vector<std::uint64_t> lent_;  // For each band, how many of its last puzzles have been tried.
};

}  // namespace

struct PuzzlePool::Data {
  Index index;
  PuzzleRules rules;
  ShownWords shown;
  ShownWords counted = shown;  // If it allows more, stand-ins replace what cannot be shown.
  std::vector<Band> bands{};
};

PuzzlePool::PuzzlePool(const Index& index, const PuzzleRules& rules, const WorkOptions& work) {
  Data data{index, checked_rules(index, rules), ShownWords{index, rules.avoid}};
  // A list of sensitive words alone leaves a pool as it is, so that adding one changes only the
  // puzzles that would show such a word.
  if (!index.info().has_answers && rules.avoid.empty() && !limits_grades(rules))
    data.counted.ignore_roles();
  const WordId to = Internals::data(index).words().find(data.rules.to.value_or(""));
  if (!data.shown.bars(to)) data.bands = count_bands(index, data.rules, data.counted, to, work);
  data_ = std::make_shared<const Data>(std::move(data));
}

std::uint64_t PuzzlePool::size() const {
  std::uint64_t puzzles = 0;
  for (const Band& band : data_->bands) puzzles += band.size();
  return puzzles;
}

std::uint64_t PuzzlePool::draw(const PuzzleChoice& choice,
                               const std::function<void(const Puzzle&)>& take) const {
  check(choice);
  if (empty()) return 0;
  AnchorSearch search{data_->index, data_->rules, data_->counted, data_->shown};
  PuzzleMaker maker{search, data_->bands,
                    choice.date ? daily_key : mix(0, choice.seed.value_or(0))};

  const auto day = [&](std::uint64_t turn) { return *choice.date + std::chrono::days{turn}; };
  const auto position = [&](std::uint64_t turn) {
    return choice.date ? position_of(day(turn), size()) : turn;
  };

  // A stand-in depends on those before it, so only a pool with none can jump ahead.
  const bool has_stand_ins = data_->counted.bars_some() != data_->shown.bars_some();
  const std::uint64_t end = choice.date ? choice.number : size();
  std::uint64_t turn = has_stand_ins ? 0 : choice.skip;
  std::uint64_t made = turn;
  std::uint64_t drawn = 0;
  // The batches grow, so that the first puzzles come at once.
  for (std::uint64_t batch = 1; turn < end && drawn < choice.number;
       batch = std::min<std::uint64_t>(8 * batch, 1 << 15)) {
    std::vector<std::uint64_t> positions(static_cast<std::size_t>(
        std::min({batch, end - turn,
                  std::max(choice.skip - std::min(made, choice.skip), choice.number - drawn)})));
    for (std::size_t i = 0; i < positions.size(); ++i) positions[i] = position(turn + i);
    maker.prepare(positions);
    for (std::size_t i = 0; i < positions.size() && drawn < choice.number; ++i, ++turn) {
      std::optional<Puzzle> puzzle =
          choice.date ? maker.for_day(positions[i], size()) : maker.for_seed(turn);
      if (!puzzle && choice.date) return drawn;
      if (!puzzle || ++made <= choice.skip) continue;
      if (choice.date) puzzle->date = day(turn);
      take(*puzzle);
      ++drawn;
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
