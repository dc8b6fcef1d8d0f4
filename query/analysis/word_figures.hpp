#pragma once

#include <optional>
#include <span>

#include <ladder/index.hpp>
#include <ladder/measures.hpp>

#include "query/analysis/nearest_words.hpp"
#include "query/analysis/reach.hpp"
#include "query/search/plain_bfs.hpp"
#include "query/search/subject.hpp"

namespace ladder {

/// Works out one word's measures. It holds one thread's buffers, and refers to its arguments.
class WordFigures {
 public:
  /// `reaches` is empty, or has by id those that are known already.
  WordFigures(const Index& index, std::span<const Reach> reaches)
      : index_{&index}, reaches_{reaches} {}

  Measures measure(const Subject& subject, const NearestWords& nearest);

 private:
  Reach reach(const Subject& subject);

  const Index* index_;
  std::span<const Reach> reaches_;
  std::optional<PlainBfs> bfs_;
};

}  // namespace ladder
