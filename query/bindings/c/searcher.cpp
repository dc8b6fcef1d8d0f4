#include <ladder/searcher.hpp>

#include <utility>

#include "query/bindings/c/boundary.hpp"

struct ladder_searcher {
  ladder::Searcher searcher;
};

namespace ladder::c {
namespace {

static_assert(LADDER_REQUIRE_ALLOWED == static_cast<int>(Require::allowed));
static_assert(LADDER_PREFER_COMMON == static_cast<int>(Prefer::common));
static_assert(LADDER_COST_FREQUENCY == static_cast<int>(Cost::frequency));
static_assert(LADDER_FAULT_NOT_ALLOWED == static_cast<int>(Fault::not_allowed));

template <class Choice>
Choice choice_of(int value, Choice last, const char* name) {
  if (value >= 0 && value <= static_cast<int>(last)) return static_cast<Choice>(value);
  throw Error{ErrorCode::invalid_argument, std::string{name} + " is " + std::to_string(value) +
                                               ". Use one of the constants in <ladder/ladder.h>."};
}

Require require_of(int value) {
  if (value == LADDER_REQUIRE_AUTOMATIC) return Require::automatic;
  return value == LADDER_REQUIRE_NONE ? Require::none
                                      : choice_of(value, Require::allowed, "require");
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
    throw Error{ErrorCode::invalid_argument,
                "The flags have an unknown bit. Use the constants in <ladder/ladder.h>."};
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

}  // namespace
}  // namespace ladder::c

using ladder::c::answer;
using ladder::c::options_of;
using ladder::c::required;
using ladder::c::searcher_of;

ladder_status ladder_searcher_new(const ladder_index* index, const ladder_options* options,
                                  ladder_searcher** searcher) {
  return answer(searcher, [&] {
    return new ladder_searcher{
        ladder::Searcher{required(index, "index")->index, options_of(options)}};
  });
}

ladder_status ladder_searcher_set_options(ladder_searcher* searcher,
                                          const ladder_options* options) {
  return ladder::c::attempt([&] { searcher_of(searcher).set_options(options_of(options)); });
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
    const auto judged = searcher_of(searcher).check(ladder::c::words_of(words, count, "A word"));
    return ladder_verdict{.valid = judged.valid() ? 1 : 0,
                          .fault = static_cast<ladder_fault>(judged.fault),
                          .position = judged.position,
                          .shortest_length = judged.shortest_length};
  });
}
