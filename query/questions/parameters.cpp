#include "query/questions/parameters.hpp"

#include <algorithm>

#include "common/words/quote.hpp"
#include "query/questions/options.hpp"
#include "query/questions/text/json.hpp"

namespace ladder {
namespace {

bool is_true(std::string_view value) { return value.empty() || value == "true" || value == "1"; }

}  // namespace

bool Parameters::streams_batch() const {
  return has(option::batch) &&
         (question_->batch != nullptr || question_->batch_of_attempts != nullptr);
}

const Option* Parameters::option(std::string_view name) const {
  const auto found = std::ranges::find(question_->options, name, &Option::name);
  if (found == question_->options.end()) return nullptr;
  return found->command_only && front_end_ == api ? nullptr : &*found;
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
  if (known->kind != Option::texts && has(*known)) {
    refuse("The parameter " + quote(name) + " is repeated. Give it once.");
  }
  check_value(*known, value);
  given_.emplace_back(known, std::move(value));
}

void Parameters::check_value(const Option& option, std::string_view value) const {
  std::string wanted;
  if (option.kind == Option::number || option.kind == Option::numbers) {
    const auto fits = [&](std::string_view digits) {
      const auto number = whole_number(digits);
      return number >= option.least && number <= option.most;
    };
    if (fits(value)) return;
    wanted = "a whole number from " + with_commas(option.least) + " to " + with_commas(option.most);
    if (option.kind == Option::numbers) {
      const bool is_range = option.separator == '-';
      const auto parts = split_at(value, option.separator);
      const bool are_enough = is_range ? parts.size() == 2 : parts.size() >= 2;
      if (are_enough && !value.ends_with(option.separator) && std::ranges::all_of(parts, fits))
        return;
      wanted += is_range ? ", or a range such as 4-6" : " for each item, with commas between";
    }
  } else if (option.kind == Option::choice) {
    const auto choices = split_at(front_end_ == api ? option.served_choices() : option.value, '|');
    if (std::ranges::find(choices, value) == choices.end()) wanted = joined(choices, ", ", " or ");
  } else if (option.kind == Option::flag && !is_true(value) && value != "false" && value != "0") {
    wanted = "true or false";
  }
  if (wanted.empty()) return;
  refuse(spelled(option) + " takes " + wanted + ", not " + quote(value) + ".");
}

void Parameters::check_complete() const {
  for (const Option& wanted : question_->options) {
    if (!wanted.required || has(wanted) || option(wanted.name) == nullptr) continue;
    if (front_end_ == api) refuse("The parameter " + quote(wanted.name) + " is missing.");
    if (wanted.place == Option::operand) continue;  // The command line checks its operands itself.
    refuse("--" + std::string{question_->name} + " needs " + spelled(wanted) + " " +
           std::string{wanted.value} + ". Add it, or see ladder-query --help-all.");
  }
}

std::optional<std::string_view> Parameters::given(const Option& option) const {
  for (const auto& [known, value] : given_) {
    if (known->name == option.name) return value;
  }
  return std::nullopt;
}

std::string_view Parameters::text(const Option& option) const {
  if (const auto value = given(option)) return *value;
  const Option* const known = front_end_ == api ? this->option(option.name) : nullptr;
  return known == nullptr ? "" : known->fallback;
}

bool Parameters::operator[](const FlagOption& option) const {
  return is_true(given(option).value_or("0"));
}

std::vector<std::string> Parameters::operator[](const TextsOption& option) const {
  std::vector<std::string> values;
  for (const auto& [known, value] : given_) {
    if (known->name == option.name) values.push_back(value);
  }
  return values;
}

std::optional<std::uint64_t> Parameters::operator[](const NumberOption& option) const {
  return whole_number(text(option));
}

std::vector<std::uint32_t> Parameters::operator[](const NumbersOption& option) const {
  std::vector<std::uint32_t> all;
  for (const std::string_view digits : split_at(text(option), option.separator)) {
    all.push_back(static_cast<std::uint32_t>(whole_number(digits).value_or(0)));
  }
  return all;
}

std::string Parameters::spelled(const Option& option) const {
  if (front_end_ == api) return quote(option.name);
  return "--" + std::string{option.place == Option::after_question ? question_->name : option.name};
}

std::string Parameters::cache_key(const Options& options) const {
  std::string key{question_->name};
  for (const Option& option : options) {
    for (const auto& [known, value] : given_) {
      if (known->name == option.name) append_json(key.append(option.name), value);
    }
  }
  return key;
}

SearchOptions search_options(const Parameters& given) {
  SearchOptions options;
  for (const auto& [option, value] : given.all()) {
    const bool is_set = option->kind != Option::flag || is_true(value);
    if (is_set && option->store != nullptr) option->store(options, value);
  }
  return options;
}

}  // namespace ladder
