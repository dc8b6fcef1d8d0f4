#include <ladder/puzzle.hpp>

#include <algorithm>
#include <cstddef>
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

  /// Nothing if it cannot be shown without a sensitive word, or one rarer than its band's.
  std::optional<Puzzle> make(std::size_t position, std::uint64_t offset) {
    check_cancelled();
    const Band& band = bands_[position];
    const std::uint64_t band_key = mix(key_, position);
    const std::uint64_t place = shuffled(offset, band.size(), band_key);
    const auto start = std::ranges::upper_bound(band.starts, place) - 1;
    std::uint64_t to_skip = place - *start;
    for (const Partner& partner : search_->partners_of(band.anchors[start - band.starts.begin()])) {
      if (partner.rarity < band.least_rarity || partner.rarity > band.most_rarity) continue;
      if (to_skip-- > 0) continue;
      return search_->puzzle(partner.word, mix(~band_key, place) % 2 != 0, band.most_rarity);
    }
    throw Error{ErrorCode::damaged_index,
                "The index has an edge that goes only one way. Build it again with ladder-index."};
  }

  AnchorSearch* search_;
  std::span<const Band> bands_;
  std::uint64_t key_;
  std::vector<std::uint64_t> lent_;  // For each band, how many of its last puzzles have been tried.
};

}  // namespace

struct PuzzlePool::Data {
  Index index;
  PuzzleRules rules;
  ShownWords shown;
  bool has_stand_ins = false;  // The pool counts puzzles that cannot be shown, and replaces them.
  ShownWords counted{};
  std::vector<Band> bands{};
};

PuzzlePool::PuzzlePool(const Index& index, const PuzzleRules& rules, const WorkOptions& work) {
  Data data{index, checked_rules(index, rules), ShownWords{index, rules.avoid}};
  // A list of sensitive words alone leaves a pool as it is, so that adding one changes only the
  // puzzles that would show such a word.
  data.has_stand_ins = data.shown.bars_some() && !index.info().has_answers && rules.avoid.empty() &&
                       !limits_grades(rules);
  if (!data.has_stand_ins) data.counted = data.shown;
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

  std::uint64_t drawn = 0;
  for (; choice.date && drawn < choice.number; ++drawn) {
    const Date date = *choice.date + std::chrono::days{drawn};
    std::optional<Puzzle> puzzle = maker.for_day(position_of(date, size()), size());
    if (!puzzle) return drawn;
    puzzle->date = date;
    take(*puzzle);
  }
  // A stand-in depends on those before it, so only a pool with none can jump ahead.
  std::uint64_t position = data_->has_stand_ins ? 0 : choice.skip;
  for (std::uint64_t made = position; drawn < choice.number && position < size(); ++position) {
    const std::optional<Puzzle> puzzle = maker.for_seed(position);
    if (!puzzle || made++ < choice.skip) continue;
    take(*puzzle);
    ++drawn;
  }
  return drawn;
}

std::vector<Puzzle> PuzzlePool::draw(const PuzzleChoice& choice) const {
  std::vector<Puzzle> puzzles;
  draw(choice, [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  return puzzles;
}

}  // namespace ladder
