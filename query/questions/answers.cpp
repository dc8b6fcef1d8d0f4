#include "query/questions/answers.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "common/words/quote.hpp"
#include "query/questions/ladder_rows.hpp"

namespace ladder {
namespace {

void append_row(std::string& out, std::initializer_list<std::string_view> fields) {
  for (const std::string_view field : fields) out.append(field).append("\t");
  out.back() = '\n';
}

template <class Words>
void append_lines(std::string& out, const Words& words) {
  for (const auto& word : words) append_row(out, {word});
}

std::string_view truth(bool value) { return value ? "true" : "false"; }

void add_length_fields(JsonObject& object, const LadderView& ladder) {
  object.add("from", ladder.from()).add("to", ladder.to()).add("length", ladder.size());
  object.add("steps", ladder.empty() ? std::nullopt : std::optional{ladder.size() - 1});
}

void add_reason(JsonObject& object, Reason reason) {
  if (reason != Reason::none) object.add("reason", to_string(reason));
}

std::string words_and_steps(std::size_t length) {
  return counted(length, "word") + ", " + counted(length - 1, "step");
}

std::string explain_fault(const Verdict& verdict) {
  const std::string start = "Not a ladder: word " + std::to_string(verdict.position) + ", " +
                            quote(verdict.words[verdict.position - 1]) + ", ";
  if (verdict.fault == Fault::not_in_dictionary) return start + "is not in the dictionary.";
  if (verdict.fault == Fault::repeated) return start + "is repeated.";
  if (verdict.fault == Fault::not_allowed) return start + "is not allowed in between.";
  return start + "is not one step from " + quote(verdict.words[verdict.position - 2]) + ".";
}

std::string explain_verdict(const Verdict& verdict) {
  const std::size_t length = verdict.words.size();
  const std::string judgment = verdict.valid()
                                   ? "A legal ladder of " + words_and_steps(length) + "."
                                   : explain_fault(verdict);
  if (verdict.shortest_length == 0) return judgment + " No ladder joins its ends.";
  if (verdict.valid() && verdict.shortest_length == length) return judgment + " None is shorter.";
  return judgment + " The shortest has " + words_and_steps(verdict.shortest_length) + ".";
}

/// Calls visit(name, value) for each fact about an index.
template <class Visit>
void for_each_fact(const IndexInfo& info, Visit visit) {
  visit("format_version", info.format_version);
  visit("words", info.words);
  visit("edges", info.edges);
  visit("components", info.components);
  visit("largest_component", info.largest_component);
  visit("table_bytes", info.table_bytes);
  visit("table_words", info.table_words);
  visit("file_bytes", info.file_bytes);
  visit("moves", to_string(info.moves));
  visit("alphabet", std::string{info.spelling.alphabet == Alphabet::any ? "any" : "letters"});
  visit("keep_case", info.spelling.keep_case);
  visit("strip_accents", info.spelling.strip_accents);
  visit("turkish", info.spelling.turkish);
  visit("has_ranks", info.has_ranks);
  visit("has_frequencies", info.has_frequencies);
}

template <class Value>
std::string show_fact(Format format, std::string_view name, const Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    if (format == Format::tsv) return std::string{truth(value)};
    return value ? "yes" : "no";
  } else if constexpr (std::integral<Value>) {
    if (format == Format::tsv) return std::to_string(value);
    return name.ends_with("bytes") ? byte_size(value) : with_commas(value);
  } else {
    return value;
  }
}

}  // namespace

std::string explain_no_ladder(std::string_view from, std::string_view to, Reason reason) {
  const std::string start = "No ladder from " + quote(from) + " to " + quote(to) + ": ";
  if (reason == Reason::different_lengths) return start + "their lengths differ.";
  if (reason == Reason::not_in_dictionary) return start + "an end is not in the dictionary.";
  return start + "they are not connected.";
}

void add_ladder_fields(JsonObject& object, const LadderView& ladder) {
  add_length_fields(object, ladder);
  object.add("ladder", ladder);
  add_reason(object, ladder.reason());
}

void render_ladder(std::string& out, Format format, const LadderView& ladder) {
  if (format == Format::tsv) return append_ladder_rows(out, {&ladder, 1}, true);
  if (format == Format::json) {
    JsonObject object{out};
    add_ladder_fields(object, ladder);
    return object.end_line();
  }
  if (ladder.empty()) out += explain_no_ladder(ladder.from(), ladder.to(), ladder.reason());
  for (std::size_t i = 0; i < ladder.size(); ++i)
    out.append(i == 0 ? "" : " -> ").append(ladder[i]);
  out += '\n';
}

void render_length(std::string& out, Format format, const LadderView& ladder) {
  if (format == Format::tsv) return append_ladder_rows(out, {&ladder, 1}, false);
  if (format == Format::text) return append_row(out, {std::to_string(ladder.size())});
  JsonObject object{out};
  add_length_fields(object, ladder);
  add_reason(object, ladder.reason());
  object.end_line();
}

void render_count(std::string& out, Format format, const LadderGraph& ladders) {
  const std::string count = ladders.count();
  if (format == Format::text) return append_row(out, {count});
  if (format == Format::tsv) return append_row(out, {ladders.from(), ladders.to(), count});
  JsonObject object{out};
  object.add("from", ladders.from()).add("to", ladders.to()).add("count", count);
  add_reason(object, ladders.reason());
  object.end_line();
}

void render_hint(std::string& out, Format format, const Hint& hint) {
  if (format != Format::json) return append_lines(out, hint.words);
  JsonObject object{out};
  object.add("from", hint.from).add("to", hint.to).add("words", hint.words);
  add_reason(object, hint.reason);
  object.end_line();
}

void render_verdict(std::string& out, Format format, const Verdict& verdict) {
  if (format == Format::text) return append_row(out, {explain_verdict(verdict)});
  const bool valid = verdict.valid();
  if (format == Format::tsv) {
    return append_row(out, {truth(valid), std::to_string(verdict.words.size()),
                            std::to_string(verdict.shortest_length),
                            valid ? "" : std::to_string(verdict.position),
                            valid ? "" : to_string(verdict.fault)});
  }
  JsonObject object{out};
  object.add("valid", valid);
  if (!valid) {
    object.add("position", verdict.position).add("reason", to_string(verdict.fault));
    object.add("word", verdict.words[verdict.position - 1]);
  }
  object.add("length", verdict.words.size()).add("shortest_length", verdict.shortest_length);
  object.end_line();
}

void render_distance(std::string& out, Format format, const Distance& distance) {
  if (format != Format::json)
    return append_row(out, {distance.word, std::to_string(distance.steps)});
  JsonObject{out}.add("word", distance.word).add("steps", distance.steps).end_line();
}

void render_info(std::string& out, Format format, const IndexInfo& info) {
  if (format == Format::json) {
    JsonObject object{out};
    for_each_fact(info, [&](std::string_view name, const auto& value) { object.add(name, value); });
    return object.end_line();
  }
  for_each_fact(info, [&](std::string_view name, const auto& value) {
    const std::string shown = show_fact(format, name, value);
    if (format == Format::tsv) return append_row(out, {name, shown});
    constexpr std::size_t label_width = 19;
    std::string label{name};
    std::replace(label.begin(), label.end(), '_', ' ');
    label.resize(label_width, ' ');
    append_row(out, {label + shown});
  });
}

void render_verified(std::string& out, Format format, const IndexInfo& info) {
  if (format == Format::json) {
    JsonObject{out}.add("verified", true).add("file_bytes", info.file_bytes).end_line();
  } else if (format == Format::tsv) {
    append_row(out, {"verified", "true"});
    append_row(out, {"file_bytes", std::to_string(info.file_bytes)});
  } else {
    append_row(out, {"The index is sound: checked " + counted(info.file_bytes, "byte") + "."});
  }
}

void render_contains(std::string& out, Format format, const Index& index, std::string_view word) {
  const std::string normal = index.normalize(word);
  const std::optional<WordId> id = index.find(normal);
  const std::optional<std::uint32_t> rank = id ? index.rank(*id) : std::nullopt;
  if (format == Format::json) {
    JsonObject object{out};
    object.add("word", normal).add("in_dictionary", id.has_value()).add("rank", rank).end_line();
  } else if (format == Format::tsv) {
    append_row(out, {normal, truth(id.has_value()), rank ? std::to_string(*rank) : ""});
  } else {
    append_row(out,
               {(normal.empty() ? quote(normal) : normal) + (id ? " is" : " is not") +
                " in the dictionary" + (rank ? ", with rank " + with_commas(*rank) : "") + "."});
  }
}

void render_neighbors(std::string& out, Format format, const Index& index, std::string_view word) {
  const std::vector<std::string_view> neighbors = index.neighbors(word);
  if (format != Format::json) return append_lines(out, neighbors);
  JsonObject{out}.add("word", index.normalize(word)).add("words", neighbors).end_line();
}

}  // namespace ladder
