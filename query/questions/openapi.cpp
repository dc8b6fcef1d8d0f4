// Generates the OpenAPI document from the table of questions.

#include <array>
#include <map>

#include "query/questions/ask.hpp"
#include "query/questions/options.hpp"
#include "query/questions/schema.hpp"

namespace ladder {

class Schemas : public std::map<std::string, std::string> {};

namespace {

std::string object_of(const std::string& properties,
                      const std::vector<std::string_view>& required) {
  return typed("object", false,
               R"(,"properties":{)" + properties + R"(},"required":)" + json_of(required));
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
    if (option.kind == Option::choice) schema.add("enum", split_at(option.served_choices(), '|'));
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

/// The "content" of a question's response. Adds the schemas that it refers to.
std::string content_of(const Question& question, Schemas& schemas) {
  if (question.result == nullptr) return R"("text/plain":{})";
  const std::string item = question.result(schemas);
  if (!question.is_list) return content_of(reference_to(item));
  const std::string list = item + (item.ends_with('s') ? "List" : "s");
  const std::string items = typed("array", false, R"(,"items":)" + reference_to(item));
  schemas[list] = object_of(R"("results":)" + items + R"(,"truncated":{"type":"boolean"})",
                            {"results", "truncated"});
  return content_of(reference_to(list));
}

std::string operation_of(const Question& question, Schemas& schemas) {
  std::string content = content_of(question, schemas);
  std::vector<std::string> parameters;
  for (const Option& option : question.options) {
    if (option.command_only) continue;
    parameters.push_back(parameter_of(option));
    for (const std::string_view format :
         split_at(option.name == option::format.name ? option.served_choices() : "", '|')) {
      if (format != "json")
        content += ',' + json_of(split_at(media_type_of(format), ';').front()) + ":{}";
    }
  }
  return operation_of(question.name, question.help, parameters, content);
}

}  // namespace

std::string define(Schemas& schemas, std::string_view name,
                   const std::vector<Property>& properties) {
  std::vector<std::string> members;
  std::vector<std::string_view> required;
  for (const Property& property : properties) {
    members.push_back(json_of(property.name) + ':' + property.type(schemas, false));
    if (property.is_required) required.push_back(property.name);
  }
  return schemas.try_emplace(std::string{name}, object_of(joined(members, ","), required))
      .first->first;
}

std::string reference_to(const std::string& name, bool may_be_null) {
  const std::string reference = R"({"$ref":"#/components/schemas/)" + name + "\"}";
  return may_be_null ? R"({"oneOf":[)" + reference + R"(,{"type":"null"}]})" : reference;
}

std::string typed(std::string_view type, bool may_be_null, std::string_view more) {
  const std::string types = may_be_null ? '[' + json_of(type) + R"(,"null"])" : json_of(type);
  return R"({"type":)" + types + std::string{more} + '}';
}

std::string describe_routes() {
  std::string json =
      R"({"openapi":"3.1.0","info":{"title":"Ladder","version":"1","description":)" +
      json_of(
          "Word ladders from one index. Repeat a parameter to give a list. An unknown parameter "
          "is an error. \"No ladder\" is an answer, with status 200. A list is truncated when "
          "it reaches the limit parameter, the maximum response size or the time limit.") +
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
      R"(over 1 MiB. 413 and 431: the request is too large. 503: timed out; retry.","content":{)" +
      content_of(object_of(R"("error":{"type":"string"})", {"error"})) + R"(}}},"schemas":)";
  JsonObject named{json};
  for (const auto& [name, schema] : schemas) named.key(name) += schema;
  return json + "}}}\n";
}

}  // namespace ladder
