#include "query/search/engines/label_walks.hpp"

#include <array>
#include <optional>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

constexpr std::size_t lane_count = 4;

/// A walk under way.
struct LabelLane {
  std::optional<LabelEngine> engine;
  LabelWalks::Walk* walk = nullptr;
};

}  // namespace

LabelEngine LabelWalks::engine_for(std::span<const Walk> walks, std::size_t nth) {
  constexpr std::size_t ahead = 2;
  if (nth % 64 == 63) check_cancelled();
  if (nth + ahead < walks.size()) {
    index_.labels().prefetch(walks[nth + ahead].to);
    index_.labels().prefetch(walks[nth + ahead].from);
  }
  return {index_.graph(), index_.labels(), walks[nth].component, walks[nth].to, pool_};
}

void LabelWalks::measure(std::span<Walk> walks) {
  for (std::size_t nth = 0; nth < walks.size(); ++nth) {
    const std::uint32_t steps = engine_for(walks, nth).steps(walks[nth].from);
    walks[nth].length = steps == 0 ? 0 : steps + 1;
  }
}

void LabelWalks::run(std::span<Walk> walks, Path& path) {
  std::array<LabelLane, lane_count> lanes;
  for (std::size_t begun = 0, ended = 0; ended < walks.size();) {
    for (auto& [engine, walk] : lanes) {
      if (!engine) {
        if (begun == walks.size()) continue;
        walk = &walks[begun];
        engine.emplace(engine_for(walks, begun++)).stand_at(walk->from);
        walk->second = path.size();
        walk->length = engine->steps_left() + 1;
        path.resize(path.size() + engine->steps_left());
      } else if (engine->try_candidate()) {
        const WordId word = engine->word();
        if (word != no_word) path[walk->second + walk->length - 2 - engine->steps_left()] = word;
        if (word != no_word && engine->steps_left() > 0) continue;
        if (word == no_word) walk->length = 0;
        engine.reset();
        ++ended;
      }
    }
  }
}

}  // namespace ladder
