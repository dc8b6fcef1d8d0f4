#include "query/questions/parameters.hpp"

#include <algorithm>
#include <charconv>

#include "common/words/quote.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {
namespace {

std::optional<std::uint64_t> whole_number(std::string_view digits) {
  std::uint64_t number = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

bool is_true(std::string_view value) { return value.empty() || value == "true" || value == "1"; }

}  // namespace

void refuse(const std::string& message) { throw Error{ErrorCode::invalid_argument, message}; }

const Option* Parameters::option(std::string_view name) const {
  const auto found = std::ranges::find(question_->options, name, &Option::name);
  if (found == question_->options.end()) return nullptr;
  return found->command_only && asked_ == by_name ? nullptr : &*found;
}

void Parameters::add(std::string_view name, std::string value) {
  const Option* const known = option(name);
  if (known == nullptr) {
    std::vector<std::string_view> names;
    for (const Option& other : question_->options) {
      if (option(other.name) != nullptr) names.push_back(other.name);
    }
    refuse(quote(name) + " is not a parameter of this question, which takes: " +
           (names.empty() ? "none" : joined(names, ", ")) + ".");
  }
  if (known->kind != Option::texts && has(name)) {
    refuse("The parameter " + quote(name) + " is repeated. Give it once.");
  }
  check_value(*known, value);
  given_.emplace_back(known, std::move(value));
}

void Parameters::check_value(const Option& option, std::string_view value) const {
  std::string wanted;
  if (option.kind == Option::number || option.separator != 0) {
    const auto fits = [&](std::string_view digits) {
      const auto number = whole_number(digits);
      return number >= option.least && number <= option.most;
    };
    if (fits(value)) return;
    const auto parts = parted(value, option.separator);
    const bool are_enough = option.separator == '-' ? parts.size() == 2 : parts.size() >= 2;
    if (option.separator != 0 && are_enough && !value.ends_with(option.separator) &&
        std::ranges::all_of(parts, fits)) {
      return;
    }
    wanted = "a whole number from " + with_commas(option.least) + " to " + with_commas(option.most);
    if (option.separator == '-') wanted += ", or a range such as 4-6";
    if (option.separator == ',') wanted += " for each item, with commas between";
  } else if (option.kind == Option::choice) {
    const auto choices = parted(asked_ == by_name ? option.choices_by_name() : option.value, '|');
    if (std::ranges::find(choices, value) == choices.end()) wanted = joined(choices, ", ", " or ");
  } else if (option.kind == Option::flag && !is_true(value) && value != "false" && value != "0") {
    wanted = "true or false";
  }
  if (wanted.empty()) return;
  refuse(spelled(option.name) + " takes " + wanted + ", not " + quote(value) + ".");
}

void Parameters::remove(std::string_view name) {
  std::erase_if(given_, [name](const auto& entry) { return entry.first->name == name; });
}

void Parameters::check_complete() const {
  for (const Option& wanted : question_->options) {
    if (!wanted.required || has(wanted.name) || option(wanted.name) == nullptr) continue;
    if (asked_ == by_name) refuse("The parameter " + quote(wanted.name) + " is missing.");
    if (wanted.place == Option::operand) continue;  // The command counts its words itself.
    refuse(spelled(question_->name) + " needs " + spelled(wanted.name) + " " +
           std::string{wanted.value} + ". " + std::string{wanted.help} + ".");
  }
}

std::optional<std::string_view> Parameters::given(std::string_view name) const {
  for (const auto& [option, value] : given_) {
    if (option->name == name) return value;
  }
  return std::nullopt;
}

bool Parameters::flag(std::string_view name) const { return is_true(given(name).value_or("0")); }

std::vector<std::string> Parameters::texts(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [option, value] : given_) {
    if (option->name == name) values.push_back(value);
  }
  return values;
}

std::optional<std::string_view> Parameters::text(std::string_view name) const {
  if (const auto value = given(name); value || asked_ == by_command) return value;
  const Option* const known = option(name);
  if (known == nullptr || known->fallback.empty()) return std::nullopt;
  return known->fallback;
}

std::optional<std::uint64_t> Parameters::number(std::string_view name) const {
  return whole_number(text(name).value_or(""));
}

std::vector<std::uint32_t> Parameters::numbers(std::string_view name) const {
  std::vector<std::uint32_t> all;
  if (!has(name)) return all;
  for (const std::string_view digits : parted((*this)[name], option(name)->separator)) {
    all.push_back(static_cast<std::uint32_t>(whole_number(digits).value_or(0)));
  }
  return all;
}

std::string Parameters::spelled(std::string_view name) const {
  if (asked_ == by_name) return quote(name);
  const Option* const known = option(name);
  const bool has_no_flag = known != nullptr && known->place == Option::after_question;
  return "--" + std::string{has_no_flag ? question_->name : name};
}

SearchOptions search_options(const Parameters& given) {
  SearchOptions options;
  for (const auto& [option, value] : given.all()) {
    if (option->name == "require") options.require = parse_require(value);
    if (option->name == "avoid") options.avoid.push_back(value);
    if (option->name == "via") options.via.push_back(value);
    if (option->name == "top") options.top = whole_number(value);
    if (option->name == "only-familiar") options.only_familiar = given.flag(option->name);
    if (option->name == "avoid-sensitive") options.avoid_sensitive = given.flag(option->name);
    if (option->name == "prefer") options.prefer = parse_prefer(value);
    if (option->name == "cost") options.cost = parse_cost(value);
  }
  return options;
}

}  // namespace ladder
