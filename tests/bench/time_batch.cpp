// Times solvers on the same random pairs, after checking that their answers agree.

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <random>
#include <sstream>
#include <stdexcept>

#include <ladder/searcher.hpp>

#include "query/batch/batch.hpp"
#include "tests/bench/peers.hpp"

namespace ladder::bench {
namespace {

constexpr std::string_view usage =
    "Usage: time_batch INDEX largest|connected [SOLVER...]\n"
    "Draws pairs from the largest component, or from all the pairs that a ladder joins.\n"
    "Prints the microseconds a pair of each solver. With no solver, it prints the pairs.\n"
    "Ours: ladder, two-threads, json, length, unlisted, count, common, avoid, rarity, alphabet.\n"
    "One library call at a time: call, call-unlisted, call-count, call-hint, call-avoid.\n"
    "Peers: textbook, boost, bidirectional, matrix, dijkstra-rarity, dijkstra-alphabet.\n";

constexpr std::size_t max_pairs = 1'000'000;
constexpr int rounds = 7;

/// Lines of two words, of which a slow solver gets only the first few.
class Pairs {
 public:
  /// Each `unlisted` word is a word of the components, with one letter changed.
  Pairs(const Index& index, const std::vector<Component>& components, bool unlisted = false) {
    std::vector<double> weights(components.size());
    std::ranges::transform(components, weights.begin(), [](Component component) {
      return component.size * (component.size - 1.0);
    });
    std::discrete_distribution<std::size_t> pick{weights.begin(), weights.end()};
    std::mt19937_64 random{1};
    while (ends_.size() < max_pairs) {
      const Component component = components[pick(random)];
      for (const char end : {'\t', '\n'}) {
        const std::string_view listed =
            index.word(component.first + static_cast<WordId>(random() % component.size));
        text_ += unlisted ? beside(index, listed, random) : listed;
        text_ += end;
      }
      ends_.push_back(text_.size());
    }
  }

  [[nodiscard]] std::string_view first(std::size_t count) const {
    return {text_.data(), ends_[count - 1]};
  }

 private:
  static std::string beside(const Index& index, std::string_view word, std::mt19937_64& random) {
    while (true) {
      std::string changed{word};
      char& letter = changed[random() % word.size()];
      if (letter < 'a' || letter > 'z') continue;
      letter = static_cast<char>('a' + random() % 26);
      if (!index.contains(changed)) return changed;
    }
  }

  std::string text_;
  std::vector<std::size_t> ends_;
};

/// The words of the first components, which have the first ids.
WordGraph graph_of(const Index& index, const std::vector<Component>& components) {
  WordGraph graph;
  for (WordId id = 0; id < components.back().first + components.back().size; ++id) {
    graph.words.emplace_back(index.word(id));
    graph.ranks.push_back(index.rank(id).value_or(0));
    graph.neighbors.emplace_back(index.neighbor_ids(id).begin(), index.neighbor_ids(id).end());
  }
  return graph;
}

Solver ladder_batch(const Index& index, const BatchOptions& options) {
  return [index, options](std::string_view pairs, std::string& rows) {
    const auto read = [&](std::span<char> buffer) {
      const std::size_t size = pairs.copy(buffer.data(), buffer.size());
      pairs.remove_prefix(size);
      return size;
    };
    run_batch(index, options,
              {read, [&](std::string_view lines) { rows += lines; },
               [](std::uint64_t, std::string_view problem) {
                 throw std::runtime_error{std::string{problem}};
               }});
  };
}

/// Adds up the sizes of what ask(searcher, from, to) gives for each pair.
Solver single_calls(const Index& index, const SearchOptions& options, auto ask) {
  return [searcher = std::make_shared<Searcher>(index, options), ask](std::string_view pairs,
                                                                      std::string& rows) {
    std::size_t total = 0;
    while (!pairs.empty()) {
      const std::size_t gap = pairs.find('\t');
      const std::size_t end = pairs.find('\n', gap);
      total +=
          std::invoke(ask, *searcher, pairs.substr(0, gap), pairs.substr(gap + 1, end - gap - 1))
              .size();
      pairs.remove_prefix(end + 1);
    }
    rows = std::to_string(total);
  };
}

struct Entry {
  Solver solver;
  double seconds_a_round = 0.05;
  std::optional<Cost> checked_by{};  // A peer's ladders must be as good as ours under this.
};

Entry entry_named(std::string_view name, const Index& index, const WordGraph& graph) {
  constexpr double longer = 0.2;
  const auto batch = [&](const SearchOptions& search, std::string_view question = "ladder") {
    return ladder_batch(index, {.question = question, .search = search, .threads = 1});
  };
  const auto calls = [&](auto method, const SearchOptions& search = {}) {
    return single_calls(index, search, method);
  };
  // The best-connected word, since it is in the way of many ladders.
  const auto hub =
      std::ranges::max_element(graph.neighbors, {}, &Path::size) - graph.neighbors.begin();
  const SearchOptions avoiding{.avoid = {graph.words[hub]}};

  if (name == "ladder") return {batch({}), longer};
  if (name == "two-threads") return {ladder_batch(index, {.threads = 2}), longer, Cost::steps};
  if (name == "json") return {ladder_batch(index, {.format = Format::json, .threads = 1}), longer};
  if (name == "length") return {batch({}, "length"), longer};
  if (name == "unlisted") return {batch({})};
  if (name == "count") return {batch({}, "count")};
  if (name == "common") return {batch({.prefer = Prefer::common})};
  if (name == "avoid") return {batch(avoiding)};
  if (name == "rarity") return {batch({.cost = Cost::rarity})};
  if (name == "alphabet") return {batch({.cost = Cost::alphabet})};
  if (name == "call" || name == "call-unlisted") return {calls(&Searcher::shortest)};
  if (name == "call-avoid") return {calls(&Searcher::shortest, avoiding)};
  if (name == "call-count") return {calls(&Searcher::count)};
  if (name == "call-hint")
    return {calls(
        [](Searcher& searcher, auto from, auto to) { return searcher.hint(from, to).words; })};
  if (name == "textbook") return {textbook_bfs(graph), longer, Cost::steps};
  if (name == "boost") return {boost_bfs(graph), longer, Cost::steps};
  if (name == "bidirectional") return {bidirectional_bfs(graph), longer, Cost::steps};
  if (name == "matrix") return {next_hop_matrix(graph), longer, Cost::steps};
  if (name == "dijkstra-rarity") return {boost_dijkstra(graph, rank_of_next), longer, Cost::rarity};
  if (name == "dijkstra-alphabet")
    return {boost_dijkstra(graph, letter_distance), longer, Cost::alphabet};
  throw std::runtime_error{std::string{usage}};
}

/// A row's ends and what its ladder costs, unless that is no legal ladder between them.
std::string summary_of(const std::string& row, Cost cost, const WordGraph& graph,
                       Searcher& searcher) {
  std::istringstream fields{row};
  std::string from;
  std::string to;
  std::size_t length = 0;
  fields >> from >> to >> length;
  const std::vector<std::string> words{std::istream_iterator<std::string>{fields}, {}};
  if (length == 0 || words.size() != length || words.front() != from || words.back() != to ||
      !searcher.check(words).valid()) {
    throw std::runtime_error{"This is no ladder: " + row};
  }
  const Weight weight = cost == Cost::rarity ? rank_of_next : letter_distance;
  const auto id = [&](std::size_t i) { return searcher.index().find(words[i]).value_or(0); };
  std::uint64_t total = 0;
  for (std::size_t i = 1; i < length; ++i)
    total += cost == Cost::steps ? 1 : weight(graph, id(i - 1), id(i));
  return from + " " + to + " " + std::to_string(total);
}

double seconds_of(auto work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

class Entrant {
 public:
  Entrant(std::string name, Entry entry, const Pairs& pairs)
      : name_{std::move(name)}, entry_{std::move(entry)}, pairs_{pairs} {
    // Finding how many pairs fill a round warms the solver up too.
    while (count_ < max_pairs && run() < entry_.seconds_a_round)
      count_ = std::min(2 * count_, max_pairs);
  }

  void time_a_round() { best_seconds_ = std::min(best_seconds_, run()); }

  /// Throws unless each row of the last round agrees with ours. A peer may choose another ladder,
  /// but it must be legal and just as good.
  void check(const Index& index, const WordGraph& graph) const {
    if (!entry_.checked_by) return;
    const Cost cost = *entry_.checked_by;
    std::string our_rows;
    ladder_batch(index, {.search = {.cost = cost}, .threads = 1})(pairs_.first(count_), our_rows);
    if (rows_ == our_rows) return;
    Searcher searcher{index};
    std::istringstream theirs{rows_};
    std::istringstream ours{our_rows};
    for (std::string our_row; std::getline(ours, our_row);) {
      std::string row;
      std::getline(theirs, row);
      if (row == our_row ||
          summary_of(row, cost, graph, searcher) == summary_of(our_row, cost, graph, searcher))
        continue;
      throw std::runtime_error{name_ + " disagrees:\n" + row + "\n" + our_row};
    }
  }

  void print() const {
    std::cout << name_ << '\t' << best_seconds_ * 1e6 / static_cast<double>(count_) << '\n';
  }

 private:
  double run() {
    rows_.clear();
    return seconds_of([this] { entry_.solver(pairs_.first(count_), rows_); });
  }

  std::string name_;
  Entry entry_;
  const Pairs& pairs_;
  std::size_t count_ = 32;
  std::string rows_;
  double best_seconds_ = 1e9;
};

void run(const std::vector<std::string>& arguments) {
  if (arguments.size() < 2 || (arguments[1] != "largest" && arguments[1] != "connected")) {
    throw std::runtime_error{std::string{usage}};
  }
  const Index index = Index::open(arguments[0]);
  const std::vector<Component> components =
      arguments[1] == "largest" ? std::vector{index.component(0)} : index.components();
  const Pairs pairs{index, components};
  if (arguments.size() == 2) std::cout << pairs.first(max_pairs);

  const WordGraph graph = graph_of(index, components);
  std::optional<Pairs> unlisted;
  std::vector<Entrant> entrants;
  for (const std::string& name : std::span{arguments}.subspan(2)) {
    Entry entry;
    const double set_up = seconds_of([&] { entry = entry_named(name, index, graph); });
    if (name == "matrix") std::cout << "matrix-seconds\t" << set_up << '\n';
    const bool is_unlisted = name.ends_with("unlisted");
    if (is_unlisted && !unlisted) unlisted.emplace(index, components, true);
    entrants.emplace_back(name, std::move(entry), is_unlisted ? *unlisted : pairs);
  }
  // They take turns, so that a busy spell on the machine falls on all of them.
  for (int round = 0; round < rounds; ++round) {
    for (Entrant& entrant : entrants) entrant.time_a_round();
  }
  for (const Entrant& entrant : entrants) {
    entrant.check(index, graph);
    entrant.print();
  }
}

}  // namespace
}  // namespace ladder::bench

int main(int argc, char** argv) try {
  ladder::bench::run({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
