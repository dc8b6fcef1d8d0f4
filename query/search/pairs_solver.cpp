#include "query/search/pairs_solver.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/os/cancel.hpp"
#include "query/search/engines/choice.hpp"
#include "query/search/ladder_store.hpp"

namespace ladder {

std::span<const LadderView> PairsSolver::solve(std::span<const WordPair> pairs, EndReader& reader,
                                               bool with_words) {
  with_words_ = with_words;
  reader.begin_question();
  ladders_.resize(pairs.size());
  path_.clear();
  kept_.clear();
  group_.clear();
  walking_.clear();
  labelled_.clear();
  const bool is_plain = route_.is_plain();
  const bool is_unfiltered = route_.filter.allows_all();
  const WordTable words = index_.words();
  std::array<std::uint64_t, 128> hashes{};
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const std::size_t nth = 2 * pair % hashes.size();
    if (nth == 0) {
      if (pair > 0) check_cancelled();
      std::uint64_t* hash = hashes.data();
      for (const WordPair& soon :
           pairs.subspan(pair, std::min(hashes.size() / 2, pairs.size() - pair))) {
        *hash++ = words.prepare(soon.from);
        *hash++ = words.prepare(soon.to);
      }
    }
    const AnyWord from = reader.read(pairs[pair].from, hashes[nth]);
    const AnyWord to = reader.read(pairs[pair].to, hashes[nth + 1]);
    LadderStore::set_ends(ladders_[pair], from.text, to.text, Reason::none);
    const Place place = is_plain && to.listed() ? index_.components().of(to.id) : Place{};
    // A group takes only plain ladders between two words of one component.
    const EngineKind engine = place.contains(from.id) && from.id != to.id
                                  ? choose_engine(index_, place, route_.cost, route_.filter, true)
                                  : EngineKind::search;
    if (engine == EngineKind::table) {
      if (walking_.size() == WalkGroup::capacity) finish_group(false);
      group_.add(place, from.id, to.id);
      walking_.push_back(pair);
    } else if (engine == EngineKind::labels && is_unfiltered) {
      labelled_.push_back({pair, place, from.id, to.id});
    } else {
      solve_alone(pair, from, to);
    }
  }
  finish_group(true);
  walk_together(index_, labelled_, with_words ? &path_ : nullptr, label_buffers_);
  for (const LabelWalk& walk : labelled_) {
    index_.file().expect(walk.length > 0, "its labels disagree with its edges");
    kept_.push_back({walk.pair, walk.second, walk.length});
  }
  for (const auto& [pair, second, length] : kept_) {
    LadderStore::set_words(ladders_[pair], index_, path_.data() + second, length);
  }
  return ladders_;
}

void PairsSolver::solve_alone(std::size_t pair, const AnyWord& from, const AnyWord& to) {
  if (pair > 0) check_cancelled();
  const std::size_t start = path_.size();
  std::size_t length = 0;
  const Reason reason =
      with_words_ ? solver_.append_best(from, to, path_) : solver_.find_length(from, to, length);
  if (reason != Reason::none)
    return LadderStore::set_ends(ladders_[pair], from.text, to.text, reason);
  kept_.push_back(with_words_ ? Kept{pair, start + 1, path_.size() - start}
                              : Kept{pair, 0, length});
}

/// The ladders of the last group stay where they are. The others must make way for the next.
void PairsSolver::finish_group(bool is_last) {
  group_.run();
  const bool is_filtered = !route_.filter.allows_all();
  const auto is_allowed = [this](WordId word) { return route_.filter.allows(word); };
  for (std::size_t nth = 0; nth < walking_.size(); ++nth) {
    const std::span<const WordId> steps = group_.steps(nth);
    if (steps.empty() || (is_filtered && !std::ranges::all_of(steps, is_allowed))) {
      const std::string_view from = ladders_[walking_[nth]].from();
      const std::string_view to = ladders_[walking_[nth]].to();
      solve_alone(walking_[nth], {from, index_.words().find(from)}, {to, index_.words().find(to)});
    } else if (is_last) {
      LadderStore::set_words(ladders_[walking_[nth]], index_, steps.data(), steps.size() + 1);
    } else {
      kept_.push_back({walking_[nth], path_.size(), steps.size() + 1});
      path_.insert(path_.end(), steps.begin(), steps.end());
    }
  }
  group_.clear();
  walking_.clear();
}

}  // namespace ladder
