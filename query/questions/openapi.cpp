#include "query/questions/openapi.hpp"

#include <array>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "query/questions/options.hpp"
#include "query/questions/question.hpp"
#include "query/questions/schema.hpp"
#include "query/questions/text/json.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {
namespace {

template <class Value>
std::string json_of(const Value& value) {
  std::string json;
  append_json(json, value);
  return json;
}

using Schemas = std::map<std::string, std::string>;  // The JSON of each named schema.

std::string object_of(const std::vector<Field>& fields, Schemas& schemas);

/// Adds the schema, and those that it refers to, and returns a reference to it.
std::string define(const Schema& schema, Schemas& schemas) {
  const std::string name{schema.name};
  schemas[name] = object_of(schema.fields, schemas);
  return R"({"$ref":"#/components/schemas/)" + name + "\"}";
}

std::string type_of(Field field, Schemas& schemas) {
  const bool may_be_null = std::exchange(field.may_be_null, false);
  if (field.type == Field::object && !field.is_array) {
    const std::string reference = define(field.schema(), schemas);
    return may_be_null ? R"({"oneOf":[)" + reference + R"(,{"type":"null"}]})" : reference;
  }
  const std::string_view type = field.is_array                 ? "array"
                                : field.type == Field::boolean ? "boolean"
                                : field.type == Field::integer ? "integer"
                                : field.type == Field::number  ? "number"
                                                               : "string";
  std::string json;
  JsonObject object{json};
  may_be_null ? object.add("type", std::array<std::string_view, 2>{type, "null"})
              : object.add("type", type);
  if (std::exchange(field.is_array, false)) {
    object.key("items") += type_of(field, schemas);
  } else if (field.type == Field::digits) {
    object.add("pattern", "^[0-9]+$").add("description", "It may pass 2^53.");
  } else if (field.type == Field::date) {
    object.add("format", "date");
  } else if (field.type == Field::choice) {
    std::vector<std::string_view> names;
    for (int value = 1; field.choice_name(value) != "none"; ++value) {
      names.push_back(field.choice_name(value));
    }
    object.add("enum", names);
  }
  return json + '}';
}

std::string object_of(const std::vector<Field>& fields, Schemas& schemas) {
  std::string json;
  JsonObject object{json};
  JsonObject properties{object.add("type", "object").key("properties")};
  std::vector<std::string_view> required;
  for (const Field& field : fields) {
    properties.key(field.name) += type_of(field, schemas);
    if (!field.may_be_absent) required.push_back(field.name);
  }
  properties.end();
  object.add("required", required).end();
  return json;
}

std::string parameter_of(const Option& option) {
  std::string json;
  JsonObject parameter{json};
  parameter.add("name", option.name).add("in", "query").add("required", option.required);
  JsonObject schema{parameter.add("description", std::string{option.help} + '.').key("schema")};
  if (option.kind == Option::flag) {
    schema.add("type", "boolean").add("default", false);
  } else if (option.kind == Option::texts) {
    schema.add("type", "array").key("items") += R"({"type":"string"})";
    if (option.required) schema.add("minItems", 1);
    if (option.most != Option{}.most) schema.add("maxItems", option.most);
  } else if (option.separator == '-') {
    schema.add("type", std::array{"integer", "string"}).add("minimum", option.least);
    schema.add("pattern", "^[0-9]+(-[0-9]+)?$");
  } else if (option.kind == Option::number) {
    schema.add("type", "integer").add("minimum", option.least);
    if (!option.fallback.empty()) schema.key("default") += option.fallback;
  } else {
    schema.add("type", "string");
    if (option.kind == Option::choice) schema.add("enum", parted(option.choices_by_name(), '|'));
    if (!option.fallback.empty()) schema.add("default", option.fallback);
  }
  return json + "}}";
}

std::string content_of(std::string_view schema) {
  return R"("application/json":{"schema":)" + std::string{schema} + '}';
}

std::string operation_of(std::string_view name, std::string_view summary,
                         const std::vector<std::string>& parameters, const std::string& content) {
  return R"({"get":{"operationId":)" + json_of(name) + R"(,"summary":)" + json_of(summary) +
         R"(,"parameters":[)" + joined(parameters, ",") +
         R"(],"responses":{"200":{"description":"The answer.","content":{)" + content +
         R"(}},"default":{"$ref":"#/components/responses/Error"}}}})";
}

/// Adds the schemas that it refers to.
std::string content_of(const Question& question, Schemas& schemas) {
  if (question.result == nullptr) return R"("text/plain":{})";
  const Schema result = question.result();
  if (!question.is_list) return content_of(define(result, schemas));
  const std::string name = std::string{result.name} + (result.name.ends_with('s') ? "List" : "s");
  const Field results{
      .name = "results", .type = Field::object, .is_array = true, .schema = question.result};
  return content_of(define({name, {results, {"truncated", Field::boolean}}}, schemas));
}

std::string operation_of(const Question& question, Schemas& schemas) {
  std::string content = content_of(question, schemas);
  std::vector<std::string> parameters;
  for (const Option& option : question.options) {
    if (option.command_only) continue;
    parameters.push_back(parameter_of(option));
    for (const std::string_view format :
         parted(option.name == option::format.name ? option.choices_by_name() : "", '|')) {
      if (format != "json")
        content += ',' + json_of(parted(media_type_of(format), ';').front()) + ":{}";
    }
  }
  return operation_of(question.name, question.help, parameters, content);
}

}  // namespace

std::string describe_routes() {
  std::string json =
      R"({"openapi":"3.1.0","info":{"title":"Ladder","version":"1","description":)" +
      json_of(
          "Word ladders from one index. Repeat a parameter to give a list. An unknown parameter "
          "is an error. \"No ladder\" is an answer, with status 200. A list is truncated if "
          "the limit, the size of an answer or the time ran out first.") +
      R"(,"license":{"name":"MIT","identifier":"MIT"}},"servers":[{"url":"."}],"paths":)";
  Schemas schemas;
  JsonObject paths{json};
  for (const Question& question : questions()) {
    paths.key("/v1/" + std::string{question.name}) += operation_of(question, schemas);
  }
  paths.key("/healthz") += operation_of(
      "health", "Whether the server is up", {},
      content_of(
          R"({"type":"object","required":["status"],"properties":{"status":{"const":"ok"}}})"));
  json +=
      R"(},"components":{"responses":{"Error":{"description":"400: a bad request, or an answer )"
      R"(over 1 MiB. 413 and 431: too large a request. 503: out of time; try again.","content":{)" +
      content_of(object_of({{"error"}}, schemas)) + R"(}}},"schemas":)";
  JsonObject named{json};
  for (const auto& [name, schema] : schemas) named.key(name) += schema;
  return json + "}}}\n";
}

}  // namespace ladder
