#include "query/server/api/openapi.hpp"

#include <cstddef>
#include <map>
#include <string_view>
#include <vector>

#include "query/questions/question.hpp"
#include "query/questions/text/json.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder::server {
namespace {

template <class Value>
std::string json_of(const Value& value) {
  std::string json;
  append_json(json, value);
  return json;
}

/// The schema of a type, as a Shape writes it.
std::string schema_of(std::string_view type) {
  if (type.ends_with("[]")) {
    return R"({"type":"array","items":)" + schema_of(type.substr(0, type.size() - 2)) + '}';
  }
  if (type == "digits") {
    return R"({"type":"string","pattern":"^[0-9]+$","description":"It may pass 2^53."})";
  }
  if (type == "date") return R"({"type":"string","format":"date"})";
  if (type.front() <= 'Z') return R"({"$ref":"#/components/schemas/)" + std::string{type} + "\"}";
  const std::vector<std::string_view> choices = parted(type, '|');
  if (choices.size() == 1) return R"({"type":)" + json_of(type) + '}';
  return (choices.back() == "null" ? R"({"type":)" : R"({"type":"string","enum":)") +
         json_of(choices) + '}';
}

std::string object_of(std::string_view fields) {
  std::string json;
  JsonObject object{json};
  JsonObject properties{object.add("type", "object").key("properties")};
  std::vector<std::string_view> required;
  for (const std::string_view field : parted(fields, ' ')) {
    const std::string_view name = field.substr(0, field.find_first_of("?:"));
    properties.key(name) += schema_of(field.substr(field.find(':') + 1));
    if (field[name.size()] != '?') required.push_back(name);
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
    schema.add("type", "array").key("items") += schema_of("string");
    if (option.required) schema.add("minItems", 1);
    if (option.most != Option{}.most) schema.add("maxItems", option.most);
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

/// Adds the shapes that it refers to to `schemas`.
std::string operation_of(const Question& question, std::map<std::string, std::string>& schemas) {
  std::string name{question.shape.name};
  for (const Shape* shape = &question.shape; shape != nullptr && !name.empty();
       shape = shape->part) {
    schemas[std::string{shape->name}] = object_of(shape->fields);
  }
  if (question.is_list) {
    const std::string list = object_of("results:" + name + "[] truncated:boolean");
    schemas[name += name.ends_with('s') ? "List" : "s"] = list;
  }
  std::string content = name.empty() ? R"("text/plain":{})" : content_of(schema_of(name));
  std::vector<std::string> parameters;
  for (const Option& option : question.options) {
    if (option.command_only) continue;
    parameters.push_back(parameter_of(option));
    for (const std::string_view format :
         parted(option.name == "format" ? option.choices_by_name() : "", '|')) {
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
  std::map<std::string, std::string> schemas;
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
      content_of(object_of("error:string")) + R"(}}},"schemas":)";
  JsonObject named{json};
  for (const auto& [name, schema] : schemas) named.key(name) += schema;
  return json + "}}}\n";
}

}  // namespace ladder::server
