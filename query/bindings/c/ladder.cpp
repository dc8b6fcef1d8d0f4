// The C API: handles around the C++ classes, and exceptions turned into statuses.

#include <ladder/ladder.h>

#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <ladder/cancel.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/searcher.hpp>
#include <ladder/version.hpp>

#include "query/questions/ask.hpp"

using namespace ladder;

static_assert(LADDER_ERROR_IO == static_cast<int>(ErrorCode::io));
static_assert(LADDER_ERROR_CANCELLED == static_cast<int>(ErrorCode::cancelled));
static_assert(LADDER_REASON_NOT_ALLOWED == static_cast<int>(Reason::not_allowed));
static_assert(LADDER_REQUIRE_ALLOWED == static_cast<int>(Require::allowed));
static_assert(LADDER_PREFER_COMMON == static_cast<int>(Prefer::common));
static_assert(LADDER_COST_FREQUENCY == static_cast<int>(Cost::frequency));
static_assert(LADDER_FAULT_NOT_ALLOWED == static_cast<int>(Fault::not_allowed));

struct ladder_index {
  Index index;
  mutable Dictionary dictionary{index};
};

struct ladder_words {
  std::vector<std::string> words;
  Reason reason = Reason::none;
};

struct ladder_searcher {
  Searcher searcher;
};

struct ladder_puzzle_pool {
  PuzzlePool pool;
};

struct ladder_puzzles {
  struct Entry {
    ladder_words ladder;
    std::string count;
    std::string date;
    ladder_puzzle view{};  // Points to the members above.
  };

  std::deque<Entry> entries;  // A deque moves no entry as it grows.
};

namespace {

thread_local std::function<bool()> stop_wanted;  // From ladder_cancel_when.
thread_local std::exception_ptr last_exception;  // It owns the message, so no copy can fail.
thread_local const char* last_message = "";

ladder_status fail(ladder_status status, const char* message) {
  last_exception = std::current_exception();
  last_message = message;
  return status;
}

ladder_status attempt(const auto& action) noexcept try {
  std::optional<CancelScope> scope;
  if (stop_wanted) scope.emplace(stop_wanted);
  action();
  return LADDER_OK;
} catch (const Error& error) {
  return fail(static_cast<ladder_status>(error.code()), error.what());
} catch (const std::bad_alloc&) {
  return fail(LADDER_ERROR_OUT_OF_MEMORY, "Out of memory.");
} catch (const std::exception& error) {
  return fail(LADDER_ERROR_INTERNAL, error.what());
} catch (...) {
  return fail(LADDER_ERROR_INTERNAL, "An unknown failure.");
}

/// `pointer`, which is the argument called `name`. Throws Error (invalid_argument) if it is null.
template <class Value>
Value* required(Value* pointer, const char* name) {
  if (pointer != nullptr) return pointer;
  refuse(std::string{name} + " must not be null.");
}

/// In the C API, 0 means that a number is not given.
std::optional<std::uint32_t> unless_zero(std::uint32_t number) {
  return number == 0 ? std::nullopt : std::optional{number};
}

/// Stores what `question` returns in `*result`, which is zero if it throws.
template <class Result>
ladder_status answer(Result* result, const auto& question) noexcept {
  return attempt([&] {
    *required(result, "The result's address") = Result{};
    *result = question();
  });
}

template <class Choice>
Choice choice_of(int value, Choice last, const char* name) {
  if (value >= 0 && value <= static_cast<int>(last)) return static_cast<Choice>(value);
  refuse(std::string{name} + " is " + std::to_string(value) +
         ". Use one of the constants in <ladder/ladder.h>.");
}

Require require_of(int value) {
  if (value == LADDER_REQUIRE_NONE) return Require::automatic;
  if (value == LADDER_REQUIRE_NEVER) return Require::none;
  return choice_of(value, Require::allowed, "require");
}

std::vector<std::string> words_of(const char* const* words, size_t count, const char* name) {
  std::vector<std::string> copies;
  for (size_t i = 0; i < count; ++i) copies.emplace_back(required(required(words, name)[i], name));
  return copies;
}

SearchOptions options_of(const ladder_options* options) {
  if (options == nullptr) return {};
  const std::uint64_t flags = options->reserved[LADDER_FLAGS];
  if (flags > (LADDER_ONLY_FAMILIAR | LADDER_AVOID_SENSITIVE)) {
    refuse("The flags have an unknown bit. Use the constants in <ladder/ladder.h>.");
  }
  return {.require = require_of(options->require),
          .avoid = words_of(options->avoid, options->avoid_count, "A word to avoid"),
          .via = words_of(options->via, options->via_count, "A word to pass through"),
          .top = unless_zero(options->top),
          .prefer = choice_of(options->prefer, Prefer::common, "prefer"),
          .cost = choice_of(options->cost, Cost::frequency, "cost"),
          .only_familiar = (flags & LADDER_ONLY_FAMILIAR) != 0,
          .avoid_sensitive = (flags & LADDER_AVOID_SENSITIVE) != 0};
}

Searcher& searcher_of(ladder_searcher* handle) { return required(handle, "searcher")->searcher; }

ladder_puzzles* draw(const ladder_puzzle_pool* pool, const PuzzleChoice& choice) {
  auto puzzles = std::make_unique<ladder_puzzles>();
  required(pool, "pool")->pool.draw(choice, [&](const Puzzle& puzzle) {
    ladder_puzzles::Entry& entry = puzzles->entries.emplace_back();
    entry.ladder.words = puzzle.ladder;
    entry.count = puzzle.count;
    if (puzzle.date) entry.date = format_date(*puzzle.date);
    entry.view = {.ladder = &entry.ladder,
                  .count = entry.count.c_str(),
                  .date = puzzle.date ? entry.date.c_str() : nullptr,
                  .rarest_rank = puzzle.rarest_rank.value_or(0)};
  });
  return puzzles.release();
}

}  // namespace

const char* ladder_version() { return version(); }

const char* ladder_last_error() { return last_message; }

void ladder_cancel_when(int (*wanted)(void* context), void* context) {
  stop_wanted = nullptr;
  if (wanted != nullptr) stop_wanted = [=] { return wanted(context) != 0; };
}

size_t ladder_words_size(const ladder_words* words) {
  return words == nullptr ? 0 : words->words.size();
}

const char* ladder_words_at(const ladder_words* words, size_t position) {
  return position < ladder_words_size(words) ? words->words[position].c_str() : nullptr;
}

ladder_reason ladder_words_reason(const ladder_words* words) {
  return words == nullptr ? LADDER_REASON_NONE : static_cast<ladder_reason>(words->reason);
}

void ladder_words_free(ladder_words* words) { delete words; }

ladder_status ladder_index_open(const char* path, ladder_index** index) {
  return answer(index, [&] { return new ladder_index{Index::open(required(path, "path"))}; });
}

ladder_status ladder_index_open_copy(const char* path, ladder_index** index) {
  return ladder_index_open(path, index);
}

ladder_status ladder_index_open_mapped(const char* path, ladder_index** index) {
  return answer(index,
                [&] { return new ladder_index{Index::open_mapped(required(path, "path"))}; });
}

ladder_status ladder_index_open_default(ladder_index** index) {
  return answer(index, [] { return new ladder_index{Index::open_default()}; });
}

ladder_status ladder_index_open_bundled(const char* name, ladder_index** index) {
  return answer(index,
                [&] { return new ladder_index{Index::open_bundled(required(name, "name"))}; });
}

ladder_status ladder_index_from_bytes(const void* bytes, size_t size, ladder_index** index) {
  return answer(index, [&] {
    const auto* const first = static_cast<const std::byte*>(required(bytes, "bytes"));
    return new ladder_index{Index::from_bytes({first, first + size})};
  });
}

void ladder_index_free(ladder_index* index) { delete index; }

size_t ladder_index_size(const ladder_index* index) {
  return index == nullptr ? 0 : index->index.size();
}

ladder_status ladder_index_verify(const ladder_index* index) {
  return attempt([&] { required(index, "index")->index.verify(); });
}

ladder_status ladder_contains(const ladder_index* index, const char* word, int* contained) {
  return answer(contained, [&] {
    return required(index, "index")->index.contains(required(word, "word")) ? 1 : 0;
  });
}

ladder_status ladder_rank(const ladder_index* index, const char* word, uint32_t* rank) {
  return answer(rank, [&] {
    const auto id = required(index, "index")->index.find(required(word, "word"));
    return id ? index->index.rank(*id).value_or(0) : 0;
  });
}

ladder_status ladder_neighbors(const ladder_index* index, const char* word, ladder_words** words) {
  return answer(words, [&] {
    const auto neighbors = required(index, "index")->index.neighbors(required(word, "word"));
    return new ladder_words{{neighbors.begin(), neighbors.end()}};
  });
}

ladder_status ladder_ask(const ladder_index* index, const char* question,
                         const char* const* parameters, char** json) {
  return answer(json, [&] {
    Parameters given{find_question(required(question, "question")), Parameters::api};
    for (; parameters != nullptr && *parameters != nullptr; parameters += 2) {
      given.add(parameters[0], required(parameters[1], "A parameter's value"));
    }
    const std::string body = ask(required(index, "index")->dictionary, given).body;
    char* const text = new char[body.size() + 1];
    text[body.copy(text, body.size())] = '\0';
    return text;
  });
}

void ladder_text_free(char* text) { delete[] text; }

ladder_status ladder_searcher_new(const ladder_index* index, const ladder_options* options,
                                  ladder_searcher** searcher) {
  return answer(searcher, [&] {
    return new ladder_searcher{Searcher{required(index, "index")->index, options_of(options)}};
  });
}

ladder_status ladder_searcher_set_options(ladder_searcher* searcher,
                                          const ladder_options* options) {
  return attempt([&] { searcher_of(searcher).set_options(options_of(options)); });
}

void ladder_searcher_free(ladder_searcher* searcher) { delete searcher; }

ladder_status ladder_shortest(ladder_searcher* searcher, const char* from, const char* to,
                              ladder_words** ladder) {
  return answer(ladder, [&] {
    const auto found = searcher_of(searcher).shortest(required(from, "from"), required(to, "to"));
    return new ladder_words{found.words(), found.reason()};
  });
}

ladder_status ladder_length(ladder_searcher* searcher, const char* from, const char* to,
                            size_t* length) {
  return answer(length, [&] {
    return searcher_of(searcher).length(required(from, "from"), required(to, "to"));
  });
}

ladder_status ladder_hint(ladder_searcher* searcher, const char* from, const char* to,
                          ladder_words** words) {
  return answer(words, [&] {
    auto hint = searcher_of(searcher).hint(required(from, "from"), required(to, "to"));
    return new ladder_words{std::move(hint.words), hint.reason};
  });
}

ladder_status ladder_check(ladder_searcher* searcher, const char* const* words, size_t count,
                           ladder_verdict* verdict) {
  return answer(verdict, [&] {
    const auto judged = searcher_of(searcher).check(words_of(words, count, "A word"));
    return ladder_verdict{.valid = judged.valid() ? 1 : 0,
                          .fault = static_cast<ladder_fault>(judged.fault),
                          .position = judged.position,
                          .shortest_length = judged.shortest_length};
  });
}

ladder_status ladder_puzzle_pool_new(const ladder_index* index, const ladder_puzzle_rules* rules,
                                     ladder_puzzle_pool** pool) {
  return answer(pool, [&] {
    PuzzleRules chosen{.steps = required(rules, "rules")->steps,
                       .letters = unless_zero(rules->letters),
                       .top = unless_zero(rules->top),
                       .unique = rules->unique != 0};
    if (rules->to != nullptr) chosen.to = rules->to;
    return new ladder_puzzle_pool{{required(index, "index")->index, chosen, {.threads = 1}}};
  });
}

uint64_t ladder_puzzle_pool_size(const ladder_puzzle_pool* pool) {
  return pool == nullptr ? 0 : pool->pool.size();
}

void ladder_puzzle_pool_free(ladder_puzzle_pool* pool) { delete pool; }

ladder_status ladder_puzzles_by_seed(const ladder_puzzle_pool* pool, uint64_t seed, size_t number,
                                     ladder_puzzles** puzzles) {
  return answer(puzzles, [&] { return draw(pool, {.number = number, .seed = seed}); });
}

ladder_status ladder_puzzles_by_date(const ladder_puzzle_pool* pool, const char* date,
                                     size_t number, ladder_puzzles** puzzles) {
  return answer(puzzles, [&] {
    return draw(pool, {.number = number, .date = parse_date(required(date, "date"))});
  });
}

size_t ladder_puzzles_size(const ladder_puzzles* puzzles) {
  return puzzles == nullptr ? 0 : puzzles->entries.size();
}

const ladder_puzzle* ladder_puzzles_at(const ladder_puzzles* puzzles, size_t position) {
  return position < ladder_puzzles_size(puzzles) ? &puzzles->entries[position].view : nullptr;
}

void ladder_puzzles_free(ladder_puzzles* puzzles) { delete puzzles; }
