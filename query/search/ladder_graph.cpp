#include <ladder/ladder_graph.hpp>

#include <tuple>

#include "common/os/cancel.hpp"
#include "query/search/ladder_graph_data.hpp"
#include "query/search/ladder_store.hpp"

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

const Index& LadderGraph::index() const { return data_->index; }

std::string_view LadderGraph::from() const { return data_->from; }

std::string_view LadderGraph::to() const { return data_->to; }

Reason LadderGraph::reason() const { return data_->reason; }

std::size_t LadderGraph::length() const { return nodes().empty() ? 0 : nodes().back().layer + 1; }

std::span<const LadderGraph::Node> LadderGraph::nodes() const { return data_->nodes; }

std::string LadderGraph::count() const {
  return empty() ? "0" : LayerGraph::count(data_->steps, data_->places);
}

LadderGraph::Iterator LadderGraph::begin() const { return Iterator{*this}; }

struct LadderGraph::Iterator::Words {
  std::shared_ptr<const Data> graph;
  std::vector<WordId> ids{};  // Of the words on path_ after the first.
};

LadderGraph::Iterator::Iterator(const LadderGraph& ladders)
    : words_{std::make_shared<Words>(Words{ladders.data_})} {
  if (ladders.empty()) return;
  path_.push_back({0, 0});
  descend();
}

LadderView LadderGraph::Iterator::operator*() const {
  const Data& graph = *words_->graph;
  LadderView ladder;
  LadderStore::set_ends(ladder, graph.from, graph.to, Reason::none);
  LadderStore::set_words(ladder, Internals::data(graph.index), words_->ids.data(), path_.size());
  LadderStore::set_owner(ladder, words_);
  return ladder;
}

LadderGraph::Iterator& LadderGraph::Iterator::operator++() {
  const std::vector<Node>& nodes = words_->graph->nodes;
  while (!path_.empty() && ++path_.back().taken >= nodes[path_.back().node].next.size()) {
    path_.pop_back();
  }
  if (!path_.empty()) descend();
  return *this;
}

/// Follows the last choice on path_, and then the first follower of each node, to the end.
void LadderGraph::Iterator::descend() {
  if (!is_unshared(words_)) words_ = std::make_shared<Words>(*words_);
  auto& [graph, ids] = *words_;
  ids.resize(path_.size() - 1);
  while (path_.back().node + 1 < graph->nodes.size()) {
    const std::uint32_t next = graph->nodes[path_.back().node].next[path_.back().taken];
    path_.push_back({next, 0});
    ids.push_back(graph->ids[next]);
  }
}

}  // namespace ladder
