#include <deque>
#include <memory>

#include <ladder/puzzle.hpp>

#include "query/bindings/c/boundary.hpp"

struct ladder_puzzle_pool {
  ladder::PuzzlePool pool;
};

struct ladder_puzzles {
  struct Entry {
    ladder_words ladder;
    std::string count;
    std::string date;
    ladder_puzzle view{};  // Points to the members above.
  };

  std::deque<Entry> entries;  // A deque moves no entry as it grows.
};

namespace ladder::c {
namespace {

PuzzleRules rules_of(const ladder_puzzle_rules& rules) {
  return {.steps = rules.steps,
          .letters = unless_zero(rules.letters),
          .to = rules.to == nullptr ? std::nullopt : std::optional<std::string>{rules.to},
          .top = unless_zero(rules.top),
          .unique = rules.unique != 0};
}

ladder_puzzles* draw(const ladder_puzzle_pool* pool, const PuzzleChoice& choice) {
  auto puzzles = std::make_unique<ladder_puzzles>();
  required(pool, "pool")->pool.draw(choice, [&](const Puzzle& puzzle) {
    ladder_puzzles::Entry& entry = puzzles->entries.emplace_back();
    entry.ladder.words = puzzle.ladder;
    entry.count = puzzle.count;
    if (puzzle.date) entry.date = format_date(*puzzle.date);
    entry.view = {.ladder = &entry.ladder,
                  .count = entry.count.c_str(),
                  .date = puzzle.date ? entry.date.c_str() : nullptr,
                  .rarest_rank = puzzle.rarest_rank.value_or(0)};
  });
  return puzzles.release();
}

}  // namespace
}  // namespace ladder::c

using ladder::c::answer;
using ladder::c::draw;
using ladder::c::required;

ladder_status ladder_puzzle_pool_new(const ladder_index* index, const ladder_puzzle_rules* rules,
                                     ladder_puzzle_pool** pool) {
  return answer(pool, [&] {
    return new ladder_puzzle_pool{{required(index, "index")->index,
                                   ladder::c::rules_of(*required(rules, "rules")),
                                   {.threads = 1}}};
  });
}

uint64_t ladder_puzzle_pool_size(const ladder_puzzle_pool* pool) {
  return pool == nullptr ? 0 : pool->pool.size();
}

void ladder_puzzle_pool_free(ladder_puzzle_pool* pool) { delete pool; }

ladder_status ladder_puzzles_by_seed(const ladder_puzzle_pool* pool, uint64_t seed, size_t number,
                                     ladder_puzzles** puzzles) {
  return answer(puzzles, [&] { return draw(pool, {.number = number, .seed = seed}); });
}

ladder_status ladder_puzzles_by_date(const ladder_puzzle_pool* pool, const char* date,
                                     size_t number, ladder_puzzles** puzzles) {
  return answer(puzzles, [&] {
    return draw(pool, {.number = number, .date = ladder::parse_date(required(date, "date"))});
  });
}

size_t ladder_puzzles_size(const ladder_puzzles* puzzles) {
  return puzzles == nullptr ? 0 : puzzles->entries.size();
}

const ladder_puzzle* ladder_puzzles_at(const ladder_puzzles* puzzles, size_t position) {
  return position < ladder_puzzles_size(puzzles) ? &puzzles->entries[position].view : nullptr;
}

void ladder_puzzles_free(ladder_puzzles* puzzles) { delete puzzles; }
