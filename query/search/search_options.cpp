#include <ladder/search_options.hpp>

#include <algorithm>
#include <initializer_list>
#include <span>

#include <ladder/error.hpp>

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
  throw Error{ErrorCode::invalid_argument, std::string{option} + " cannot be " + quote(name) +
                                               ". Choose one of " + joined(std::span{names}, ", ") +
                                               "."};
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

}  // namespace ladder
