// An index with false contents and true checksums may throw Error, but no question may crash or
// hang. The mutator builds real indexes to start from, and changes one section at a time.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>

#include <ladder/index.hpp>
#include <ladder/indexer.hpp>

#include "query/batch/batch.hpp"
#include "query/questions/ask.hpp"
#include "query/questions/text/lines.hpp"
#include "tests/fuzz/forgery.hpp"
#include "tests/fuzz/require.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace ladder::fuzz {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t most_words = 200;

template <class Action>
void attempt(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    require_printable(error.what());
  }
}

/// Asks a question of the table, with what it requires and a few of its other options.
void ask_at_random(Dictionary& dictionary, const Question& question, const Words& words,
                   std::mt19937_64& random) {
  const auto any_of = [&](const auto& items) {
    return std::string{items[random() % items.size()]};
  };
  Parameters given{question, Parameters::api};
  for (const Option& option : question.options) {
    if (option.command_only || (!option.required && random() % 5 != 0)) continue;
    if (option.kind == Option::choice) {
      given.add(option.name, any_of(split_at(option.served_choices(), '|')));
    } else if (option.kind == Option::flag || option.value.size() == 1) {
      given.add(option.name, option.kind == Option::flag ? "" : std::to_string(2 + random() % 3));
    } else {
      given.add(option.name, option.value == "DAY" ? "2027-01-02" : any_of(words));
      if (option.kind == Option::texts) given.add(option.name, any_of(words));
    }
  }
  ask(dictionary, given, {.max_bytes = 1 << 14});
}

void ask_in_a_batch(const Index& index, const Words& words) {
  std::string pairs;
  for (const std::string& from : words) {
    for (const std::string& to : words) pairs += from + '\t' + to + '\n';
  }
  for (int i = 0; i < 3; ++i) pairs += pairs;  // The fast path starts with the first full group.
  const auto read = [&pairs](std::span<char> buffer) {
    const std::size_t size = pairs.copy(buffer.data(), buffer.size());
    pairs.erase(0, size);
    return size;
  };
  run_batch(index, {.threads = 1},
            {read, [](std::string_view) {}, [](std::uint64_t, std::string_view) {}});
}

/// Asks the quick questions, and some of the others, as `choice` picks.
void ask_questions(const Index& index, std::uint64_t choice) {
  attempt([&] { index.verify(); });
  if (index.size() == 0 || index.size() > most_words) return;
  const WordId last = index.size() - 1;
  Words words;
  for (const WordId id : {0U, last / 2, last / 3, last / 5, last})
    words.emplace_back(index.word(id));
  words.insert(words.end(), {"aé", "aaz"});
  Dictionary dictionary{index};
  std::mt19937_64 random{choice};
  for (const Question& question : questions()) {
    if ((question.is_slow || question.is_list) && random() % 3 != 0) continue;
    attempt([&] { ask_at_random(dictionary, question, words, random); });
  }
  if (random() % 4 == 0) ask_in_a_batch(index, words);
}

Bytes random_index(std::minstd_rand& random) {
  constexpr std::array<std::string_view, 5> letters{"a", "b", "c", "d", "é"};
  const std::array<Spelling, 5> spellings{
      {{}, {}, {}, {.digraphs = {"ab"}, .fold = {{"é", "cd"}}}, {.sounds = true}}};
  WordList words{spellings[random() % spellings.size()]};
  const bool counted = random() % 4 != 0;
  constexpr std::array<std::size_t, 8> counts{14, 14, 14,  14,
                                              14, 14, 120, 600};  // 600 pass a row of hubs.
  for (std::size_t count = counts[random() % counts.size()]; count > 0; --count) {
    std::string word;
    for (std::size_t size = random() % 5 == 0 ? 2 : 3; size > 0; --size)
      word += letters[random() % letters.size()];
    words.add(word, counted ? std::optional<double>{random() % 5} : std::nullopt);
    if (words.spelling().sounds) words.set_sounds(words.size() - 1, word, Notation::ipa);
  }
  const Moves moves{true, random() % 3 == 0, random() % 3 == 0, random() % 3 == 0};
  return build_index(words, {.moves = moves,
                             .max_table_bytes = random() % 3 == 0 ? 0U : 1U << 20,
                             .threads = 1,
                             .max_label_bytes = random() % 2 == 0 ? 0U : 1U << 20,
                             .force_labels = true});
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
  attempt([&] { ladder::Index::from_bytes({file.begin(), file.end()}).verify(); });
  attempt([&] {
    ask_questions(ladder::Index::from_bytes(put_together(take_apart(file))),
                  ladder::checksum(file));
  });
  return 0;
}
