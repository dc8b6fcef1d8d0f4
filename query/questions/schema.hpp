#pragma once

// The JSON Schema of a result, derived from the declaration of its fields (see fields.hpp).

#include <utility>
#include <vector>

#include "query/questions/fields.hpp"
#include "query/questions/text/json.hpp"

namespace ladder {

class Schemas;  // The named schemas of an OpenAPI document, in openapi.cpp.

struct Property {
  std::string_view name;
  std::string (*type)(Schemas& schemas, bool may_be_null);
  bool is_required = true;
};

/// Adds the schema of an object, and returns its name.
std::string define(Schemas& schemas, std::string_view name,
                   const std::vector<Property>& properties);
std::string reference_to(const std::string& name, bool may_be_null = false);

/// `more` is any further members of the schema, each after a comma.
std::string typed(std::string_view type, bool may_be_null, std::string_view more = {});

template <class Result>
std::string schema_of(Schemas& schemas);

template <class Value>
std::string type_of(Schemas& schemas, bool may_be_null = false) {
  if constexpr (IsText<Value> || std::same_as<Value, NormalWord>) {
    return typed("string", may_be_null);
  } else if constexpr (std::same_as<Value, Digits>) {
    return typed("string", may_be_null,
                 R"(,"pattern":"^[0-9]+$","description":"A string, since it may exceed 2^53.")");
  } else if constexpr (std::same_as<Value, Date>) {
    return typed("string", may_be_null, R"(,"format":"date")");
  } else if constexpr (std::same_as<Value, bool>) {
    return typed("boolean", may_be_null);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return typed(std::integral<Value> ? "integer" : "number", may_be_null);
  } else if constexpr (std::is_enum_v<Value>) {
    std::vector<std::string_view> names;  // to_string is "none" for 0 and past the end.
    for (int i = 1; to_string(Value{i}) != "none"; ++i) names.push_back(to_string(Value{i}));
    return typed("string", may_be_null, R"(,"enum":)" + json_of(names));
  } else if constexpr (IsResult<Value>) {
    return reference_to(schema_of<Value>(schemas), may_be_null);
  } else if constexpr (IsOmittable<Value>) {
    return type_of<typename Value::IfPresent>(schemas);
  } else if constexpr (IsOptional<Value>) {
    return type_of<typename Value::value_type>(schemas, true);
  } else {
    using Item = std::remove_cvref_t<decltype(*std::declval<const Value&>().begin())>;
    return typed("array", may_be_null, R"(,"items":)" + type_of<Item>(schemas));
  }
}

/// Defines the schema of a result, and those that it refers to. Returns its name.
template <class Result>
std::string schema_of(Schemas& schemas) {
  const Result empty{};
  std::vector<Property> properties;
  for_each_field(empty, [&]<class Value>(std::string_view name, const Value&) {
    properties.push_back({name, type_of<Value>, !IsOmittable<Value>});
  });
  return define(schemas, schema_name(empty), properties);
}

}  // namespace ladder
