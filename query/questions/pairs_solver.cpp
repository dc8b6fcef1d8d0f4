#include "query/questions/pairs_solver.hpp"

namespace ladder {
namespace {

/// Bounds the memory that a group takes, however many pairs there are.
constexpr std::size_t most_walks = 256;

}  // namespace

std::span<const LadderView> PairsSolver::solve(std::span<const WordPair> pairs, EndReader& reader) {
  reader.begin_question();
  jobs_.resize(pairs.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    jobs_[i].from = reader.read(pairs[i].from);
    jobs_[i].to = reader.read(pairs[i].to);
  }

  path_.clear();
  group_.clear();
  walking_.clear();
  const bool is_plain = route_.is_plain();
  for (Job& job : jobs_) {
    const Place place = is_plain && job.to.listed() ? index_.components().of(job.to.id) : Place{};
    if (place.has_table() && place.contains(job.from.id) && job.from.id != job.to.id) {
      group_.add(place, job.from.id, job.to.id);
      walking_.push_back(&job);
      if (walking_.size() == most_walks) finish_group();
    } else {
      solve_alone(job);
    }
  }
  finish_group();

  ladders_.resize(jobs_.size());
  for (std::size_t i = 0; i < jobs_.size(); ++i) {
    const auto& [from, to, reason, second, length] = jobs_[i];
    ladders_[i] = reason == Reason::none
                      ? LadderView{index_, from.text, to.text, path_.data() + second, length}
                      : LadderView{from.text, to.text, reason};
  }
  return ladders_;
}

void PairsSolver::solve_alone(Job& job) {
  const std::size_t start = path_.size();
  job.reason = solver_.append_best(job.from, job.to, path_);
  job.second = start + 1;
  job.length = path_.size() - start;
}

void PairsSolver::finish_group() {
  group_.run();
  for (std::size_t nth = 0; nth < walking_.size(); ++nth) {
    Job& job = *walking_[nth];
    const std::span<const WordId> steps = group_.steps(nth);
    job.reason = Reason::none;
    job.second = path_.size();
    job.length = steps.size() + 1;
    path_.insert(path_.end(), steps.begin(), steps.end());
    if (steps.empty()) solve_alone(job);
  }
  group_.clear();
  walking_.clear();
}

}  // namespace ladder
