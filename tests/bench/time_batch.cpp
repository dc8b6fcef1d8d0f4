// Times solvers on the same random pairs, after checking that their answers agree.

#include <algorithm>
#include <chrono>
#include <iostream>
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
    "Draws pairs from the largest component, or from all the pairs that a ladder joins. Prints "
    "the\n"
    "microseconds a pair of each solver: ladder, two-threads, textbook, boost or bidirectional.\n"
    "With no solver, it prints the pairs.\n";

constexpr std::size_t max_pairs = 1'000'000;
constexpr double seconds_a_round = 0.2;
constexpr int rounds = 7;

/// Lines of two words, of which a slow solver gets only the first few.
class Pairs {
 public:
  Pairs(const Index& index, const std::vector<Component>& components) {
    std::vector<double> weights(components.size());
    std::ranges::transform(components, weights.begin(), [](Component component) {
      return component.size * (component.size - 1.0);
    });
    std::discrete_distribution<std::size_t> pick{weights.begin(), weights.end()};
    std::mt19937_64 random{1};
    while (ends_.size() < max_pairs) {
      const Component component = components[pick(random)];
      for (const char end : {'\t', '\n'}) {
        text_ += index.word(component.first + static_cast<WordId>(random() % component.size));
        text_ += end;
      }
      ends_.push_back(text_.size());
    }
  }

  [[nodiscard]] std::string_view first(std::size_t count) const {
    return {text_.data(), ends_[count - 1]};
  }

 private:
  std::string text_;
  std::vector<std::size_t> ends_;
};

/// The words of the first components, which have the first ids.
WordGraph graph_of(const Index& index, const std::vector<Component>& components) {
  WordGraph graph;
  for (WordId id = 0; id < components.back().first + components.back().size; ++id) {
    graph.words.emplace_back(index.word(id));
    graph.neighbors.emplace_back(index.neighbor_ids(id).begin(), index.neighbor_ids(id).end());
  }
  return graph;
}

Solver ladder_batch(const Index& index, unsigned threads) {
  return [index, threads](std::string_view pairs, std::string& rows) {
    const auto read = [&](std::span<char> buffer) {
      const std::size_t size = pairs.copy(buffer.data(), buffer.size());
      pairs.remove_prefix(size);
      return size;
    };
    run_batch(index, {.threads = threads},
              {read, [&](std::string_view lines) { rows += lines; },
               [](std::uint64_t, std::string_view problem) {
                 throw std::runtime_error{std::string{problem}};
               }});
  };
}

Solver solver_named(std::string_view name, const Index& index, const WordGraph& graph) {
  if (name == "ladder") return ladder_batch(index, 1);
  if (name == "two-threads") return ladder_batch(index, 2);
  if (name == "textbook") return textbook_bfs(graph);
  if (name == "boost") return boost_bfs(graph);
  if (name == "bidirectional") return bidirectional_bfs(graph);
  throw std::runtime_error{std::string{usage}};
}

/// A peer may choose another of the shortest ladders, but it must be legal and just as long.
bool agrees(Searcher& searcher, const std::string& row, const std::string& our_row) {
  if (row == our_row) return true;
  std::istringstream fields{row};
  std::string from;
  std::string to;
  std::size_t length = 0;
  fields >> from >> to >> length;
  const std::vector<std::string> words{std::istream_iterator<std::string>{fields}, {}};
  return our_row.starts_with(row.substr(0, row.rfind('\t') + 1)) && words.size() == length &&
         length > 0 && words.front() == from && words.back() == to && searcher.check(words).valid();
}

class Entrant {
 public:
  Entrant(std::string name, Solver solver, const Pairs& pairs)
      : name_{std::move(name)}, solver_{std::move(solver)}, pairs_{pairs} {
    // Finding how many pairs fill a round warms the solver up too.
    while (count_ < max_pairs && run() < seconds_a_round) count_ = std::min(2 * count_, max_pairs);
  }

  void time_a_round() { best_seconds_ = std::min(best_seconds_, run()); }

  /// Throws unless each row of the last round agrees with ours.
  void check(const Index& index) const {
    std::string our_rows;
    ladder_batch(index, 1)(pairs_.first(count_), our_rows);
    if (rows_ == our_rows) return;
    Searcher searcher{index};
    std::istringstream theirs{rows_};
    std::istringstream ours{our_rows};
    for (std::string our_row; std::getline(ours, our_row);) {
      std::string row;
      std::getline(theirs, row);
      if (agrees(searcher, row, our_row)) continue;
      throw std::runtime_error{name_ + " disagrees:\n" + row + "\n" + our_row};
    }
  }

  void print() const {
    std::cout << name_ << '\t' << best_seconds_ * 1e6 / static_cast<double>(count_) << '\n';
  }

 private:
  double run() {
    rows_.clear();
    const auto start = std::chrono::steady_clock::now();
    solver_(pairs_.first(count_), rows_);
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
  }

  std::string name_;
  Solver solver_;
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
  std::vector<Entrant> entrants;
  for (const std::string& name : std::span{arguments}.subspan(2)) {
    entrants.emplace_back(name, solver_named(name, index, graph), pairs);
  }
  // They take turns, so that a busy spell on the machine falls on all of them.
  for (int round = 0; round < rounds; ++round) {
    for (Entrant& entrant : entrants) entrant.time_a_round();
  }
  for (const Entrant& entrant : entrants) {
    entrant.check(index);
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
