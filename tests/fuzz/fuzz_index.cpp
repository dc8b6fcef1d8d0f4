// An index with false contents and true checksums may throw Error, but no question may crash or
// hang. The mutator builds real indexes to start from, and changes one section at a time.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>

#include <ladder/export.hpp>
#include <ladder/index.hpp>
#include <ladder/indexer.hpp>
#include <ladder/measures.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/searcher.hpp>
#include <ladder/stats.hpp>

#include "query/batch/batch.hpp"
#include "query/questions/research_answers.hpp"
#include "tests/fuzz/forgery.hpp"
#include "tests/fuzz/require.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace ladder::fuzz {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t most_words = 200;
const WorkOptions one_thread{.threads = 1};

template <class Question>
void ask(const Question& question) {
  try {
    question();
  } catch (const Error& error) {
    require_printable(error.what());
  }
}

void ask_of_pair(Searcher& searcher, const std::string& from, const std::string& to) {
  std::string out;
  ask([&] { render_ladder(out, Format::json, searcher.shortest(from, to)); });
  ask([&] { out += std::to_string(searcher.length(from, to)); });
  ask([&] { render_hint(out, Format::text, searcher.hint(from, to)); });
  ask([&] { render_verdict(out, Format::text, searcher.check(Words{from, to, from})); });
  ask([&] {
    for (const Distance& distance : searcher.distances(from))
      render_distance(out, Format::tsv, distance);
  });
  ask([&] {
    const LadderGraph ladders = searcher.all(from, to);
    out += ladders.count() + draw_dot(ladders) + draw_svg(ladders);
    auto ladder = ladders.begin();
    for (int i = 0; i < 3 && ladder != ladders.end(); ++i, ++ladder)
      render_ladder(out, Format::tsv, *ladder);
  });
}

void ask_of_a_searcher(const Index& index, const Words& words, std::uint64_t choice) {
  const std::array<SearchOptions, 7> choices{{{},
                                              {.require = Require::both, .avoid = {words[2]}},
                                              {.via = {words[2]}},
                                              {.top = 8},
                                              {.prefer = Prefer::common},
                                              {.cost = Cost::rarity},
                                              {.cost = Cost::alphabet}}};
  Searcher searcher{index, choices[choice % choices.size()]};
  ask_of_pair(searcher, words[0], words[1]);
  ask_of_pair(searcher, words[3], words.back());
}

void ask_in_a_batch(const Index& index, const Words& words) {
  std::string pairs;
  for (const std::string& from : words) {
    for (const std::string& to : words) pairs += from + '\t' + to + '\n';
  }
  const auto read = [&pairs](std::span<char> buffer) {
    const std::size_t size = pairs.copy(buffer.data(), buffer.size());
    pairs.erase(0, size);
    return size;
  };
  run_batch(index, {.threads = 1},
            {read, [](std::string_view) {}, [](std::uint64_t, std::string_view) {}});
}

void ask_for_measures(const Index& index, const Words& words) {
  std::string out;
  const auto take = [&out](const Measures& measures) {
    render_measures(out, Format::json, measures);
  };
  const Measurer measurer{index};
  if (index.size() <= 16) measurer.measure_all(take, one_thread);
  measurer.measure_each(words, take, one_thread);
}

void ask_for_puzzles(const Index& index, const Words& words, std::uint64_t choice) {
  const std::array<PuzzleRules, 4> rules{{{.steps = 2},
                                          {.steps = 3, .unique = true},
                                          {.steps = 2, .letters = 3, .top = 8},
                                          {.steps = 2, .to = words[0]}}};
  std::string out;
  const PuzzlePool pool{index, rules[choice % rules.size()], one_thread};
  pool.draw({.number = 3, .seed = 1},
            [&out](const Puzzle& puzzle) { render_puzzle(out, Format::json, puzzle); });
}

/// Asks the quick questions, and the one of the others that `choice` picks.
void ask_questions(const Index& index, std::uint64_t choice) {
  ask([&] { index.verify(); });
  if (index.size() == 0 || index.size() > most_words) return;
  const WordId last = index.size() - 1;
  Words words;
  for (const WordId id : {0U, last / 2, last / 3, last / 5, last})
    words.emplace_back(index.word(id));
  words.insert(words.end(), {"aé", "aaz"});
  std::string out;
  render_info(out, Format::text, index.info());
  for (const std::string& word : words) {
    ask([&] { render_contains(out, Format::json, index, word); });
    ask([&] { render_neighbors(out, Format::text, index, word); });
  }
  constexpr std::uint64_t kinds = 8;
  switch (choice % kinds) {
    case 0:
      return ask_in_a_batch(index, words);
    case 1:
      return render_stats(out, Format::text, compute_stats(index, one_thread));
    case 2:
      return ask_for_measures(index, words);
    case 3:
      return ask_for_puzzles(index, words, choice / kinds);
    case 4:
      return export_graph(index, static_cast<ExportFormat>(choice / kinds % 3),
                          [](std::string_view) {});
    default:
      return ask_of_a_searcher(index, words, choice / kinds);
  }
}

Bytes random_index(std::minstd_rand& random) {
  constexpr std::array<std::string_view, 5> letters{"a", "b", "c", "d", "é"};
  WordList words;
  const bool counted = random() % 4 != 0;
  for (std::size_t count = random() % 4 == 0 ? 120 : 14; count > 0; --count) {
    std::string word;
    for (std::size_t size = random() % 5 == 0 ? 2 : 3; size > 0; --size)
      word += letters[random() % letters.size()];
    words.add(word, counted ? std::optional<double>{random() % 5} : std::nullopt);
  }
  const Moves moves{true, random() % 3 == 0, random() % 3 == 0};
  return build_index(
      words, {.moves = moves, .max_table_bytes = random() % 3 == 0 ? 0U : 1U << 20, .threads = 1});
}

/// Most sections are arrays of small numbers, and one that is slightly wrong passes most checks.
void mutate(Bytes& section, std::minstd_rand& random) {
  const std::size_t size = section.size();
  if (size >= 4 && random() % 2 == 0) {
    const auto somewhere = [&] { return &section[random() % (size / 4) * 4]; };
    std::byte* const number = somewhere();
    std::memmove(number, somewhere(), 4);
    *number = static_cast<std::byte>(static_cast<unsigned>(*number) + random() % 3 - 1);
    return;
  }
  section.resize(size + 16);
  auto* const data = reinterpret_cast<std::uint8_t*>(section.data());
  const std::size_t mutated = LLVMFuzzerMutate(data, size, section.size());
  section.resize(random() % 8 == 0 ? mutated : size);
}

}  // namespace
}  // namespace ladder::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  using namespace ladder::fuzz;
  std::minstd_rand random{seed};
  std::vector<Part> parts = take_apart(std::as_bytes(std::span{data, size}));
  if (parts.empty() || random() % 100 == 0) parts = take_apart(random_index(random));
  if (random() % 20 == 0) return LLVMFuzzerMutate(data, size, max_size);
  mutate(parts[random() % parts.size()].bytes, random);
  const Bytes file = put_together(parts);
  if (file.size() > max_size) return size;
  std::memcpy(data, file.data(), file.size());
  return file.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ladder::fuzz;
  const auto file = std::as_bytes(std::span{data, size});
  ask([&] { ladder::Index::from_bytes({file.begin(), file.end()}).verify(); });
  ask([&] {
    ask_questions(ladder::Index::from_bytes(put_together(take_apart(file))),
                  ladder::checksum(file));
  });
  return 0;
}
