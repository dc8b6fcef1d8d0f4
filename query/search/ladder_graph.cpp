#include <ladder/ladder_graph.hpp>

#include <tuple>
#include <utility>

#include "common/os/cancel.hpp"
#include "query/search/ladder_graph_data.hpp"

namespace ladder {

LadderGraph::Data::Data(const Index& dictionary, const AnyWord& start, const AnyWord& end,
                        Reason why_none, const LayerGraph& layers)
    : index{dictionary},
      from{start.text},
      to{end.text},
      reason{why_none},
      places{layers.words().size()} {
  if (reason != Reason::none) return;
  grow_cancellably(steps, layers.steps().size());
  std::vector<Node> by_place;
  grow_cancellably(by_place, places);
  std::vector<std::uint32_t> order{0};
  by_place.front().word = from;
  grow_cancellably(followers, steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    check_cancelled(i);
    steps[i] = layers.steps()[i];
    Node& node = by_place[steps[i].from];
    node.next = {&followers[i - node.next.size()], node.next.size() + 1};
    Node& next = by_place[steps[i].to];
    if (next.layer > 0) continue;
    const WordId word = layers.words()[steps[i].to];
    next = {word == no_word ? to : Internals::data(index).words()[word], node.layer + 1, {}};
    order.push_back(steps[i].to);
  }
  sort_cancellably(order, [&](std::uint32_t a, std::uint32_t b) {
    return std::tie(by_place[a].layer, by_place[a].word) <
           std::tie(by_place[b].layer, by_place[b].word);
  });

  nodes.reserve(order.size());
  std::vector<std::uint32_t> node_at(places);
  for (const std::uint32_t place : order) {
    check_cancelled(nodes.size());
    node_at[place] = static_cast<std::uint32_t>(nodes.size());
    nodes.push_back(by_place[place]);
    ids.push_back(layers.words()[place]);
  }
  for (std::size_t i = 0; i < steps.size(); ++i) {
    check_cancelled(i);
    followers[i] = node_at[steps[i].to];
  }
}

std::string_view LadderGraph::from() const { return data_->from; }

std::string_view LadderGraph::to() const { return data_->to; }

Reason LadderGraph::reason() const { return data_->reason; }

std::size_t LadderGraph::length() const { return nodes().empty() ? 0 : nodes().back().layer + 1; }

std::span<const LadderGraph::Node> LadderGraph::nodes() const { return data_->nodes; }

std::string LadderGraph::count() const {
  return empty() ? "0" : LayerGraph::count(data_->steps, data_->places);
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

const IndexData& Internals::data(const LadderGraph& ladders) { return data(ladders.data_->index); }

}  // namespace ladder
