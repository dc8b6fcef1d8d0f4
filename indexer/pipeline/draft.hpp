#pragma once

// An index under construction, and the stages that fill it in. indexer.cpp runs them in this order.

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/indexer.hpp>

#include "common/format/layout.hpp"
#include "common/graph/graph.hpp"
#include "common/os/parallel.hpp"
#include "indexer/pipeline/edge_groups.hpp"

namespace ladder {

struct Draft {
  const WordList& words;
  const BuildOptions& options;
  unsigned threads;

  std::vector<std::uint32_t> positions{};        ///< Each id's position in `words`.
  std::vector<std::uint32_t> component_sizes{};  ///< In the order of the ids: descending.
  BuildSummary summary{};
  layout::Contents contents{};
  std::vector<std::shared_ptr<void>> arrays{};  ///< Own what `contents` points to.

  /// Keeps a vector or a string for as long as the draft lives.
  template <class Array>
  const Array& keep(Array items) {
    return *static_cast<Array*>(
        arrays.emplace_back(std::make_shared<Array>(std::move(items))).get());
  }

  /// The "starts" and "edges" sections, once they are saved.
  [[nodiscard]] Graph graph() const {
    return {contents.neighbor_starts.items, contents.neighbors.items};
  }

  [[nodiscard]] Workers workers(std::string_view task) const {
    return {threads, options.progress, task};
  }
};

/// Takes the bytes of a file, in order. It may throw.
using ByteSink = std::function<void(std::string_view bytes)>;

/// Finds every pair of words that one of the moves joins, and adds the alphabet.
EdgeGroups find_edges(Draft& draft);

/// Numbers the words by component, then alphabetically. Returns the id of each position.
std::vector<WordId> number_words(Draft& draft, const EdgeGroups& groups);

/// Builds the boost::adjacency_list, and saves it as the "starts" and "edges" sections.
void add_graph(Draft& draft, const EdgeGroups& groups, const std::vector<WordId>& ids);

/// The rules, the text of the words, their letters and their anagrams.
void add_words(Draft& draft);

/// These add nothing where the lists say nothing.
void add_ranks(Draft& draft);
void add_roles(Draft& draft);
void add_definitions(Draft& draft);

/// Gives distance tables to the largest components that fit BuildOptions::max_table_bytes.
void add_tables(Draft& draft);

/// Gives next hops to as many of those components, in order, as fit in the rest of that budget.
void add_hops(Draft& draft);

/// Gives hub labels to the largest components without a table where they pay, and fit
/// BuildOptions::max_label_bytes. With no budget, it only reports where they might pay.
void add_labels(Draft& draft);

/// Saves the header, the directory and the sections, and returns the size of the file.
std::uint64_t save_index(layout::Contents& contents, const ByteSink& sink);

}  // namespace ladder
