#include "query/puzzles/puzzle_search.hpp"

#include <algorithm>
#include <bit>

#include "common/os/cancel.hpp"
#include "query/index/neighbor_finder.hpp"

namespace ladder {
namespace {

constexpr std::uint64_t no_route = ~std::uint64_t{0};

/// The weight of a move in the random walk of docs/guide-puzzles.md. These are powers of two, so
/// that a product is exact, and a sum of products is the same with or without fused operations.
double move_weight(std::uint32_t edits_before, std::uint32_t edits_after) {
  if (edits_after < edits_before) return 64;
  return edits_after == edits_before ? 4 : 1;
}

/// -4 log2(chance), rounded down, using only operations that round the same on every machine.
std::uint32_t quarter_bits(double chance) {
  std::uint32_t doublings = 0;
  for (chance = std::max(chance, 0x1p-1000); chance < 0.5; chance *= 2) ++doublings;
  const double square = chance * chance;
  return 4 * doublings + std::bit_width(static_cast<std::uint32_t>(1 / (square * square))) - 1;
}

}  // namespace

PuzzleSearch::PuzzleSearch(const Index& index, const ShownWords& counted, const ShownWords& shown)
    : searcher_{index},
      index_{&Internals::data(index)},
      counted_{&counted},
      shown_{&shown},
      edits_{index_->lettering(), index.info().moves},
      queue_(index.size() + 1),
      routes_(index.size(), no_route),
      counts_(index.size()),
      positions_(index.size()) {}

bool PuzzleSearch::search(const AnyWord& anchor, const PuzzleRules& rules,
                          std::uint32_t prune_from) {
  anchor_ = anchor;
  rules_ = &rules;
  for (; reached_ > 0; --reached_) {
    routes_[queue_[reached_ - 1]] = no_route;
    counts_[queue_[reached_ - 1]] = 0;
  }
  // A route packs its steps above its rarity, so min() picks the better one without a branch.
  const auto reach = [this](std::span<const WordId> words, std::uint64_t steps,
                            std::uint32_t rarity) {
    std::size_t end = reached_;
    for (const WordId word : words) {
      queue_[end] = word;
      end += routes_[word] == no_route ? 1 : 0;
      routes_[word] = std::min(routes_[word], steps << 32 | rarity);
    }
    reached_ = end;
  };
  if (anchor.listed()) reach({&anchor.id, 1}, 0, 0);
  if (!anchor.listed()) reach(NeighborFinder{*index_}.of(anchor), 1, 0);

  bool has_pruned = false;
  for (std::size_t i = 0; i < reached_ && steps(queue_[i]) < rules.last_steps(); ++i) {
    check_cancelled(i);
    const WordId word = queue_[i];
    std::uint32_t rarity = word == anchor.id ? 0 : counted_->rarity(word);
    rarity = std::max(rarity, static_cast<std::uint32_t>(routes_[word]));
    if (rarity > rules.top.value_or(any_rank)) rarity = any_rank;
    if (rarity == any_rank && steps(word) >= prune_from) {
      has_pruned = true;
      continue;
    }
    reach(index_->graph().neighbors(word), steps(word) + 1, rarity);
    if (!rules.unique) continue;
    for (const WordId next : index_->graph().neighbors(word)) {
      if (steps(next) > steps(word)) counts_[next] = counts_[next] > 0 || counts_[word] > 1 ? 2 : 1;
    }
  }
  return has_pruned;
}

std::vector<Partner> PuzzleSearch::partners_of(const AnyWord& anchor, const PuzzleRules& rules) {
  const std::uint32_t anchor_rank = rules.to ? 0 : counted_->rank(anchor.id);
  std::vector<Partner> partners;
  furthest_ = Rule::steps;
  // The last level is the largest, and is needed in full only for `unique` or to explain a failure.
  for (const std::uint32_t prune_from : {rules.last_steps() - 1, unreached}) {
    const bool has_pruned = search(anchor, rules, rules.unique ? unreached : prune_from);
    for (const WordId word : std::span{queue_}.first(reached_)) {
      if (steps(word) < rules.steps || !counted_->may_end(word, rules)) continue;
      const auto rarity = static_cast<std::uint32_t>(routes_[word]);
      Rule rule = counts_[word] > 1 ? Rule::unique : Rule::detour;
      if (rarity == any_rank) rule = Rule::shown_words;
      furthest_ = std::max(furthest_, rule);
      if (rule != Rule::detour) continue;
      partners.push_back({word, std::max({rarity, anchor_rank, counted_->rank(word)})});
    }
    if (!has_pruned || furthest_ != Rule::steps) break;
  }
  return partners;
}

Rule PuzzleSearch::solve(WordId partner, bool starts_at_anchor, std::uint32_t top) {
  if (shown_->excludes(partner) || shown_->excludes(anchor_.id)) return Rule::shown_words;
  goal_ = starts_at_anchor ? AnyWord{index_->words()[partner], partner} : anchor_;
  edits_.set_goal(goal_.text);
  const WordId start = starts_at_anchor ? anchor_.id : partner;
  const std::uint32_t least = rules_->min_detour;
  if (least > 0 && detour(start, steps(partner)) < least) return Rule::detour;

  const std::uint32_t rarity =
      std::max(list_rungs(partner, starts_at_anchor), rules_->to ? 0 : shown_->rank(anchor_.id));
  if (rarity == any_rank || rarity > top) return Rule::shown_words;
  const std::uint32_t grade = limits_difficulty(*rules_) ? difficulty() : 0;
  if (grade < rules_->min_difficulty || grade > rules_->max_difficulty.value_or(grade)) {
    return Rule::difficulty;
  }
  choose_ladder(rarity);
  return Rule::none;
}

/// Walks back from the partner to the anchor. Returns the least rarity, without the anchor's rank.
std::uint32_t PuzzleSearch::list_rungs(WordId partner, bool starts_at_anchor) {
  const std::uint32_t par = steps(partner);
  std::uint32_t least = any_rank;
  rungs_.assign(1, {partner, starts_at_anchor ? 0 : par, shown_->rank(partner)});
  edges_read_ = 0;
  for (std::size_t position = 0; position < rungs_.size(); ++position) {
    check_cancelled(position);
    const Rung rung = rungs_[position];
    const std::uint32_t level = steps(rung.word) - 1;
    const std::uint32_t steps_left = starts_at_anchor ? par - level : level;
    edges_read_ += index_->graph().neighbors(rung.word).size();
    if (level == 0) least = std::min(least, rung.rarity);
    for (const WordId word : index_->graph().neighbors(rung.word)) {
      if (level == 0 || steps(word) != level || !shown_->is_known(word)) continue;
      if (rung_at(word, steps_left) == nullptr) {
        positions_[word] = static_cast<std::uint32_t>(rungs_.size());
        rungs_.push_back({word, steps_left});
      }
      std::uint32_t& rarity = rungs_[positions_[word]].rarity;
      rarity = std::min(rarity, std::max(rung.rarity, shown_->rarity(word)));
    }
  }
  if (starts_at_anchor) rungs_.push_back({anchor_.id, par});
  if (!starts_at_anchor) std::ranges::reverse(rungs_);
  for (std::uint32_t position = 0; position < rungs_.size(); ++position)
    positions_[rungs_[position].word] = position;
  return least;
}

/// Picks the ladder within `rarity` that has the least sum of ranks. Ties go alphabetically.
void PuzzleSearch::choose_ladder(std::uint32_t rarity) {
  for (Rung& rung : rungs_) {
    if (rung.steps_left <= 1) continue;
    rung.rank_sum = no_route / 2;
    for (const WordId word : index_->graph().neighbors(rung.word)) {
      const Rung* const next = rung_at(word, rung.steps_left - 1);
      if (next == nullptr || shown_->rarity(word) > rarity) continue;
      const std::uint64_t sum = next->rank_sum + shown_->rank(word);
      if (sum < rung.rank_sum) rung.next = word;
      rung.rank_sum = std::min(rung.rank_sum, sum);
    }
  }
  ladder_.clear();
  for (WordId word = rungs_.back().word; word != no_word; word = rungs_[positions_[word]].next) {
    ladder_.push_back(word);
  }
  ladder_.push_back(goal_.id);
}

std::uint32_t PuzzleSearch::difficulty() {
  for (Rung& rung : rungs_) {
    check_cancelled();
    if (rung.steps_left <= 1) continue;
    const std::uint32_t edits = edits_to_goal(rung.word);
    double to_par = 0;
    double in_all = 0;
    for (const WordId word : index_->graph().neighbors(rung.word)) {
      if (!shown_->is_known(word)) continue;
      const double weight = move_weight(edits, edits_to_goal(word));
      in_all += weight;
      if (const Rung* next = rung_at(word, rung.steps_left - 1)) to_par += weight * next->chance;
    }
    rung.chance = to_par / std::max(in_all, 1.0);
  }
  return quarter_bits(rungs_.back().chance);
}

std::uint32_t PuzzleSearch::detour(WordId start, std::uint32_t steps) {
  return steps - std::min(steps, edits_to_goal(start));
}

std::uint32_t PuzzleSearch::edits_to_goal(WordId word) {
  const std::string_view text = index_->words()[word];
  if (index_->lettering().is_plain() && index_->info().moves == Moves{}) {
    if (const auto distance = ascii_hamming(text, goal_.text)) return *distance;
  }
  return edits_.from(text);
}

Puzzle PuzzleSearch::puzzle(std::span<const WordId> ladder) {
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

PuzzleSearch::Rung* PuzzleSearch::rung_at(WordId word, std::uint32_t steps_left) {
  if (positions_[word] >= rungs_.size()) return nullptr;
  Rung& rung = rungs_[positions_[word]];
  return rung.word == word && rung.steps_left == steps_left ? &rung : nullptr;
}

}  // namespace ladder
