#include <ladder/search_options.hpp>

#include <algorithm>
#include <initializer_list>

#include <ladder/error.hpp>

#include "common/words/quote.hpp"

namespace ladder {
namespace {

/// `names` are in the order of the enumeration.
template <class Choice>
Choice parse_choice(std::string_view option, std::string_view name,
                    std::initializer_list<std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return static_cast<Choice>(found - names.begin());
  std::string message = std::string{option} + " cannot be " + quote(name) + ". Choose one of";
  for (const std::string_view known : names) message.append(" ").append(known).append(",");
  message.back() = '.';
  throw Error{ErrorCode::invalid_argument, message};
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
