#include "query/server/api/parameters.hpp"

#include <algorithm>
#include <charconv>
#include <system_error>

#include "common/words/quote.hpp"
#include "query/server/api/message.hpp"

namespace ladder::server {
namespace {

/// Whether the whole of `digits` is a number that fits.
template <class Number>
bool read_digits(std::string_view digits, Number& number, int base) {
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number, base);
  return error == std::errc{} && stop == end;
}

std::string decode(std::string_view encoded) {
  std::string text;
  for (std::size_t at = 0; at < encoded.size(); ++at) {
    if (encoded[at] != '%') {
      text += encoded[at] == '+' ? ' ' : encoded[at];
      continue;
    }
    const std::string_view digits = encoded.substr(at + 1, 2);
    unsigned char byte = 0;
    if (digits.size() < 2 || !read_digits(digits, byte, 16)) {
      throw Refusal{quote(encoded) + " has a bad escape. Write a percent sign as %25."};
    }
    text += static_cast<char>(byte);
    at += 2;
  }
  return text;
}

std::string names_of(std::span<const Parameter> parameters) {
  std::string names;
  for (const Parameter& parameter : parameters) {
    if (!names.empty()) names += ", ";
    names += parameter.name;
  }
  return names.empty() ? "none" : names;
}

}  // namespace

Parameters::Parameters(std::string_view query, std::span<const Parameter> accepted) {
  given_.reserve(accepted.size());
  while (!query.empty()) {
    const std::string_view pair = query.substr(0, query.find('&'));
    if (!pair.empty()) add(pair, accepted);
    query.remove_prefix(std::min(pair.size() + 1, query.size()));
  }
  for (const Parameter& parameter : accepted) {
    if (parameter.required && !has(parameter.name)) {
      throw Refusal{"The parameter " + quote(parameter.name) + " is missing."};
    }
  }
}

void Parameters::add(std::string_view pair, std::span<const Parameter> accepted) {
  const std::size_t equals = pair.find('=');
  const std::string name = decode(pair.substr(0, equals));
  const auto parameter = std::ranges::find(accepted, name, &Parameter::name);
  if (parameter == accepted.end()) {
    throw Refusal{quote(name) +
                  " is not a parameter of this route, which takes: " + names_of(accepted) + "."};
  }
  if (!parameter->repeatable && has(name)) {
    throw Refusal{"The parameter " + quote(name) + " is repeated. Give it once."};
  }
  const bool bare = equals == std::string_view::npos;
  given_.push_back({parameter->name, decode(bare ? "" : pair.substr(equals + 1))});
}

std::optional<std::string_view> Parameters::find(std::string_view name) const {
  const auto found = std::ranges::find(given_, name, &Given::name);
  if (found == given_.end()) return std::nullopt;
  return found->value;
}

std::vector<std::string> Parameters::texts(std::string_view name) const {
  std::vector<std::string> values;
  for (const Given& given : given_) {
    if (given.name == name) values.push_back(given.value);
  }
  return values;
}

bool Parameters::flag(std::string_view name) const {
  const std::string_view value = find(name).value_or("false");
  if (value.empty() || value == "true" || value == "1") return true;
  if (value == "false" || value == "0") return false;
  throw Refusal{quote(name) + " takes true or false, not " + quote(value) + "."};
}

std::uint64_t Parameters::read_number(std::string_view name, std::uint64_t least,
                                      std::uint64_t most) const {
  const std::string_view digits = text(name);
  std::uint64_t number = 0;
  if (read_digits(digits, number, 10) && least <= number && number <= most) return number;
  throw Refusal{quote(name) + " takes a whole number from " + with_commas(least) + " to " +
                with_commas(most) + ", not " + quote(digits) + "."};
}

}  // namespace ladder::server
