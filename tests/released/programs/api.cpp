// Uses the C++ interface of 1.0.0, with the members that were "for the library's own use".
#include <iostream>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include <ladder/export.hpp>
#include <ladder/indexer.hpp>
#include <ladder/measures.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/searcher.hpp>
#include <ladder/stats.hpp>
#include <ladder/version.hpp>

namespace {

using namespace ladder;

// A program could name these two constructors, but had no data to give them.
static_assert(std::is_constructible_v<LadderGraph, std::shared_ptr<const LadderGraph::Data>>);
static_assert(
    std::is_constructible_v<LadderGraph::Iterator, std::shared_ptr<const LadderGraph::Data>>);

void say(const auto&... values) {
  ((std::cout << values << ' '), ...);
  std::cout << ".\n";
}

void list(const auto& values) {
  for (const auto& value : values) std::cout << value << ' ';
  say();
}

void use_index(const Index& index) {
  const WordId hot = index.find("HOT").value_or(0);
  say(index.size(), index.info().edges, index.normalize("Hot"), index.contains("hit"));
  say(index.word(hot), index.rank(hot).value_or(0), index.frequency(hot).value_or(0));
  say(index.count_top(2), index.component(hot).size, index.components().size());
  list(index.neighbors("hit"));
  list(index.neighbor_ids(hot));
  list(index.alphabetical_ids());
  index.verify();
  try {
    say(index.word(index.size()));
  } catch (const Error& error) {
    say(error.code() == ErrorCode::invalid_argument);
  }
}

void use_searcher(const Index& index) {
  Searcher searcher{index};
  list(searcher.shortest("hit", "cog").words());
  say(searcher.length("hit", "cog"), searcher.count("hit", "cog"));
  const std::vector<WordPair> pairs{{"hot", "log"}, {"hot", "cold"}};
  for (const LadderView& each : searcher.shortest_each(pairs)) {
    say(each.from(), each.to(), each.size(), to_string(each.reason()));
  }
  const LadderGraph all = searcher.all("hit", "cog");
  say(all.count(), all.length(), all.nodes().size(), draw_dot(all).empty(), draw_svg(all).empty());
  for (const LadderView& each : all) list(each);
  list(searcher.hint("hot", "cog").words);
  const Verdict verdict = searcher.check(std::vector<std::string>{"hot", "dot", "log"});
  say(verdict.valid(), to_string(verdict.fault), verdict.position, verdict.shortest_length);
  for (const auto& [word, steps] : searcher.distances("hit")) say(word, steps);

  searcher.set_options({.require = parse_require("none"),
                        .avoid = {"dot"},
                        .via = {"lot"},
                        .top = 5,
                        .prefer = parse_prefer("common"),
                        .cost = parse_cost("steps")});
  list(searcher.shortest("hit", "cog"));
}

void use_internals(const Index& index) {
  Searcher searcher{index};
  const LadderView found = searcher.shortest("hit", "cog");
  say(found.index() == &index.data());
  list(LadderView{index.data(), "bit", "bog", found.between().data(), found.size()});
  const LadderView none{"a", "bc", Reason::different_lengths};
  say(none.empty(), none.index() == nullptr, to_string(none.reason()));
}

void use_research(const Index& index) {
  const Stats stats = compute_stats(index, {.threads = 1});
  say(stats.whole.diameter, stats.whole.connected_pairs, stats.by_length.size());
  const Measurer measurer{index};
  say(measurer.measure("hit").eccentricity);
  measurer.measure_all([](const Measures& each) { say(each.word, each.degree, each.closeness); });
  export_graph(index, parse_export_format("edges"),
               [](std::string_view lines) { std::cout << lines; });
  const PuzzlePool pool{index, {.steps = 2, .letters = 3}};
  say(pool.size());
  for (const Puzzle& puzzle : pool.draw({.number = 2, .date = parse_date("2027-01-01")})) {
    say(format_date(puzzle.date.value_or(Date{})), puzzle.count, puzzle.rarest_rank.value_or(0));
    list(puzzle.ladder);
  }
}

}  // namespace

int main() try {
  WordList words;
  double frequency = 0;
  for (const char* word : {"hot", "dot", "dog", "lot", "log"}) words.add(word, ++frequency);
  const Index index = Index::from_bytes(build_index(words, {.max_table_bytes = 0, .threads = 1}));
  use_index(index);
  use_searcher(index);
  use_internals(index);
  use_research(index);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
