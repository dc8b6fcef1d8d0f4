#include "query/puzzles/solutions.hpp"

#include <algorithm>
#include <cstddef>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

/// How much a move tempts the walker of docs/guide-puzzles.md. These are powers of two, so that a
/// product is exact, and a sum of products is the same with or without fused operations.
double appeal(std::uint32_t edits_before, std::uint32_t edits_after) {
  if (edits_after < edits_before) return 64;
  return edits_after == edits_before ? 4 : 1;
}

/// -4 log2(chance), rounded down, by operations that every machine rounds alike.
std::uint32_t quarter_bits(double chance) {
  std::uint32_t quarters = 0;
  chance = std::max(chance, 0x1p-1000);
  while (chance <= 0.5) {
    chance *= 2;
    quarters += 4;
  }
  const double square = chance * chance;
  double rest = square * square;
  while (rest <= 0.5) {
    rest *= 2;
    ++quarters;
  }
  return quarters;
}

}  // namespace

Solutions::Solutions(const Index& index, const ShownWords& shown)
    : searcher_{index},
      index_{&Internals::data(index)},
      shown_{&shown},
      edits_{index_->lettering(), index.info().moves},
      places_(index.size()),
      unranked_(index.info().has_ranks ? 0 : index.size()) {}

Rule Solutions::solve(const PlainBfs& search, WordId start, const AnyWord& goal,
                      const PuzzleRules& rules, std::uint32_t top) {
  if (shown_->bars(start) || shown_->bars(goal.id)) return Rule::shown_words;
  goal_ = goal;
  const std::uint32_t steps = search.steps(search.steps(start) == 0 ? goal.id : start);
  if (rules.min_detour > 0 && detour(start, steps) < rules.min_detour) return Rule::detour;

  gather(search, start, goal.id);
  if (rungs_.empty() || rungs_.back().word != start) return Rule::shown_words;
  const std::uint32_t rarity =
      std::max({least_rarity(), shown_->rank(start), rules.to ? 0 : shown_->rank(goal.id)});
  if (rarity == any_rank || rarity > top) return Rule::shown_words;
  if (limits_difficulty(rules)) {
    const std::uint32_t grade = difficulty();
    if (grade < rules.min_difficulty || grade > rules.max_difficulty.value_or(grade)) {
      return Rule::difficulty;
    }
  }
  choose_ladder(rarity);
  return Rule::none;
}

/// The best rank that the rarest word between the ends can have.
std::uint32_t Solutions::least_rarity() {
  for (Rung& rung : rungs_) {
    if (rung.steps_left == 1) continue;
    rung.rarity = any_rank;
    for (const WordId word : index_->graph().neighbors(rung.word)) {
      const Rung* const next = after(rung, word);
      if (next != nullptr)
        rung.rarity = std::min(rung.rarity, std::max(next->rarity, shown_->rank(word)));
    }
  }
  return rungs_.back().rarity;
}

/// Walks from the end that the search reached, back to the one that it ran from.
void Solutions::gather(const PlainBfs& search, WordId start, WordId goal) {
  const bool ran_from_start = search.steps(start) == 0;
  const WordId far_end = ran_from_start ? goal : start;
  const std::uint32_t par = search.steps(far_end);
  const auto add = [&](WordId word) {
    if (places_[word] < rungs_.size() && rungs_[places_[word]].word == word) return;
    places_[word] = static_cast<std::uint32_t>(rungs_.size());
    rungs_.push_back({word, ran_from_start ? par - search.steps(word) : search.steps(word)});
  };

  rungs_.clear();
  edges_read_ = 0;
  add(far_end);
  for (std::size_t place = 0; place < rungs_.size(); ++place) {
    check_cancelled(place);
    const WordId word = rungs_[place].word;
    edges_read_ += index_->graph().neighbors(word).size();
    for (const WordId nearer : index_->graph().neighbors(word)) {
      if (search.steps(nearer) != search.steps(word) - 1 || search.steps(word) == 0) continue;
      if (nearer == start || (nearer != goal && shown_->known().allows(nearer))) add(nearer);
    }
  }
  if (ran_from_start) {
    rungs_.erase(rungs_.begin());
  } else {
    std::reverse(rungs_.begin(), rungs_.end());
  }
  for (std::uint32_t place = 0; place < rungs_.size(); ++place) places_[rungs_[place].word] = place;
}

/// An Engine for the rungs of a rank or better. It is aimed at the goal's neighbors.
struct Solutions::Within {
  const Solutions& all;
  std::uint32_t rarity;

  [[nodiscard]] bool is_goal(WordId word) const {
    return all.rungs_[all.places_[word]].steps_left == 1;
  }
  [[nodiscard]] auto closer_than(WordId word) const {
    return [this, &rung = all.rungs_[all.places_[word]]](WordId next) {
      return all.after(rung, next) != nullptr && all.shown_->rank(next) <= rarity;
    };
  }
};

/// Of the ladders within `rarity`, that of the least sum of ranks, and then the first.
void Solutions::choose_ladder(std::uint32_t rarity) {
  const WordId start = rungs_.back().word;
  const Within engine{*this, rarity};
  layers_.start(start);
  layers_.extend(index_->graph(), engine, {}, searcher_.index().component(start), {{}, start}, {});
  ladder_.clear();
  layers_.append_commonest(unranked_.empty() ? index_->contents().ranks.items : unranked_, ladder_);
  ladder_.back() = goal_.id;
}

std::uint32_t Solutions::difficulty() {
  edits_.aim_at(goal_.text);
  for (Rung& rung : rungs_) {
    check_cancelled();
    if (rung.steps_left == 1) continue;
    const std::uint32_t edits = edits_.from(index_->words()[rung.word]);
    double to_par = 0;
    double in_all = 0;
    for (const WordId word : index_->graph().neighbors(rung.word)) {
      if (!shown_->known().allows(word)) continue;
      const double weight = appeal(edits, edits_.from(index_->words()[word]));
      in_all += weight;
      if (const Rung* const next = after(rung, word)) to_par += weight * next->chance;
    }
    rung.chance = to_par / std::max(in_all, 1.0);
  }
  return quarter_bits(rungs_.back().chance);
}

std::uint32_t Solutions::detour(WordId start, std::uint32_t steps) {
  edits_.aim_at(goal_.text);
  return steps - std::min(steps, edits_.from(index_->words()[start]));
}

Puzzle Solutions::puzzle(std::span<const WordId> ladder) {
  Puzzle puzzle;
  std::uint32_t rarest = 0;
  for (const WordId word : ladder) {
    puzzle.ladder.emplace_back(word == no_word ? goal_.text : index_->words()[word]);
    rarest = std::max(rarest, shown_->rank(word));
  }
  puzzle.shortest_steps = static_cast<std::uint32_t>(ladder.size() - 1);
  puzzle.count = searcher_.count(puzzle.ladder.front(), goal_.text);
  if (index_->info().has_ranks) puzzle.rarest_rank = rarest;
  puzzle.detour = detour(ladder.front(), puzzle.shortest_steps);
  puzzle.difficulty = difficulty();
  return puzzle;
}

const Solutions::Rung* Solutions::after(const Rung& rung, WordId word) const {
  if (places_[word] >= rungs_.size()) return nullptr;
  const Rung& found = rungs_[places_[word]];
  return found.word == word && found.steps_left + 1 == rung.steps_left ? &found : nullptr;
}

}  // namespace ladder
