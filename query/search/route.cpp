#include "query/search/route.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>

#include "common/words/quote.hpp"
#include "common/words/strings.hpp"

namespace ladder {
namespace {

/// `names` are in the order of the enumeration.
template <class Choice>
Choice parse_choice(std::string_view option, std::string_view name,
                    std::initializer_list<std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return static_cast<Choice>(found - names.begin());
  refuse(std::string{option} + " cannot be " + quote(name) + ". Choose one of " +
         joined(std::span{names}, ", ") + ".");
}

}  // namespace

Require parse_require(std::string_view name) {
  return parse_choice<Require>("require", name, {"none", "end", "both", "allowed"});
}

Prefer parse_prefer(std::string_view name) {
  return parse_choice<Prefer>("prefer", name, {"alphabetical", "common"});
}

Cost parse_cost(std::string_view name) {
  return parse_choice<Cost>("cost", name, {"steps", "rarity", "alphabet", "frequency"});
}

Route make_route(const IndexData& index, const SearchOptions& options) {
  Route route{options.require, options.prefer, options.cost, {}, {}};
  route.checks_last_word = options.require == Require::automatic;
  if (route.checks_last_word) route.require = Require::none;
  route.needs_phonemes = index.info().spelling.sounds;
  if (options.prefer == Prefer::common) static_cast<void>(index.ranks("prefer common"));
  if (options.cost == Cost::rarity) static_cast<void>(index.ranks("cost rarity"));
  if (options.cost == Cost::frequency && !index.info().has_frequencies) {
    throw Error{ErrorCode::needs_ranks,
                index.file().name() +
                    " has no frequencies, which that cost needs. Rebuild it with the words' "
                    "frequencies."};
  }
  if (options.cost == Cost::frequency) static_cast<void>(index.ranks());  // Validates them.
  if (options.top) {
    if (*options.top == 0) refuse("top must be at least 1.");
    route.filter.ranks = index.ranks("top");
    route.filter.top = *options.top;
  }

  const auto role = [&](bool is_requested, bool is_available, layout::Role bit,
                        const std::string& name) -> std::uint8_t {
    if (!is_requested) return 0;
    if (!is_available) {
      refuse(index.file().name() + " has no list of " + name +
             " words. Rebuild it with one, or use a bundled dictionary.");
    }
    route.filter.roles = index.roles();
    return bit;
  };
  route.filter.needed_roles =
      role(options.only_familiar, index.info().has_familiar, layout::familiar, "familiar");
  route.filter.excluded_roles =
      role(options.avoid_sensitive, index.info().has_sensitive, layout::sensitive, "sensitive");

  std::string normalized;
  std::vector<WordId> avoided;
  for (const std::string& word : options.avoid) {
    if (const WordId id = index.find(word, normalized); id != no_word) avoided.push_back(id);
  }
  if (!avoided.empty()) {
    const auto [first, last] = std::ranges::minmax(avoided);
    route.filter.first_avoided = first;
    route.filter.avoided.resize(last - first + 1);
    for (const WordId id : avoided) route.filter.avoided[id - first] = true;
  }

  for (const std::string& word : options.via) {
    const WordId id = index.find(word, normalized);
    if (id == no_word || route.filter.avoids(id)) {
      refuse("a ladder cannot go via " + quote(word) + ", which is " +
             (id == no_word ? "not in the dictionary" : "also to be avoided") +
             ". Choose another word.");
    }
    route.via.push_back({index.words()[id], id});
  }
  return route;
}

}  // namespace ladder
