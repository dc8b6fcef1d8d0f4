#pragma once

// How the fields of a result are declared. Each result type has two free functions:
//
//     constexpr auto schema_name(const Distance&) { return "Distance"; }
//     void for_each_field(const Distance& distance, auto&& field) {
//       field("word", distance.word);
//       field("steps", distance.steps);
//     }
//
// Its JSON, TSV row, OpenAPI schema and TypeScript type all come from these. A value is text, a
// number, a bool, a Date, another result, an optional (null when empty), a range, or a type below.
// The schema is taken from an empty result, so never put a field under an `if`: use only_if.

#include <concepts>
#include <optional>
#include <string_view>
#include <type_traits>

#include <ladder/date.hpp>

namespace ladder {

/// A field that is left out when `value` is null.
template <class Value>
struct Omittable {
  using IfPresent = Value;
  const Value* value;
};

template <class Value>
Omittable<Value> only_if(bool is_present, const Value& value) {
  return {is_present ? &value : nullptr};
}

template <class Value>
Omittable<Value> if_set(const std::optional<Value>& value) {
  return {value ? &*value : nullptr};
}

/// A Reason or a Fault, written as its name, and omitted if it is `none`.
template <class Enum>
Omittable<Enum> unless_none(const Enum& value) {
  return only_if(value != Enum::none, value);
}

/// The phonemes of a normalized word, as in "K AE T", or of each of some words; "" where they are
/// unknown. The field is left out unless the index has sounds.
template <class Words>
struct SoundsOf {
  using IfPresent = Words;
  const Words& words;
};
template <class Words>
SoundsOf(const Words&) -> SoundsOf<Words>;

/// An integer that may exceed 2^53, and is therefore a string in JSON.
struct Digits {
  std::string_view text;
};

/// A result of Index::normalize. It is faster to write than other text, as it needs less escaping.
struct NormalWord {
  std::string_view text;
};

template <class Value>
concept IsText = std::is_convertible_v<const Value&, std::string_view>;

template <class Value>
concept IsOptional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Value>
concept IsOmittable = requires { typename Value::IfPresent; };

template <class Value>
concept IsResult = requires(const Value& value) { schema_name(value); };

}  // namespace ladder
