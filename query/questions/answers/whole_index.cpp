// The questions that describe, check or copy the whole index.

#include <algorithm>
#include <concepts>
#include <string>
#include <vector>

#include <ladder/export.hpp>

#include "common/words/quote.hpp"
#include "query/questions/figures.hpp"
#include "query/questions/query.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {

constexpr auto schema_name(const IndexInfo&) { return "Info"; }

namespace {

constexpr FlagOption with_info{for_command({"info"})};

struct Verified {
  std::uint64_t file_bytes = 0;
};

constexpr auto schema_name(const Verified&) { return "Verified"; }
void for_each_field(const Verified& verified, auto&& field) {
  field("verified", true);
  field("file_bytes", verified.file_bytes);
}

template <class Value>
std::string show_fact(Format format, std::string_view name, const Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    if (format == Format::tsv) return std::string{truth(value)};
    return value ? "yes" : "no";
  } else if constexpr (std::integral<Value>) {
    if (format == Format::tsv) return std::to_string(value);
    return name.ends_with("bytes") ? byte_size(value) : with_commas(value);
  } else if constexpr (std::same_as<Value, std::vector<std::string>>) {
    return value.empty() && format == Format::text ? "none" : printable(joined(value, ","));
  } else {
    return value;
  }
}

bool answer_info(Query& query) {
  if (query.format == Format::json) {
    query.append_json(query.index.info());
    return true;
  }
  for_each_field(query.index.info(), [&](std::string_view name, const auto& value) {
    const std::string shown = show_fact(query.format, name, value);
    if (query.format == Format::tsv) return append_row(query.out, {name, shown});
    constexpr std::size_t label_width = 19;
    std::string label{name};
    std::ranges::replace(label, '_', ' ');
    label.resize(label_width, ' ');
    append_row(query.out, {label + shown});
  });
  return true;
}

bool answer_verify(Query& query) {
  query.index.verify();
  if (query.given[with_info]) return answer_info(query);
  const std::uint64_t bytes = query.index.info().file_bytes;
  if (query.format == Format::json) {
    query.append_json(Verified{bytes});
  } else if (query.format == Format::tsv) {
    query.out += "verified\ttrue\nfile_bytes\t" + std::to_string(bytes) + '\n';
  } else {
    query.out += "The index is sound: checked " + counted(bytes, "byte") + ".\n";
  }
  return true;
}

bool answer_export(Query& query) {
  query.media_type = media_type_of("text");
  export_graph(query.index, parse_export_format(query.given[option::export_kind]), [&](auto lines) {
    query.out += lines;
    query.end_item();
  });
  return true;
}

}  // namespace

Question export_question() {
  return {.name = "export",
          .help = "The whole graph",
          .options = {option::export_kind},
          .answer = answer_export,
          .is_slow = true};
}

Question verify_question() {
  return {.name = "verify",
          .help = "Check every byte of the index",
          .options = {with_info, option::format},
          .answer = answer_verify,
          .result = schema_of<Verified>,
          .is_slow = true};
}

Question info_question() {
  return {.name = "info",
          .help = "Describe the index",
          .options = {option::format},
          .answer = answer_info,
          .result = schema_of<IndexInfo>};
}

}  // namespace ladder
