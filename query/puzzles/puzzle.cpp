#include <ladder/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include <ladder/searcher.hpp>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"
#include "query/puzzles/partners.hpp"
#include "query/puzzles/puzzle_bands.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

constexpr Date first_day = std::chrono::year{0} / 1 / 1;
constexpr Date last_day = std::chrono::year{9999} / 12 / 31;

/// The day of a pool's first puzzle, and the key of the one shuffle that all days share.
constexpr Date epoch = std::chrono::year{2027} / 1 / 1;
constexpr std::uint64_t daily_key = 0x6461696C79;

void require(bool condition, const char* message) {
  if (!condition) throw Error{ErrorCode::invalid_argument, message};
}

PuzzleRules checked(const Index& index, PuzzleRules rules) {
  require(rules.steps > 0, "A puzzle needs at least one step. Ask for 1 or more.");
  require(rules.letters != 0U, "A puzzle's words need at least one letter. Ask for 1 or more.");
  require(rules.top != 0U, "No word has a rank of 0. Give a top of 1 or more.");
  if (rules.top) static_cast<void>(Internals::data(index).ranks("A puzzle of common words"));
  if (rules.to) rules.to = index.normalize(*rules.to);
  require(rules.to != "", "The word for the puzzles to end at is empty. Give a word.");
  return rules;
}

void check(const PuzzleChoice& choice) {
  require(choice.number > 0, "The number of puzzles is 0. Ask for 1 or more.");
  if (!choice.date) return;
  require(!choice.seed, "A seed and a date each choose the puzzles. Give only one of them.");
  require(*choice.date >= first_day && *choice.date <= last_day &&
              choice.number - 1 <= static_cast<std::uint64_t>((last_day - *choice.date).count()),
          "Puzzles have dates from 0000-01-01 to 9999-12-31. Ask for days between those.");
}

/// Days go around the pool in a circle. Those after the epoch take the even positions, and those
/// before it the odd ones, so that the commonest puzzles lie on both sides of it.
std::uint64_t position_of(Date date, std::uint64_t pool_size) {
  const auto size = static_cast<std::int64_t>(pool_size);
  const std::int64_t day = ((date - epoch).count() % size + size) % size;
  return static_cast<std::uint64_t>(2 * day < size ? 2 * day : 2 * (size - day) - 1);
}

/// Turns places in a pool into puzzles. It holds one thread's buffers.
class PuzzleMaker {
 public:
  PuzzleMaker(const Index& index, const PuzzleRules& rules)
      : rules_{&rules}, finder_{index, rules}, searcher_{index} {}

  /// The puzzle at `position` when each band is shuffled by `key`.
  Puzzle make(std::span<const Band> bands, std::uint64_t position, std::uint64_t key) {
    check_cancelled();
    std::size_t band = 0;
    while (position >= bands[band].size()) position -= bands[band++].size();
    const std::uint64_t band_key = mix(key, band);
    const std::uint64_t place = shuffled(position, bands[band].size(), band_key);
    const auto [anchor, partner] = pair_at(bands[band], place);

    const std::string_view other = index().word(partner.word);
    const bool ends_at_anchor = rules_->to || mix(~band_key, place) % 2 == 0;
    return ends_at_anchor ? solve(other, anchor.text, partner.rarity)
                          : solve(anchor.text, other, partner.rarity);
  }

 private:
  [[nodiscard]] const Index& index() const { return searcher_.index(); }

  std::pair<AnyWord, Partner> pair_at(const Band& band, std::uint64_t place) {
    const auto start = std::ranges::upper_bound(band.starts, place) - 1;
    const WordId id = band.anchors[start - band.starts.begin()];
    const AnyWord anchor{rules_->to ? std::string_view{*rules_->to} : index().word(id), id};

    std::uint64_t to_skip = place - *start;
    for (const Partner& partner : finder_.partners_of(anchor)) {
      if (!rules_->to && partner.word < id) continue;
      if (partner.rarity < band.least_rarity || partner.rarity > band.most_rarity) continue;
      if (to_skip-- == 0) return {anchor, partner};
    }
    throw Error{ErrorCode::damaged_index,
                "The index has an edge that goes only one way. Build it again with ladder-index."};
  }

  Puzzle solve(std::string_view from, std::string_view to, std::uint32_t rarity) {
    Puzzle puzzle;
    searcher_.set_options({});
    puzzle.count = searcher_.count(from, to);
    if (index().info().has_ranks) {
      searcher_.set_options({.top = std::max(rarity, 1U), .prefer = Prefer::common});
      const std::optional<WordId> end = index().find(to);
      puzzle.rarest_rank = std::max(rarity, end ? index().rank(*end).value_or(0) : 0);
    }
    puzzle.ladder = searcher_.shortest(from, to).words();
    if (puzzle.ladder.size() != std::size_t{rules_->steps} + 1) {
      throw Error{ErrorCode::damaged_index,
                  "The parts of the index disagree. Build it again with ladder-index."};
    }
    return puzzle;
  }

  const PuzzleRules* rules_;
  PartnerFinder finder_;
  Searcher searcher_;
};

}  // namespace

struct PuzzlePool::Data {
  Index index;
  PuzzleRules rules;
  std::vector<Band> bands;
};

PuzzlePool::PuzzlePool(const Index& index, const PuzzleRules& rules, const WorkOptions& work) {
  Data data{index, checked(index, rules), {}};
  const std::string to = data.rules.to.value_or("");
  data.bands = count_bands(index, data.rules, {to, Internals::data(index).words().find(to)}, work);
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
  PuzzleMaker maker{data_->index, data_->rules};

  if (choice.date) {
    for (std::uint64_t day = 0; day < choice.number; ++day) {
      const Date date = *choice.date + std::chrono::days{day};
      Puzzle puzzle = maker.make(data_->bands, position_of(date, size()), daily_key);
      puzzle.date = date;
      take(puzzle);
    }
    return choice.number;
  }
  const std::uint64_t number = std::min(choice.number, size());
  for (std::uint64_t position = 0; position < number; ++position) {
    take(maker.make(data_->bands, position, mix(0, choice.seed.value_or(0))));
  }
  return number;
}

std::vector<Puzzle> PuzzlePool::draw(const PuzzleChoice& choice) const {
  std::vector<Puzzle> puzzles;
  draw(choice, [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  return puzzles;
}

}  // namespace ladder
