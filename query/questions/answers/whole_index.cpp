// The questions that describe, list, check or export the whole index.

#include <ladder/export.hpp>

#include "query/questions/figures.hpp"
#include "query/questions/query.hpp"

namespace ladder {
namespace {

constexpr FlagOption with_info{for_command({"info"})};

struct Member {
  std::string_view word;
  std::uint32_t component = 0;
  std::uint32_t size = 0;
};

constexpr auto schema_name(const Member&) { return "Member"; }
void for_each_field(const Member& member, auto&& field) {
  field("word", member.word);
  field("component", member.component);
  field("size", member.size);
  field("sounds", SoundsOf{member.word});
}

struct CutWord {
  std::string_view word;
};

constexpr auto schema_name(const CutWord&) { return "CutWord"; }
void for_each_field(const CutWord& cut, auto&& field) {
  field("word", cut.word);
  field("sounds", SoundsOf{cut.word});
}

struct Verified {
  std::uint64_t file_bytes = 0;
};

constexpr auto schema_name(const Verified&) { return "Verified"; }
void for_each_field(const Verified& verified, auto&& field) {
  field("verified", true);
  field("file_bytes", verified.file_bytes);
}

/// Formats a field of --info for text output.
template <class Value>
std::string readable(std::string_view name, const Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    return value ? "yes" : "no";
  } else if constexpr (std::integral<Value>) {
    return name.ends_with("bytes") ? byte_size(value) : with_commas(value);
  } else {
    return value.empty() && !IsText<Value> ? "none" : cell(value);
  }
}

bool answer_info(Query& query) {
  if (query.format == Format::json) {
    query.append_json(query.index.info());
    return true;
  }
  for_each_field(query.index.info(), [&](std::string_view name, const auto& value) {
    if (query.format == Format::tsv) return append_row(query.out, {name, cell(value)});
    constexpr std::size_t label_width = 19;
    std::string label{name};
    std::ranges::replace(label, '_', ' ');
    label.resize(label_width, ' ');
    append_row(query.out, {label + readable(name, value)});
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
    query.out += "The index is valid: checked " + counted(bytes, "byte") + ".\n";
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

bool answer_components(Query& query) {
  const Index& index = query.index;
  for (WordId id = 0, number = 1; id < index.size(); ++number) {
    for (const Component component = index.component(id); component.contains(id); ++id) {
      query.append_item(Member{index.word(id), number, component.size});
    }
  }
  return true;
}

bool answer_cut_words(Query& query) {
  const auto found = query.dictionary.cached("cut-words", {}, [index = query.index](const auto&) {
    return std::make_shared<const std::vector<WordId>>(cut_words(index));
  });
  if (found->empty()) query.note("no word splits its component when it is removed.");
  for (const WordId id : *found) query.append_item(CutWord{query.index.word(id)});
  return !found->empty();
}

}  // namespace

Question components_question() {
  return {.name = "components",
          .help = "Each word, with its component's number and size",
          .options = {option::limit, option::format},
          .answer = answer_components,
          .result = schema_of<Member>,
          .is_list = true};
}

Question cut_words_question() {
  return {.name = "cut-words",
          .help = "The words whose removal splits their component",
          .options = {option::limit, option::format},
          .answer = answer_cut_words,
          .result = schema_of<CutWord>,
          .is_list = true};
}

Question export_question() {
  return {.name = "export",
          .help = "The whole graph, in a format for other programs",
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
