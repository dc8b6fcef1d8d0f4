#include <ladder/searcher.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <utility>

#include "query/index/neighbor_finder.hpp"
#include "query/search/engines/costs.hpp"
#include "query/search/referee.hpp"
#include "query/search/result_store.hpp"
#include "query/search/solver.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {
namespace {

/// Ids are alphabetical within a component, so if there is only one, a scan of it replaces a sort.
std::vector<WordId> reached_alphabetically(const IndexData& index, const PlainBfs& bfs) {
  std::vector<WordId> ids{bfs.reached().begin(), bfs.reached().end()};
  if (ids.empty()) return ids;
  const Component component = index.components().of(ids.front());
  if (!std::ranges::all_of(ids, [&](WordId id) { return component.contains(id); })) {
    index.sort_alphabetically(ids);
    return ids;
  }
  for (WordId id = component.first, found = 0; found < ids.size(); ++id) {
    if (bfs.steps(id) != PlainBfs::unreached) ids[found++] = id;
  }
  return ids;
}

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
    store.begin_question();
    return {store.read(from), store.read(to)};
  }

  void solve_each(std::span<const WordPair> pairs, bool with_words);
  void solve_alone(std::size_t pair, const AnyWord& from, const AnyWord& to, bool with_words);
  void finish_group(bool with_words, bool is_last);

  /// A ladder of a batch whose words are in `path`, which may still be reallocated.
  struct Pending {
    std::size_t pair;
    std::size_t second;  // Where its second word is.
    std::size_t length;
  };

  Index index;
  const IndexData& data = Internals::data(index);
  Route route;
  ResultStore store{index};
  Solver solver{data, route};
  Referee referee{data, route, store};
  WalkGroup group{data};
  std::vector<std::size_t> walking;  // The pair of each walk in `group`.
  Path path;
  std::vector<Pending> pending;
  std::vector<LadderView> ladders;
  std::vector<PairLength> lengths;
  std::vector<PairCount> counts;
  std::optional<PlainBfs> bfs;
  std::shared_ptr<const void> distances;  // The last list, for a caller that keeps only a span.
};

/// Sets `ladders`. Those that a table or labels can give are walked in groups, and the others are
/// solved one by one. Unless `with_words`, only their ends and sizes may be read.
void Searcher::State::solve_each(std::span<const WordPair> pairs, bool with_words) {
  store.begin_question();
  ladders.resize(pairs.size());
  path.clear();
  pending.clear();
  group.reset(pairs.size());
  walking.clear();
  const bool is_plain = route.is_plain();
  const WordTable words = data.words();
  constexpr std::size_t prefetched_pairs = 64;
  std::array<std::array<std::uint64_t, 2>, prefetched_pairs> hashes{};
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const std::size_t nth = pair % prefetched_pairs;
    if (nth == 0 && pair > 0) check_cancelled();
    for (std::size_t i = 0; nth == 0 && i < std::min(prefetched_pairs, pairs.size() - pair); ++i) {
      hashes[i] = {words.prepare(pairs[pair + i].from), words.prepare(pairs[pair + i].to)};
    }
    const AnyWord from = store.read(pairs[pair].from, hashes[nth][0]);
    const AnyWord to = store.read(pairs[pair].to, hashes[nth][1]);
    ladders[pair].set_ends(from.text, to.text, Reason::none);
    const Place place = is_plain && to.listed() ? data.components().of(to.id) : Place{};
    if (place.contains(from.id) && from.id != to.id && solver.looks_up(place, Need::first)) {
      if (walking.size() == WalkGroup::capacity) finish_group(with_words, false);
      group.add(place, from.id, to.id);
      walking.push_back(pair);
    } else {
      solve_alone(pair, from, to, with_words);
    }
  }
  finish_group(with_words, true);
  for (const auto& [pair, second, length] : pending) {
    ladders[pair].set_words(data, path.data() + second, length);
  }
}

void Searcher::State::solve_alone(std::size_t pair, const AnyWord& from, const AnyWord& to,
                                  bool with_words) {
  if (pair > 0) check_cancelled();
  const std::size_t start = path.size();
  std::size_t length = 0;
  const Reason reason =
      with_words ? solver.append_best(from, to, path) : solver.find_length(from, to, length);
  if (reason != Reason::none) return ladders[pair].set_ends(from.text, to.text, reason);
  pending.push_back(with_words ? Pending{pair, start + 1, path.size() - start}
                               : Pending{pair, 0, length});
}

/// The last group's ladders stay in its walks. Earlier ones are copied, since the walks are reused.
void Searcher::State::finish_group(bool with_words, bool is_last) {
  const bool is_filtered = !route.filter.allows_all();
  group.run(with_words || is_filtered);
  for (std::size_t nth = 0; const Walk& walk : group.walks()) {
    const std::size_t pair = walking[nth++];
    LadderView& ladder = ladders[pair];
    if (walk.steps == 0 || (is_filtered && !route.filter.allows(walk.after_start()))) {
      solve_alone(pair, {ladder.from(), walk.words[0]}, {ladder.to(), walk.goal}, with_words);
    } else if (is_last || !with_words) {
      ladder.set_words(data, &walk.words[1], walk.steps + 1);
    } else {
      pending.push_back({pair, path.size(), walk.steps + 1});
      path.insert(path.end(), &walk.words[1], &walk.words[walk.steps]);
    }
  }
  group.reset(0);
  walking.clear();
}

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
  state_->solve_each(pairs, true);
  return state_->ladders;
}

std::size_t Searcher::length(std::string_view from, std::string_view to) {
  const auto [start, end] = state_->read_pair(from, to);
  std::size_t length = 0;
  return state_->solver.find_length(start, end, length) == Reason::none ? length : 0;
}

std::span<const PairLength> Searcher::length_each(std::span<const WordPair> pairs) {
  const bool has_cost = state_->route.cost != Cost::steps;
  state_->solve_each(pairs, has_cost);
  state_->lengths.resize(pairs.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const LadderView& ladder = state_->ladders[i];
    // In place: copying a temporary would stall on the small store of its optional's flag.
    auto& [from, to, length, total, reason] = state_->lengths[i];
    from = ladder.from();
    to = ladder.to();
    length = ladder.size();
    total.reset();
    if (has_cost) total = cost(ladder);
    reason = ladder.reason();
  }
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
  return {state.index, start.text, end.text, reason, state.solver.layers()};
}

std::string Searcher::count(std::string_view from, std::string_view to) {
  const WordPair pair{from, to};
  return count_each({&pair, 1}).front().count;
}

std::span<const PairCount> Searcher::count_each(std::span<const WordPair> pairs) {
  State& state = *state_;
  state.refuse_unless_shortest("count", true);
  state.store.begin_question();
  state.counts.clear();
  const LayerGraph& layers = state.solver.layers();
  for (const WordPair& pair : pairs) {
    if (!state.counts.empty()) check_cancelled();
    const AnyWord from = state.store.read(pair.from);
    const AnyWord to = state.store.read(pair.to);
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
  const Reason reason = state.solver.find_seconds(start, end, state.path);
  Hint hint{std::string{start.text}, std::string{end.text}, {}, reason};
  if (state.route.prefer == Prefer::common && state.path.size() > 1) {
    const auto ranks = state.data.ranks();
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
  state.store.begin_question();
  const AnyWord start = state.store.read(word);
  if (state.route.objection_to(start, false) != Reason::none) return {};
  PlainBfs& bfs = state.bfs ? *state.bfs : state.bfs.emplace(state.data.graph());
  NeighborFinder finder{state.data};  // An unlisted word starts as its neighbors, one step away.
  bfs.run(start.listed() ? std::span{&start.id, 1} : finder.of(start), start.listed() ? 0 : 1,
          state.route.filter);
  struct List {
    Index index;
    std::string start;
    std::vector<Distance> items{};
  };
  const auto list = std::make_shared<List>(List{state.index, std::string{start.text}});
  std::vector<Distance>& items = list->items;
  if (!start.listed()) items.push_back({list->start, 0});
  std::vector<WordId> ids = reached_alphabetically(state.data, bfs);
  if (state.route.require == Require::allowed) {
    std::erase_if(ids, [&](WordId id) { return !state.route.filter.allows(id); });
  }

  // A counting sort by steps, which keeps the alphabetical order.
  std::vector<std::size_t> next(bfs.depth() + 2);
  next[0] = items.size();
  for (const WordId id : ids) ++next[bfs.steps(id) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  grow_cancellably(items, next.back());
  const WordTable words = state.data.words();
  for (const WordId id : ids) items[next[bfs.steps(id)]++] = {words[id], bfs.steps(id)};
  state.distances = list;
  return {items, list};
}

}  // namespace ladder
