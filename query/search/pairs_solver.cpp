#include "query/search/pairs_solver.hpp"

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

/// Bounds the memory that a group takes, however many pairs there are.
constexpr std::size_t most_walks = 256;

}  // namespace

std::span<const LadderView> PairsSolver::solve(std::span<const WordPair> pairs, EndReader& reader) {
  reader.begin_question();
  ends_.resize(pairs.size());
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    check_cancelled(pair);
    ends_[pair].first = reader.read(pairs[pair].from);
    ends_[pair].second = reader.read(pairs[pair].to);
  }

  ladders_.resize(pairs.size());
  path_.clear();
  kept_.clear();
  group_.clear();
  walking_.clear();
  const bool is_plain = route_.is_plain();
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    check_cancelled(pair);
    const auto& [from, to] = ends_[pair];
    const Place place = is_plain && to.listed() ? index_.components().of(to.id) : Place{};
    if (place.has_table() && place.contains(from.id) && from.id != to.id) {
      if (walking_.size() == most_walks) finish_group(false);
      group_.add(place, from.id, to.id);
      walking_.push_back(pair);
    } else {
      solve_alone(pair);
    }
  }
  finish_group(true);
  for (const Kept& kept : kept_) set_ladder(kept.pair, path_.data() + kept.second, kept.length);
  return ladders_;
}

void PairsSolver::solve_alone(std::size_t pair) {
  const auto& [from, to] = ends_[pair];
  check_cancelled();
  const std::size_t start = path_.size();
  const Reason reason = solver_.append_best(from, to, path_);
  if (reason == Reason::none) {
    kept_.push_back({pair, start + 1, path_.size() - start});
  } else {
    ladders_[pair] = Internals::no_ladder(from.text, to.text, reason);
  }
}

/// The ladders of the last group stay where they are. The others must make way for the next.
void PairsSolver::finish_group(bool is_last) {
  group_.run();
  for (std::size_t nth = 0; nth < walking_.size(); ++nth) {
    const std::span<const WordId> steps = group_.steps(nth);
    if (steps.empty()) {
      solve_alone(walking_[nth]);
    } else if (is_last) {
      set_ladder(walking_[nth], steps.data(), steps.size() + 1);
    } else {
      kept_.push_back({walking_[nth], path_.size(), steps.size() + 1});
      path_.insert(path_.end(), steps.begin(), steps.end());
    }
  }
  group_.clear();
  walking_.clear();
}

void PairsSolver::set_ladder(std::size_t pair, const WordId* second, std::size_t length) {
  ladders_[pair] =
      Internals::ladder(index_, ends_[pair].first.text, ends_[pair].second.text, second, length);
}

}  // namespace ladder
