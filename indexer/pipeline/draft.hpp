#pragma once

// An index under construction, and the stages that fill it in. indexer.cpp runs them in this order.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/indexer.hpp>

#include "common/format/layout.hpp"
#include "common/graph/graph.hpp"
#include "common/os/parallel.hpp"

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

/// Edges, stored as groups of words that are all one step apart: bat, cat, hat. The exception is
/// words in the same *part* of a group, such as homophones. No edge is in two groups. Memory is
/// linear in the number of letters, not of edges, so the edges are counted before any is stored.
class EdgeGroups {
 public:
  struct Member {
    std::uint32_t part;
    std::uint32_t position;  ///< In the word list.
  };

  /// Sorts `members` by part, and keeps them if they make an edge.
  void add(std::span<Member> members) {
    std::ranges::sort(members, {}, &Member::part);
    if (members.empty() || members.front().part == members.back().part) return;
    for (std::size_t i = 1, earlier = 0; i < members.size(); ++i) {
      if (members[i].part != members[i - 1].part) earlier = i;
      edges_ += earlier;
    }
    members_.insert(members_.end(), members.begin(), members.end());
    sizes_.push_back(static_cast<std::uint32_t>(members.size()));
  }

  void add(const EdgeGroups& others) {
    members_.insert(members_.end(), others.members_.begin(), others.members_.end());
    sizes_.insert(sizes_.end(), others.sizes_.begin(), others.sizes_.end());
    edges_ += others.edges_;
  }

  [[nodiscard]] std::uint64_t edges() const { return edges_; }

  template <class Visit>
  void for_each(Visit visit) const {
    const Member* first = members_.data();
    for (const std::uint32_t size : sizes_)
      visit(std::span{std::exchange(first, first + size), size});
  }

 private:
  std::vector<Member> members_;
  std::vector<std::uint32_t> sizes_;
  std::uint64_t edges_ = 0;
};

/// Finds every pair of words that one of the moves joins, and adds the alphabet.
EdgeGroups find_edges(Draft& draft);

/// Numbers the words by component, then alphabetically. Returns the id of each position.
std::vector<WordId> number_words(Draft& draft, const EdgeGroups& groups);

/// Builds the boost::adjacency_list, and saves it as the "starts" and "edges" sections.
void add_graph(Draft& draft, const EdgeGroups& groups, const std::vector<WordId>& ids);

/// The rules, and each word's text, letters and anagrams, and any rank, roles and definition.
void add_words(Draft& draft);

/// Gives distance tables to the largest components that fit BuildOptions::max_table_bytes.
void add_tables(Draft& draft);

/// Gives next hops to the largest of those components that fit in the rest of that budget.
void add_hops(Draft& draft);

/// Gives hub labels to the largest components without a table where they beat a search and fit
/// BuildOptions::max_label_bytes. With no budget, it only reports where they might help.
void add_labels(Draft& draft);

}  // namespace ladder
