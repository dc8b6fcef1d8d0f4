#include <ladder/searcher.hpp>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "query/search/end_reader.hpp"
#include "query/search/engines/costs.hpp"
#include "query/search/ladder_graph_data.hpp"
#include "query/search/ladder_store.hpp"
#include "query/search/pairs_solver.hpp"
#include "query/search/referee.hpp"
#include "query/search/route_solver.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

namespace {

/// What a Distances shares.
struct DistanceList {
  Index index;
  std::string start{};
  std::vector<Distance> items{};
};

}  // namespace

struct Searcher::State {
  State(const Index& dictionary, const SearchOptions& options)
      : index{dictionary}, route{make_route(data, options)} {}

  /// Refuses options that would have to be ignored by `question`, which is about shortest ladders.
  void refuse_unless_shortest(std::string_view question, bool takes_via,
                              bool takes_prefer = false) const {
    std::string_view option;
    if (!takes_via && !route.via.empty()) option = "via";
    if (!takes_prefer && route.prefer != Prefer::alphabetical) option = "prefer";
    if (route.cost != Cost::steps) option = "cost";
    if (option.empty()) return;
    throw Error{ErrorCode::invalid_argument, std::string{question} + " does not combine with " +
                                                 std::string{option} + ". Leave one of them out."};
  }

  std::pair<AnyWord, AnyWord> read_pair(std::string_view from, std::string_view to) {
    ends.begin_question();
    return {ends.read(from), ends.read(to)};
  }

  Index index;
  const IndexData& data = Internals::data(index);
  Route route;
  EndReader ends{data};
  RouteSolver solver{data, route};
  Path path;
  LadderStore store{index};
  Referee referee{data, route};
  PairsSolver pairs{data, route, solver};
  std::vector<PairLength> lengths;
  std::vector<PairCount> counts;
  std::optional<PlainBfs> bfs;
  std::shared_ptr<DistanceList> distances;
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
  return state_->store.keep(start, end, path, reason);
}

std::span<const LadderView> Searcher::shortest_each(std::span<const WordPair> pairs) {
  return state_->pairs.solve(pairs, state_->ends, true);
}

std::size_t Searcher::length(std::string_view from, std::string_view to) {
  const auto [start, end] = state_->read_pair(from, to);
  std::size_t length = 0;
  return state_->solver.find_length(start, end, length) == Reason::none ? length : 0;
}

std::span<const PairLength> Searcher::length_each(std::span<const WordPair> pairs) {
  const bool has_cost = state_->route.cost != Cost::steps;
  const std::span<const LadderView> ladders = state_->pairs.solve(pairs, state_->ends, has_cost);
  state_->lengths.resize(ladders.size());
  std::ranges::transform(ladders, state_->lengths.begin(), [&](const LadderView& ladder) {
    return PairLength{ladder.from(), ladder.to(), ladder.size(),
                      has_cost ? cost(ladder) : std::nullopt, ladder.reason()};
  });
  return state_->lengths;
}

std::optional<std::uint64_t> Searcher::cost(const LadderView& ladder) const {
  if (ladder.empty() || state_->route.cost == Cost::steps) return std::nullopt;
  return Costs{state_->data, state_->route.cost}.of_ladder(ladder);
}

LadderGraph Searcher::all(std::string_view from, std::string_view to) {
  State& state = *state_;
  state.refuse_unless_shortest("all", true);
  const auto [start, end] = state.read_pair(from, to);
  const Reason reason = state.solver.find_layers(start, end);
  if (reason == Reason::none) state.solver.layers().prune();
  return LadderGraph{std::make_shared<const LadderGraph::Data>(state.index, start, end, reason,
                                                               state.solver.layers())};
}

std::string Searcher::count(std::string_view from, std::string_view to) {
  const WordPair pair{from, to};
  return count_each({&pair, 1}).front().count;
}

std::span<const PairCount> Searcher::count_each(std::span<const WordPair> pairs) {
  State& state = *state_;
  state.refuse_unless_shortest("count", true);
  state.ends.begin_question();
  state.counts.clear();
  const LayerGraph& layers = state.solver.layers();
  for (const WordPair& pair : pairs) {
    if (!state.counts.empty()) check_cancelled();
    const AnyWord from = state.ends.read(pair.from);
    const AnyWord to = state.ends.read(pair.to);
    const Reason reason = state.solver.find_layers(from, to);
    state.counts.push_back(
        {from.text, to.text,
         reason == Reason::none ? LayerGraph::count(layers.steps(), layers.words().size()) : "0",
         reason});
  }
  return state.counts;
}

Hint Searcher::hint(std::string_view from, std::string_view to) {
  State& state = *state_;
  state.refuse_unless_shortest("hint", true, true);
  const auto [start, end] = state.read_pair(from, to);
  Hint hint{std::string{start.text},
            std::string{end.text},
            {},
            state.solver.find_seconds(start, end, state.path)};
  if (state.route.prefer == Prefer::common && state.path.size() > 1) {
    const auto ranks = state.data.contents().ranks.items;
    std::ranges::stable_sort(state.path, {}, [&](WordId word) { return ranks[word]; });
  }
  for (const WordId word : state.path) {
    hint.words.emplace_back(word == no_word ? end.text : state.data.words()[word]);
  }
  return hint;
}

Verdict Searcher::check(std::span<const std::string> words) {
  state_->refuse_unless_shortest("check", false);
  return state_->referee.check(words, *this);
}

Verdict Searcher::grade(const Attempt& answer) { return grade_each({&answer, 1}).front(); }

std::span<const Verdict> Searcher::grade_each(std::span<const Attempt> answers) {
  state_->refuse_unless_shortest("check", false);
  return state_->referee.grade_each(answers, *this);
}

Distances Searcher::distances(std::string_view word) {
  State& state = *state_;
  state.refuse_unless_shortest("distances", false);
  state.ends.begin_question();
  const AnyWord start = state.ends.read(word);
  if (state.route.objection_to(start, false) != Reason::none) return {};
  PlainBfs& bfs = state.bfs ? *state.bfs : state.bfs.emplace(state.data.graph());
  bfs.run(state.data, start, PlainBfs::unreached, state.route.filter);
  if (!state.distances || !is_unshared(state.distances)) {
    state.distances = std::make_shared<DistanceList>(DistanceList{state.index});
  }
  std::vector<Distance>& items = state.distances->items;
  state.distances->start = start.text;
  items.assign(start.listed() ? 0 : 1, {state.distances->start, 0});
  for (const WordId id : bfs.reached()) {
    const AnyWord end{state.data.words()[id], id};
    if (state.route.objection_to(end, true) != Reason::none) continue;
    items.push_back({end.text, bfs.steps(id)});
  }
  sort_cancellably(items, [](const Distance& a, const Distance& b) {
    return std::tie(a.steps, a.word) < std::tie(b.steps, b.word);
  });
  return {items, state.distances};
}

}  // namespace ladder
