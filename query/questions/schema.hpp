#pragma once

// The types of a result's fields, derived from their declarations (see fields.hpp).

#include <concepts>
#include <string_view>
#include <type_traits>
#include <vector>

#include <ladder/date.hpp>

#include "query/questions/fields.hpp"

namespace ladder {

struct Schema;

struct Field {
  enum Type { string, digits, date, boolean, integer, number, choice, object };

  std::string_view name;
  Type type = string;  ///< Of each item, if it is an array.
  bool is_array = false;
  bool may_be_null = false;
  bool may_be_absent = false;
  std::string_view (*choice_name)(int value) = nullptr;  ///< From 1, until one is "none".
  Schema (*schema)() = nullptr;                          ///< Of an object.
};

struct Schema {
  std::string_view name;
  std::vector<Field> fields;
};

template <class Result>
Schema schema_of();

template <class Value>
constexpr Field field_of(const Value* /*type*/, Field field) {
  if constexpr (IsText<Value> || std::same_as<Value, NormalWord>) {
    field.type = Field::string;
  } else if constexpr (std::same_as<Value, Digits>) {
    field.type = Field::digits;
  } else if constexpr (std::same_as<Value, Date>) {
    field.type = Field::date;
  } else if constexpr (std::same_as<Value, bool>) {
    field.type = Field::boolean;
  } else if constexpr (std::is_arithmetic_v<Value>) {
    field.type = std::integral<Value> ? Field::integer : Field::number;
  } else if constexpr (std::is_enum_v<Value>) {
    field.type = Field::choice;
    field.choice_name = [](int value) { return to_string(static_cast<Value>(value)); };
  } else if constexpr (IsResult<Value>) {
    field.type = Field::object;
    field.schema = schema_of<Value>;
  } else if constexpr (IsOptional<Value>) {
    field.may_be_null = true;
    return field_of(static_cast<const typename Value::value_type*>(nullptr), field);
  } else {
    field.is_array = true;
    using Item = std::remove_cvref_t<decltype(*std::declval<const Value&>().begin())>;
    return field_of(static_cast<const Item*>(nullptr), field);
  }
  return field;
}

template <class Value>
constexpr Field field_of(const Omittable<Value>* /*type*/, Field field) {
  field.may_be_absent = true;
  return field_of(static_cast<const Value*>(nullptr), field);
}

template <class Words>
constexpr Field field_of(const SoundsOf<Words>* /*type*/, Field field) {
  return field_of(static_cast<const Omittable<Words>*>(nullptr), field);
}

template <class Result>
Schema schema_of() {
  const Result empty{};
  Schema schema{schema_name(empty), {}};
  for_each_field(empty, [&](std::string_view name, const auto& value) {
    schema.fields.push_back(field_of(&value, {name}));
  });
  return schema;
}

}  // namespace ladder
