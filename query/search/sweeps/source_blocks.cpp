#include "query/search/sweeps/source_blocks.hpp"

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

/// The components, with small ones joined so that they fill a block together.
std::vector<Component> pack(std::span<const Component> components) {
  std::vector<Component> ranges;
  for (const Component& component : components) {
    if (component.size < 2) continue;
    if (!ranges.empty() && ranges.back().first + ranges.back().size == component.first &&
        ranges.back().size + component.size <= SourceSet::capacity) {
      ranges.back().size += component.size;
    } else {
      ranges.push_back(component);
    }
  }
  return ranges;
}

}  // namespace

std::vector<SourceBlock> source_blocks(std::span<const Component> components,
                                       const std::function<bool(WordId)>& is_source) {
  std::vector<SourceBlock> blocks;
  for (const Component& range : pack(components)) {
    for (WordId word = range.first; range.contains(word); ++word) {
      check_cancelled(word);
      if (!is_source(word)) continue;
      if (blocks.empty() || blocks.back().range != range ||
          blocks.back().sources.size() == SourceSet::capacity) {
        blocks.push_back({range, {}});
      }
      blocks.back().sources.push_back(word);
    }
  }
  return blocks;
}

}  // namespace ladder
