#include <ladder/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "query/index/index_data.hpp"
#include "query/puzzles/partners.hpp"
#include "query/puzzles/puzzle_bands.hpp"
#include "query/puzzles/shuffle.hpp"
#include "query/puzzles/solutions.hpp"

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

/// A list of sensitive words alone leaves a pool as it is, so that adding one changes only the
/// puzzles that would show such a word.
Cast cast_of_pool(const Index& index) { return index.info().has_answers ? Cast{index} : Cast{}; }

/// Turns positions in a pool into puzzles, when each band is shuffled by a key. It holds one
/// thread's buffers, and refers to its arguments.
class PuzzleMaker {
 public:
  PuzzleMaker(const Index& index, const PuzzleRules& rules, std::span<const Band> bands,
              std::uint64_t key)
      : index_{&index},
        rules_{&rules},
        bands_{bands},
        key_{key},
        lent_(bands.size()),
        finder_{index, cast_of_pool(index)},
        solutions_{index} {}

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
  std::optional<Puzzle> make(std::size_t band, std::uint64_t offset) {
    check_cancelled();
    const std::uint64_t band_key = mix(key_, band);
    const std::uint64_t place = shuffled(offset, bands_[band].size(), band_key);
    auto [goal, start] = pair_at(bands_[band], place);
    if (!rules_->to && mix(~band_key, place) % 2 != 0) std::swap(start, goal);
    if (!solutions_.find(finder_.search(), start.id, goal, rules_->to.has_value(),
                         bands_[band].most_rarity)) {
      return std::nullopt;
    }
    return solutions_.puzzle();
  }

  /// The anchor, and then its partner.
  std::pair<AnyWord, AnyWord> pair_at(const Band& band, std::uint64_t place) {
    const auto start = std::ranges::upper_bound(band.starts, place) - 1;
    const WordId id = band.anchors[start - band.starts.begin()];
    const AnyWord anchor{rules_->to ? std::string_view{*rules_->to} : index_->word(id), id};

    std::uint64_t to_skip = place - *start;
    for (const Partner& partner : finder_.partners_of(anchor, *rules_)) {
      if (!rules_->to && partner.word < id) continue;
      if (partner.rarity < band.least_rarity || partner.rarity > band.most_rarity) continue;
      if (to_skip-- == 0) return {anchor, {index_->word(partner.word), partner.word}};
    }
    throw Error{ErrorCode::damaged_index,
                "The index has an edge that goes only one way. Build it again with ladder-index."};
  }

  const Index* index_;
  const PuzzleRules* rules_;
  std::span<const Band> bands_;
  std::uint64_t key_;
  std::vector<std::uint64_t> lent_;  // For each band, how many of its last puzzles have been tried.
  PartnerFinder finder_;
  Solutions solutions_;
};

}  // namespace

struct PuzzlePool::Data {
  Index index;
  PuzzleRules rules;
  std::vector<Band> bands;
};

PuzzlePool::PuzzlePool(const Index& index, const PuzzleRules& rules, const WorkOptions& work) {
  Data data{index, checked_rules(index, rules), {}};
  const std::string text = data.rules.to.value_or("");
  const AnyWord to{text, Internals::data(index).words().find(text)};
  if (!Cast{index}.is_sensitive(to.id)) {
    data.bands = count_bands(index, data.rules, cast_of_pool(index), to, work);
  }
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
  PuzzleMaker maker{data_->index, data_->rules, data_->bands,
                    choice.date ? daily_key : mix(0, choice.seed.value_or(0))};

  std::uint64_t drawn = 0;
  for (; choice.date && drawn < choice.number; ++drawn) {
    const Date date = *choice.date + std::chrono::days{drawn};
    std::optional<Puzzle> puzzle = maker.for_day(position_of(date, size()), size());
    if (!puzzle) return drawn;
    puzzle->date = date;
    take(*puzzle);
  }
  for (std::uint64_t position = 0; drawn < choice.number && position < size(); ++position) {
    const std::optional<Puzzle> puzzle = maker.for_seed(position);
    if (!puzzle) continue;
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

Puzzle grade_pair(const Index& index, std::string_view from, std::string_view to) {
  const std::string failure = "No puzzle goes from " + quote(from) + " to " + quote(to) + ": ";
  const auto end_of = [&](std::string_view word) {
    const std::optional<WordId> id = index.find(word);
    if (id && !index.roles(*id).sensitive) return *id;
    throw Error{
        ErrorCode::invalid_argument,
        failure + quote(word) + (id ? " is a sensitive word." : " is not in the dictionary.")};
  };
  const WordId start = end_of(from);
  const WordId goal = end_of(to);
  require(start != goal, (failure + "they are one word.").c_str());
  require(index.component(start).contains(goal), (failure + "no ladder joins them.").c_str());

  PlainBfs search{Internals::data(index).graph()};
  search.run(goal);
  Solutions solutions{index};
  if (search.steps(start) != PlainBfs::unreached &&
      solutions.find(search, start, {index.word(goal), goal}, false, any_rank)) {
    return solutions.puzzle();
  }
  Searcher searcher{index};
  if (index.info().has_ranks) searcher.set_options({.prefer = Prefer::common});
  std::string ladder;
  for (const std::string& word : searcher.shortest(from, to).words()) ladder += ' ' + word;
  throw Error{ErrorCode::invalid_argument,
              failure +
                  "every shortest ladder has a word that is sensitive or not familiar, as in" +
                  printable(ladder) + ". Choose another pair."};
}

}  // namespace ladder
