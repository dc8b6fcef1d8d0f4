#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

namespace ladder {

/// Appends `text` as a JSON string. Invalid UTF-8 becomes U+FFFD.
void append_json_string(std::string& out, std::string_view text);

/// Appends the shortest decimal that reads back as `number`; null if it is not finite.
void append_json_number(std::string& out, double number);

/// Appends text, a number, a bool, an optional (null when empty) or a range of these.
template <class Value>
void append_json(std::string& out, const Value& value) {
  if constexpr (std::is_convertible_v<const Value&, std::string_view>) {
    append_json_string(out, value);
  } else if constexpr (std::same_as<Value, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::integral<Value>) {
    out += std::to_string(value);
  } else if constexpr (std::floating_point<Value>) {
    append_json_number(out, value);
  } else if constexpr (requires { value.has_value(); }) {
    if (value.has_value()) return append_json(out, *value);
    out += "null";
  } else {
    out += '[';
    for (const auto& item : value) {
      if (out.back() != '[') out += ',';
      append_json(out, item);
    }
    out += ']';
  }
}

std::string json_of(const auto& value) {
  std::string json;
  append_json(json, value);
  return json;
}

/// Writes one object straight into `out`, with its fields in the order given.
///
///     JsonObject{out}.add("word", word).add("steps", steps).end_line();
class JsonObject {
 public:
  explicit JsonObject(std::string& out) : out_{out} { out_ += '{'; }

  /// Starts a field, whose value the caller then appends. `name` needs no escaping.
  std::string& key(std::string_view name) {
    if (out_.back() != '{') out_ += ',';
    out_ += '"';
    out_ += name;
    return out_ += "\":";
  }

  template <class Value>
  JsonObject& add(std::string_view name, const Value& value) {
    append_json(key(name), value);
    return *this;
  }

  void end() { out_ += '}'; }
  void end_line() { out_ += "}\n"; }

 private:
  std::string& out_;
};

}  // namespace ladder
