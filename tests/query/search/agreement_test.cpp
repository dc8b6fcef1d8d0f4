// Every engine against the slow reference, on seeded random dictionaries.

#include <algorithm>
#include <array>
#include <boost/test/unit_test.hpp>
#include <set>
#include <sstream>
#include <utility>

#include <ladder/searcher.hpp>

#include "query/index/index_data.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_dictionary.hpp"

namespace ladder::test {
namespace {

/// Every combination of the random dictionaries' moves, shapes and scripts.
constexpr std::uint64_t seeds = 210;

std::string describe(const SearchOptions& options) {
  std::ostringstream text;
  text << "require " << static_cast<int>(options.require) << ", avoid [" << join(options.avoid)
       << "], via [" << join(options.via) << "], top " << options.top.value_or(0) << ", prefer "
       << static_cast<int>(options.prefer) << ", cost " << static_cast<int>(options.cost)
       << ", familiar " << options.only_familiar << ", not sensitive " << options.avoid_sensitive;
  return text.str();
}

/// One dictionary, its reference, and a Searcher for each engine. They are reused across questions,
/// so that the tests catch state that leaks from one to the next.
struct Trial {
  explicit Trial(std::uint64_t seed) : dictionary{seed} {}

  void set(const SearchOptions& chosen) {
    options = chosen;
    for (Searcher& searcher : engines) searcher.set_options(options);
  }

  /// Fails the test unless ask(searcher) gives `expected` from every engine.
  template <class Ask>
  void expect(const std::string& question, const std::string& expected, Ask ask) {
    for (Searcher& searcher : engines) {
      const std::string answer = ask(searcher);
      if (answer == expected) continue;
      BOOST_FAIL(question << " gave [" << answer << "], not [" << expected << "], with "
                          << searcher.index().info().table_bytes << " bytes of tables, "
                          << describe(options) << ", " << dictionary.describe());
    }
  }

  /// Any combination of require and the options that exclude words.
  SearchOptions random_limits() {
    SearchOptions limits;
    if (dictionary.below(3) == 0) limits.require = static_cast<Require>(dictionary.below(4));
    limits.only_familiar = dictionary.below(6) == 0;
    limits.avoid_sensitive = dictionary.below(5) == 0;
    if (dictionary.below(2) == 0) {
      limits.avoid.resize(1 + dictionary.below(12));
      for (std::string& word : limits.avoid) word = dictionary.any_word();
    }
    if (dictionary.below(3) == 0) limits.top = 1 + dictionary.below(dictionary.words().size());
    return limits;
  }

  /// Up to two words to go through, near enough to `from` that ladders often can.
  SearchOptions with_random_via(SearchOptions limits, const std::string& from) {
    Words near;
    for (const auto& [word, steps] : reference.distances(from)) {
      if (steps <= 2 && reference.allows(word, {.avoid = limits.avoid})) near.push_back(word);
    }
    if (near.empty() || dictionary.below(3) != 0) return limits;
    limits.via.resize(1 + dictionary.below(2));
    for (std::string& word : limits.via) word = near[dictionary.below(near.size())];
    return limits;
  }

  /// A neighbor of `word`, or any word if it has none.
  std::string random_step(const std::string& word) {
    const std::set<std::string> near = reference.neighbors(word);
    if (near.empty()) return dictionary.any_word();
    return *std::next(near.begin(), static_cast<std::ptrdiff_t>(dictionary.below(near.size())));
  }

  /// Two words, which a ladder more often joins than not.
  std::pair<std::string, std::string> random_ends() {
    const std::string from = dictionary.any_word();
    if (dictionary.below(4) == 0) return {from, dictionary.any_word()};
    std::string to = from;
    for (std::size_t steps = dictionary.below(40); steps > 0; --steps) to = random_step(to);
    const std::string beside = dictionary.any_word();
    if (dictionary.below(3) != 0 || reference.neighbors(beside).empty()) return {from, to};
    return {to, beside};
  }

  /// Makes most words familiar and a few sensitive, in the reference too.
  RoleLists choose_roles() {
    RoleLists chosen{.familiar = Words{}, .sensitive = Words{}};
    for (std::size_t i = 0; i < dictionary.words().size(); ++i) {
      const std::string& word = dictionary.words()[i];
      if (i % 4 != 3) reference.familiar.insert(chosen.familiar->emplace_back(word));
      if (i % 9 == 0) reference.sensitive.insert(chosen.sensitive->emplace_back(word));
    }
    return chosen;
  }

  [[nodiscard]] Index index_within(std::uint64_t table_bytes, std::uint64_t label_bytes = 0) const {
    return index_of(dictionary.list(), {.moves = dictionary.moves(),
                                        .max_table_bytes = table_bytes,
                                        .threads = 1,
                                        .roles = roles,
                                        .max_label_bytes = label_bytes,
                                        .force_labels = true});
  }

  RandomDictionary dictionary;
  Reference reference = dictionary.reference();
  RoleLists roles = choose_roles();
  Index whole = index_within(BuildOptions{}.max_table_bytes);
  /// Search alone, tables with next hops, tables without, and hub labels.
  std::array<Searcher, 4> engines{
      Searcher{index_within(0)}, Searcher{whole},
      Searcher{index_within(Internals::data(whole).contents().tables.items.size_bytes())},
      Searcher{index_within(0, 1 << 20)}};
  SearchOptions options;
};

template <class Range>
std::string joined(const Range& words) {
  return join(Words(words.begin(), words.end()));
}

void expect_shortest(Trial& trial, const std::string& from, const std::string& to) {
  const Words best = trial.reference.shortest(from, to, trial.options);
  trial.expect("shortest " + from + " " + to, join(best), [&](Searcher& searcher) {
    const LadderView ladder = searcher.shortest(from, to);
    const bool is_consistent = ladder.from() == from && ladder.to() == to &&
                               ladder.empty() == (ladder.reason() != Reason{});
    return is_consistent ? joined(ladder) : "the wrong ends or reason";
  });
  trial.expect("length " + from + " " + to, std::to_string(best.size()),
               [&](Searcher& searcher) { return std::to_string(searcher.length(from, to)); });
  const std::int64_t cost = trial.reference.cost(best, trial.options.cost).value_or(-1);
  trial.expect("the cost of " + from + " " + to, std::to_string(cost), [&](Searcher& searcher) {
    const auto found = searcher.cost(searcher.shortest(from, to));
    return found ? std::to_string(*found) : "-1";
  });
}

/// Each node as "layer word: followers", in order.
std::string nodes_of(const std::vector<Words>& ladders) {
  std::map<std::pair<std::size_t, std::string>, std::set<std::string>> nodes;
  for (const Words& ladder : ladders) {
    for (std::size_t i = 0; i < ladder.size(); ++i) {
      std::set<std::string>& next = nodes[{i, ladder[i]}];
      if (i + 1 < ladder.size()) next.insert(ladder[i + 1]);
    }
  }
  std::string text;
  for (const auto& [node, next] : nodes) {
    text += std::to_string(node.first) + " " + node.second + ": " + joined(next) + "\n";
  }
  return text;
}

std::string nodes_of(const LadderGraph& graph) {
  std::string text;
  for (const LadderGraph::Node& node : graph.nodes()) {
    Words next;
    for (const std::uint32_t follower : node.next) next.emplace_back(graph.nodes()[follower].word);
    text += std::to_string(node.layer) + " " + std::string{node.word} + ": " + join(next) + "\n";
  }
  return text;
}

void expect_all(Trial& trial, const std::string& from, const std::string& to) {
  const std::vector<Words> ladders = trial.reference.all(from, to, trial.options);
  std::string lines;
  std::set<std::string> seconds;
  for (const Words& ladder : ladders) {
    lines += join(ladder) + "\n";
    if (ladder.size() > 1) seconds.insert(ladder[1]);
  }
  const std::string ends = from + " " + to;
  trial.expect("all " + ends, lines, [&](Searcher& searcher) {
    std::string found;
    for (const LadderView& ladder : searcher.all(from, to)) found += joined(ladder) + "\n";
    return found;
  });
  trial.expect("the nodes of " + ends, nodes_of(ladders),
               [&](Searcher& searcher) { return nodes_of(searcher.all(from, to)); });
  trial.expect("count " + ends, std::to_string(ladders.size()),
               [&](Searcher& searcher) { return searcher.count(from, to); });
  trial.expect("hint " + ends, joined(seconds),
               [&](Searcher& searcher) { return join(searcher.hint(from, to).words); });
  Words commonest{seconds.begin(), seconds.end()};
  std::ranges::stable_sort(commonest, {},
                           [&](const std::string& word) { return trial.reference.rank(word); });
  trial.options.prefer = Prefer::common;
  trial.set(trial.options);
  trial.expect("hint " + ends, join(commonest),
               [&](Searcher& searcher) { return join(searcher.hint(from, to).words); });
  trial.options.prefer = Prefer::alphabetical;
  trial.set(trial.options);
}

Fault fault_at(const Trial& trial, const Words& words, std::size_t i, const Attempt& task) {
  const Reference& reference = trial.reference;
  const Require require = trial.options.require;
  if (i == 0 && task.from && words[0] != *task.from) return Fault::wrong_start;
  const bool is_last = i + 1 == words.size();
  const bool is_goal = is_last && (task.to ? words[i] == *task.to : require != Require::automatic);
  const bool is_end = is_goal || (i == 0 && (task.from || words.size() > 1));
  const bool may_be_unlisted =
      is_end && (require == Require::none || require == Require::automatic ||
                 (require == Require::end && !is_goal));
  if (!may_be_unlisted && !reference.contains(words[i])) return Fault::not_in_dictionary;
  if (i > 0 && !reference.one_step(words[i - 1], words[i])) return Fault::not_one_step;
  for (std::size_t before = 0; before < i; ++before) {
    if (words[before] == words[i]) return Fault::repeated;
  }
  if ((!is_end || require == Require::allowed) && !reference.allows(words[i], trial.options)) {
    return Fault::not_allowed;
  }
  return is_last && task.to && !is_goal ? Fault::wrong_end : Fault::none;
}

Verdict expected_verdict(const Trial& trial, const Words& words, const Attempt& task) {
  const auto length = [&](std::string_view from, std::string_view to) {
    return trial.reference.shortest(std::string{from}, std::string{to}, trial.options).size();
  };
  Verdict verdict{.words = words};
  verdict.shortest_length = length(task.from.value_or(words[0]), task.to.value_or(words.back()));
  for (std::size_t i = 0; i < words.size() && verdict.valid(); ++i) {
    verdict.fault = fault_at(trial, words, i, task);
    verdict.position = verdict.valid() ? 0 : i + 1;
    if (!task.to || !(verdict.valid() || verdict.fault == Fault::wrong_end)) continue;
    const std::size_t left = length(words[i], *task.to);
    verdict.steps_left = left == 0 ? std::nullopt : std::optional<std::uint32_t>(left - 1);
  }
  return verdict;
}

std::string describe(const Verdict& verdict) {
  return std::string{to_string(verdict.fault)} + " at " + std::to_string(verdict.position) +
         ", par " + std::to_string(verdict.shortest_length) + ", left " +
         (verdict.steps_left ? std::to_string(*verdict.steps_left) : "-") + ": " +
         join(verdict.words);
}

/// A walk through the graph, with now and then a jump to any word.
Words random_walk(Trial& trial) {
  RandomDictionary& dictionary = trial.dictionary;
  Words words{dictionary.any_word()};
  for (std::size_t steps = dictionary.below(6); steps > 0; --steps) {
    const bool jumps = dictionary.below(10) == 0;
    words.push_back(jumps ? dictionary.any_word() : trial.random_step(words.back()));
  }
  return words;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(agreement)

BOOST_AUTO_TEST_CASE(shortest_ladders, *boost::unit_test::label("vectorized")) {
  std::size_t from_tables = 0;
  std::size_t from_hops = 0;
  std::size_t bridges = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Trial trial{seed};
    const Index& index = trial.engines[1].index();
    BOOST_TEST_REQUIRE(trial.engines[0].index().info().table_bytes == 0U);
    for (int round = 0; round < 12; ++round) {
      const auto [from, to] = trial.random_ends();
      expect_shortest(trial, from, to);

      const auto between = trial.engines[1].shortest(from, to).between();
      if (!between.empty() && between.front() < index.info().table_words) ++from_tables;
      const IndexData& data = Internals::data(index);
      const Place place = between.empty() ? Place{} : data.components().of(between[0]);
      if (place.has_table() && data.tables().hop_row(place, between[0])) ++from_hops;
      std::set<WordId> components;
      for (const std::string_view word : index.neighbors(from)) {
        components.insert(index.component(*index.find(word)).first);
      }
      if (!between.empty() && components.size() > 1) ++bridges;
    }
  }
  // The dictionaries must reach the cases that they are made for.
  BOOST_TEST(from_tables > 500U);
  BOOST_TEST(from_hops > 200U);
  BOOST_TEST(bridges > 20U);
}

BOOST_AUTO_TEST_CASE(many_pairs_at_once, *boost::unit_test::label("vectorized")) {
  for (std::uint64_t seed = 0; seed < seeds; seed += 11) {
    Trial trial{seed};
    for (const std::size_t count : {300, 0, 1, 9, 33}) {
      if (count == 9) trial.set(trial.random_limits());
      Words ends(2 * count);
      std::vector<WordPair> pairs;
      std::string expected;
      std::string lengths;
      for (std::size_t i = 0; i < count; ++i) {
        std::tie(ends[2 * i], ends[2 * i + 1]) = trial.random_ends();
        pairs.push_back({ends[2 * i], ends[2 * i + 1]});
        const Words best = trial.reference.shortest(ends[2 * i], ends[2 * i + 1], trial.options);
        expected += ends[2 * i] + " " + ends[2 * i + 1] + ": " + join(best) + "\n";
        lengths += ends[2 * i + 1] + std::to_string(best.size());
      }
      trial.expect("length_each", lengths, [&](Searcher& searcher) {
        std::string found;
        for (const PairLength& row : searcher.length_each(pairs))
          found.append(row.to) += std::to_string(row.length);
        return found;
      });
      trial.expect("shortest_each", expected, [&](Searcher& searcher) {
        std::string found;
        for (const LadderView& ladder : searcher.shortest_each(pairs)) {
          found.append(ladder.from()).append(" ").append(ladder.to()).append(": ");
          found += joined(ladder) + "\n";
        }
        return found;
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(best_ladders_under_every_option) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Trial trial{seed};
    for (const Cost cost : {Cost::steps, Cost::rarity, Cost::alphabet, Cost::frequency}) {
      for (const Prefer prefer : {Prefer::alphabetical, Prefer::common}) {
        const auto [from, to] = trial.random_ends();
        SearchOptions options = trial.with_random_via(trial.random_limits(), from);
        options.cost = cost;
        options.prefer = prefer;
        trial.set(options);
        expect_shortest(trial, from, to);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(cheapest_ladders_among_free_words_and_with_a_warm_cache) {
  for (std::uint64_t seed = 0; seed < seeds; seed += 4) {
    Trial trial{seed};
    Frequencies frequencies;
    WordList list;
    for (const std::string& word : trial.dictionary.words()) {
      constexpr std::array choices{0.5, 1.0, 16383.0, 16384.0, 32768.0, 1e30};
      list.add(word, frequencies[word] = choices[trial.dictionary.below(choices.size())]);
    }
    trial.reference = Reference{trial.dictionary.words(), trial.dictionary.moves(), frequencies};
    for (Searcher& searcher : trial.engines)
      searcher =
          Searcher{index_of(list, {.moves = trial.dictionary.moves(), .max_table_bytes = 0})};
    for (const Cost cost : {Cost::frequency, Cost::alphabet}) {
      trial.set({.cost = cost});
      for (int round = 0; round < 5; ++round) {
        const auto [from, to] = trial.random_ends();
        expect_shortest(trial, from, to);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(an_unlisted_word_has_the_same_neighbors_before_and_after_its_table_is_made) {
  for (std::uint64_t seed = 0; seed < seeds; seed += 2) {
    RandomDictionary dictionary{seed};
    const Reference reference = dictionary.reference();
    const Index index = dictionary.index(0);
    const GapTables& gaps = Internals::data(index).gaps();
    for (int round = 0; round < 20; ++round) {
      const std::string word = dictionary.any_word();
      Letters letters;
      Internals::data(index).lettering().split(word, letters);
      std::vector<WordId> found;
      for (const std::size_t length : {letters.size(), letters.size() + 1}) {
        if (round == 0) BOOST_TEST_REQUIRE(!gaps.find(letters, length, 1, found));
        if (round >= 5) BOOST_TEST_REQUIRE(gaps.find(letters, length, index.size(), found));
      }
      BOOST_TEST_REQUIRE(joined(index.neighbors(word)) == joined(reference.neighbors(word)),
                         word << " in " << dictionary.describe());
    }
  }
}

BOOST_AUTO_TEST_CASE(all_ladders_and_their_counts_and_hints) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Trial trial{seed};
    for (int round = 0; round < 6; ++round) {
      const auto [from, to] = trial.random_ends();
      if (round >= 3) trial.set(trial.with_random_via(trial.random_limits(), from));
      expect_all(trial, from, to);
    }
  }
}

BOOST_AUTO_TEST_CASE(neighbors_and_distances) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Trial trial{seed};
    for (int round = 0; round < 6; ++round) {
      if (round >= 3) trial.set(trial.random_limits());
      const std::string word = trial.dictionary.any_word();
      trial.expect("neighbors " + word, joined(trial.reference.neighbors(word)),
                   [&](Searcher& searcher) { return joined(searcher.index().neighbors(word)); });

      std::set<std::pair<std::uint32_t, std::string>> sorted;
      for (const auto& [other, steps] : trial.reference.distances(word, trial.options)) {
        const bool is_start = steps == 0 && trial.options.require == Require::end;
        if (is_start || trial.reference.admits_ends(word, other, trial.options))
          sorted.emplace(steps, other);
      }
      std::string expected;
      for (const auto& [steps, other] : sorted) expected += other + std::to_string(steps) + " ";
      trial.expect("distances " + word, expected, [&](Searcher& searcher) {
        std::string found;
        for (const auto& [other, steps] : searcher.distances(word)) {
          found += std::string{other} + std::to_string(steps) + " ";
        }
        return found;
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(verdicts) {
  std::set<Fault> seen;
  for (std::uint64_t seed = 0; seed < seeds; seed += 2) {
    Trial trial{seed};
    for (int round = 0; round < 10; ++round) {
      if (round >= 5) trial.set(trial.random_limits());
      const Words words = random_walk(trial);
      const Verdict expected = expected_verdict(trial, words, {});
      seen.insert(expected.fault);
      trial.expect("check", describe(expected),
                   [&](Searcher& searcher) { return describe(searcher.check(words)); });
    }
  }
  BOOST_TEST(seen.size() == 5U);
}

BOOST_AUTO_TEST_CASE(graded_answers) {
  std::set<Fault> seen;
  for (std::uint64_t seed = 0; seed < seeds; seed += 2) {
    Trial trial{seed};
    for (const std::size_t count : {9, 1, 5}) {
      trial.set(trial.random_limits());
      std::vector<std::array<std::string, 3>> texts(count);
      std::vector<Attempt> answers;
      std::string expected;
      for (auto& [from, to, text] : texts) {
        const Words words = random_walk(trial);
        from = trial.dictionary.below(8) == 0 ? trial.dictionary.any_word() : words.front();
        to = trial.dictionary.below(2) == 0 ? trial.random_step(words.back()) : words.back();
        Attempt& answer = answers.emplace_back(Attempt{from, to, text = join(words)});
        if (trial.dictionary.below(6) == 0) answer.from.reset();
        if (trial.dictionary.below(6) == 0) answer.to.reset();
        const Verdict verdict = expected_verdict(trial, words, answer);
        seen.insert(verdict.fault);
        expected += describe(verdict) + "\n";
      }
      trial.expect("grade_each", expected, [&](Searcher& searcher) {
        std::string found;
        for (const Verdict& verdict : searcher.grade_each(answers))
          found += describe(verdict) + "\n";
        return found;
      });
    }
  }
  BOOST_TEST(seen.size() == 7U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
