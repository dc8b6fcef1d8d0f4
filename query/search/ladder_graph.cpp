#include <ladder/ladder_graph.hpp>

#include <tuple>

#include "common/os/cancel.hpp"
#include "query/search/engines/layer_graph.hpp"
#include "query/search/result_store.hpp"

namespace ladder {

/// The shared state behind a LadderGraph. Its nodes point into it, so it never moves.
struct LadderGraph::Data {
  Index index;
  std::string from, to;
  Reason reason;
  std::vector<Node> nodes{};
  std::vector<WordId> ids{};  ///< Of the nodes.
  std::vector<std::uint32_t> successors{};
  std::vector<LayerGraph::Step> steps{};  ///< Between positions in `nodes`.
};

LadderGraph::LadderGraph(const Index& index, std::string_view start, std::string_view end,
                         Reason reason, LayerGraph& layers) {
  const auto data =
      std::make_shared<Data>(Data{index, std::string{start}, std::string{end}, reason});
  data_ = data;
  if (reason != Reason::none) return;
  layers.prune();
  auto& [dictionary, from, to, no_reason, nodes, ids, successors, steps] = *data;
  grow_cancellably(steps, layers.steps().size());
  std::vector<Node> by_position;
  grow_cancellably(by_position, layers.words().size());
  std::vector<std::uint32_t> order{0};
  by_position.front().word = from;
  grow_cancellably(successors, steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    check_cancelled(i);
    steps[i] = layers.steps()[i];
    Node& node = by_position[steps[i].from];
    node.next = {&successors[i - node.next.size()], node.next.size() + 1};
    Node& next = by_position[steps[i].to];
    if (next.layer > 0) continue;
    const WordId word = layers.words()[steps[i].to];
    next = {word == no_word ? to : Internals::data(index).words()[word], node.layer + 1, {}};
    order.push_back(steps[i].to);
  }
  sort_cancellably(order, [&](std::uint32_t a, std::uint32_t b) {
    return std::tie(by_position[a].layer, by_position[a].word) <
           std::tie(by_position[b].layer, by_position[b].word);
  });

  nodes.reserve(order.size());
  std::vector<std::uint32_t> node_at(by_position.size());
  for (const std::uint32_t position : order) {
    check_cancelled(nodes.size());
    node_at[position] = static_cast<std::uint32_t>(nodes.size());
    nodes.push_back(by_position[position]);
    ids.push_back(layers.words()[position]);
  }
  for (std::size_t i = 0; i < steps.size(); ++i) {
    check_cancelled(i);
    steps[i] = {node_at[steps[i].from], node_at[steps[i].to]};
    successors[i] = steps[i].to;
  }
}

const Index& LadderGraph::index() const { return data_->index; }

std::string_view LadderGraph::from() const { return data_->from; }

std::string_view LadderGraph::to() const { return data_->to; }

Reason LadderGraph::reason() const { return data_->reason; }

std::size_t LadderGraph::length() const { return nodes().empty() ? 0 : nodes().back().layer + 1; }

std::span<const LadderGraph::Node> LadderGraph::nodes() const { return data_->nodes; }

std::string LadderGraph::count() const {
  return empty() ? "0" : LayerGraph::count(data_->steps, nodes().size());
}

LadderGraph::Iterator LadderGraph::begin() const { return Iterator{*this}; }

struct LadderGraph::Iterator::Words {
  std::shared_ptr<const Data> graph;
  std::vector<WordId> ids{};  // Of the words on path_.
};

LadderGraph::Iterator::Iterator(const LadderGraph& ladders)
    : words_{std::make_shared<Words>(Words{ladders.data_})} {
  if (ladders.empty()) return;
  static constexpr std::uint32_t start = 0;
  path_.emplace_back(&start, 1);
  descend();
}

LadderView LadderGraph::Iterator::operator*() const {
  const Data& graph = *words_->graph;
  LadderView ladder{words_};
  ladder.set_ends(graph.from, graph.to, Reason::none);
  ladder.set_words(Internals::data(graph.index), words_->ids.data() + 1, path_.size());
  return ladder;
}

LadderGraph::Iterator& LadderGraph::Iterator::operator++() {
  while (!path_.empty() && path_.back().size() == 1) path_.pop_back();
  if (path_.empty()) return *this;
  path_.back() = path_.back().subspan(1);
  descend();
  return *this;
}

/// Follows the last choice on path_, and then the first successor of each node, to the end.
void LadderGraph::Iterator::descend() {
  if (!is_unshared(words_)) words_ = std::make_shared<Words>(*words_);
  auto& [graph, ids] = *words_;
  ids.resize(path_.size() - 1);
  while (ids.size() < path_.size()) {
    const std::uint32_t node = path_.back().front();
    ids.push_back(graph->ids[node]);
    if (!graph->nodes[node].next.empty()) path_.push_back(graph->nodes[node].next);
  }
}

}  // namespace ladder
