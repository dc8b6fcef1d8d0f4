#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::server {

/// A parameter that a route takes.
struct Parameter {
  std::string_view name;
  bool required = false;
  bool repeatable = false;
};

/// A query string, decoded as browsers encode forms. Whatever is wrong with it throws Refusal.
class Parameters {
 public:
  /// Refuses a parameter that is not `accepted`, is missing, or is repeated when it may not be.
  /// The names in `accepted` must outlive this object.
  Parameters(std::string_view query, std::span<const Parameter> accepted);

  [[nodiscard]] bool has(std::string_view name) const { return find(name).has_value(); }
  [[nodiscard]] std::optional<std::string_view> find(std::string_view name) const;

  /// The value of a required parameter.
  [[nodiscard]] std::string_view text(std::string_view name) const {
    return find(name).value_or("");
  }

  /// Each value of a repeatable parameter, in order.
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;

  /// True for "true", "1" or the bare name; false for "false", "0" or its absence.
  [[nodiscard]] bool flag(std::string_view name) const;

  template <std::unsigned_integral Number>
  [[nodiscard]] std::optional<Number> number(std::string_view name, Number least = 1) const {
    if (!has(name)) return std::nullopt;
    return static_cast<Number>(read_number(name, least, std::numeric_limits<Number>::max()));
  }

 private:
  struct Given {
    std::string_view name;
    std::string value;
  };

  void add(std::string_view pair, std::span<const Parameter> accepted);
  [[nodiscard]] std::uint64_t read_number(std::string_view name, std::uint64_t least,
                                          std::uint64_t most) const;

  std::vector<Given> given_;
};

}  // namespace ladder::server
