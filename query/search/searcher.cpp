#include <ladder/searcher.hpp>

#include <optional>
#include <tuple>
#include <utility>

#include "query/search/end_reader.hpp"
#include "query/search/ladder_graph_data.hpp"
#include "query/search/pairs_solver.hpp"
#include "query/search/referee.hpp"
#include "query/search/route_solver.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

struct Searcher::State {
  State(const Index& dictionary, const SearchOptions& options)
      : index{dictionary}, route{make_route(data, options)} {}

  /// Refuses options that would have to be ignored by `question`, which is about shortest ladders.
  void refuse_unless_shortest(std::string_view question, bool takes_via) const {
    std::string_view option;
    if (!takes_via && !route.via.empty()) option = "via";
    if (route.prefer != Prefer::alphabetical) option = "prefer";
    if (route.cost != Cost::steps) option = "cost";
    if (option.empty()) return;
    throw Error{ErrorCode::invalid_argument, std::string{question} + " does not combine with " +
                                                 std::string{option} + ". Leave one of them out."};
  }

  std::pair<AnyWord, AnyWord> read_pair(std::string_view from, std::string_view to) {
    ends.begin_question();
    return {ends.read(from), ends.read(to)};
  }

  LadderGraph all(std::string_view question, std::string_view from_word, std::string_view to_word) {
    refuse_unless_shortest(question, true);
    const auto [from, to] = read_pair(from_word, to_word);
    const Reason reason = solver.find_layers(from, to);
    if (reason == Reason::none) solver.layers().prune();
    return Internals::graph(
        std::make_shared<const LadderGraph::Data>(index, from, to, reason, solver.layers()));
  }

  Index index;
  const IndexData& data = Internals::data(index);
  Route route;
  EndReader ends{data};
  RouteSolver solver{data, route};
  Path path;
  PairsSolver pairs{data, route, solver};
  std::optional<PlainBfs> bfs;
  std::vector<Distance> distances;
};

Searcher::Searcher(const Index& index, const SearchOptions& options)
    : state_{std::make_unique<State>(index, options)} {}

Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

const Index& Searcher::index() const { return state_->index; }

void Searcher::set_options(const SearchOptions& options) {
  state_->route = make_route(state_->data, options);
}

LadderView Searcher::shortest(std::string_view from, std::string_view to) {
  const auto [start, end] = state_->read_pair(from, to);
  Path& path = state_->path;
  path.clear();
  const Reason reason = state_->solver.append_best(start, end, path);
  if (reason != Reason::none) return Internals::no_ladder(start.text, end.text, reason);
  return Internals::ladder(state_->data, start.text, end.text, path.data() + 1, path.size());
}

std::span<const LadderView> Searcher::shortest_each(std::span<const WordPair> pairs) {
  return state_->pairs.solve(pairs, state_->ends);
}

std::size_t Searcher::length(std::string_view from, std::string_view to) {
  return shortest(from, to).size();
}

LadderGraph Searcher::all(std::string_view from, std::string_view to) {
  return state_->all("all", from, to);
}

std::string Searcher::count(std::string_view from, std::string_view to) {
  return state_->all("count", from, to).count();
}

Hint Searcher::hint(std::string_view from, std::string_view to) {
  const LadderGraph ladders = state_->all("hint", from, to);
  Hint hint{std::string{ladders.from()}, std::string{ladders.to()}, {}, ladders.reason()};
  for (const LadderGraph::Node& node : ladders.nodes()) {
    if (node.layer == 1) hint.words.emplace_back(node.word);
  }
  return hint;
}

Verdict Searcher::check(std::span<const std::string> words) {
  state_->refuse_unless_shortest("check", false);
  if (words.empty()) throw Error{ErrorCode::invalid_argument, "check needs the words of a ladder."};
  Verdict verdict;
  for (const std::string& word : words) verdict.words.push_back(state_->index.normalize(word));
  find_first_fault(state_->data, state_->route, verdict);
  verdict.shortest_length = length(words.front(), words.back());
  return verdict;
}

std::span<const Distance> Searcher::distances(std::string_view word) {
  State& state = *state_;
  state.refuse_unless_shortest("distances", false);
  state.ends.begin_question();
  const AnyWord start = state.ends.read(word);
  if (start.text.empty() || (!start.listed() && state.route.require == Require::both)) return {};
  PlainBfs& bfs = state.bfs ? *state.bfs : state.bfs.emplace(state.data.graph());
  bfs.run(state.data, start, PlainBfs::unreached, state.route.filter);
  state.distances.assign(start.listed() ? 0 : 1, {start.text, 0});
  for (const WordId id : bfs.reached()) {
    state.distances.push_back({state.data.words()[id], bfs.steps(id)});
  }
  sort_cancellably(state.distances, [](const Distance& a, const Distance& b) {
    return std::tie(a.steps, a.word) < std::tie(b.steps, b.word);
  });
  return state.distances;
}

}  // namespace ladder
