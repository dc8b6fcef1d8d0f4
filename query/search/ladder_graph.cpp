#include <ladder/ladder_graph.hpp>

#include <algorithm>
#include <utility>

#include <boost/multiprecision/cpp_int.hpp>

#include "query/search/ladder_graph_data.hpp"
#include "query/search/layer_edges.hpp"

namespace ladder {

LadderGraph::Data::Data(const Index& dictionary, const End& start, const End& end, Reason why_none,
                        const Layers& layers)
    : index{dictionary}, from{start.text}, to{end.text}, reason{why_none} {
  const IndexData& data = Internals::data(index);
  // A layer is in the order of its ids, which is not alphabetical if it spans components.
  std::vector<std::vector<std::uint32_t>> node_at(layers.size());
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    std::vector<WordId> words = layers[layer];
    data.sort_alphabetically(words);
    node_at[layer].resize(words.size());
    for (const WordId word : words) {
      node_at[layer][std::ranges::lower_bound(layers[layer], word) - layers[layer].begin()] =
          static_cast<std::uint32_t>(nodes.size());
      const std::string_view unlisted = layer == 0 ? from : to;
      nodes.push_back({word == no_word ? unlisted : data.words()[word], layer, {}});
      ids.push_back(word);
    }
  }

  std::vector<std::size_t> starts{0};
  for (std::size_t node = 0; node + 1 < nodes.size(); ++node) {
    const std::size_t layer = nodes[node].layer;
    for_each_follower(data, layers, layer, ids[node], [&](std::size_t position) {
      followers.push_back(node_at[layer + 1][position]);
    });
    std::ranges::sort(std::span{followers}.subspan(starts.back()));
    starts.push_back(followers.size());
  }
  for (std::size_t node = 0; node + 1 < nodes.size(); ++node) {
    nodes[node].next = std::span{followers}.subspan(starts[node], starts[node + 1] - starts[node]);
  }
}

std::string_view LadderGraph::from() const { return data_->from; }

std::string_view LadderGraph::to() const { return data_->to; }

Reason LadderGraph::reason() const { return data_->reason; }

std::size_t LadderGraph::length() const { return nodes().empty() ? 0 : nodes().back().layer + 1; }

std::span<const LadderGraph::Node> LadderGraph::nodes() const { return data_->nodes; }

std::string LadderGraph::count() const {
  if (empty()) return "0";
  std::vector<boost::multiprecision::cpp_int> ladders_to(nodes().size());
  ladders_to.front() = 1;
  for (std::size_t node = 0; node + 1 < nodes().size(); ++node) {
    const auto arriving = std::move(ladders_to[node]);
    for (const std::uint32_t next : nodes()[node].next) ladders_to[next] += arriving;
  }
  return ladders_to.back().str();
}

LadderGraph::Iterator LadderGraph::begin() const { return Iterator{*this}; }

LadderGraph::Iterator::Iterator(std::shared_ptr<const Data> data)
    : Iterator{Internals::graph(std::move(data))} {}

LadderGraph::Iterator::Iterator(const LadderGraph& ladders) : data_{ladders.data_} {
  if (data_->nodes.empty()) return;
  path_.push_back({0, 0});
  descend();
}

LadderView LadderGraph::Iterator::operator*() const {
  return Internals::ladder(Internals::data(data_->index), data_->from, data_->to, ids_.data(),
                           path_.size());
}

LadderGraph::Iterator& LadderGraph::Iterator::operator++() {
  while (!path_.empty() && ++path_.back().taken >= data_->nodes[path_.back().node].next.size()) {
    path_.pop_back();
  }
  if (!path_.empty()) descend();
  return *this;
}

/// Follows the last choice on path_, and then the first follower of each node, to the end.
void LadderGraph::Iterator::descend() {
  ids_.resize(path_.size() - 1);
  while (path_.back().node + 1 < data_->nodes.size()) {
    const std::uint32_t next = data_->nodes[path_.back().node].next[path_.back().taken];
    path_.push_back({next, 0});
    ids_.push_back(data_->ids[next]);
  }
}

}  // namespace ladder
