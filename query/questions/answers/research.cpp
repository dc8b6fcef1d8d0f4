// The statistics of the graph and the measures of words, as tables and as JSON.

#include <climits>
#include <cstdio>
#include <memory>

#include "common/words/letters.hpp"
#include "query/questions/figures.hpp"
#include "query/questions/query.hpp"

namespace ladder {

constexpr auto schema_name(const ConnectedWord&) { return "ConnectedWord"; }
void for_each_field(const ConnectedWord& best, auto&& field) {
  field("word", best.word);
  field("neighbors", best.neighbors);
}

void graph_with_highlights(const GraphStats& graph, auto& field) {
  for_each_field(graph, field);
  field("diameter_ladder", graph.diameter_ladder);
  field("best_connected", graph.best_connected);
}

constexpr auto schema_name(const LengthStats&) { return "LengthStats"; }
void for_each_field(const LengthStats& stats, auto&& field) {
  field("letters", stats.letters);
  graph_with_highlights(stats.graph, field);
}

constexpr auto schema_name(const Stats&) { return "Stats"; }
void for_each_field(const Stats& stats, auto&& field) {
  graph_with_highlights(stats.whole, field);
  field("by_length", stats.by_length);
}

namespace {

// clang-format off
constexpr TextsOption any_words{operand("word", "WORD", "The words to measure; by default, the whole dictionary", false)};
constexpr TextOption words_file{for_command({"words-file", "LIST", "With --measures: the words to measure", option::files})};
constexpr FlagOption all_measures{{"all-measures", "", "Print every measure in text and TSV. JSON always has them all"}};
// clang-format on

/// Three decimals, or four significant digits for a number too small or too large for that.
std::string rounded(double number) {
  const bool is_moderate = number == 0 || (number >= 0.1 && number < 1e5);
  std::array<char, 32> digits{};
  // With a precision, to_chars would add 75 KB of tables to the WebAssembly module.
  std::snprintf(digits.data(), digits.size(), is_moderate ? "%.3f" : "%.4g", number);
  return digits.data();
}

/// A cell in text format: rounded, or "-" if the value is missing.
template <class Value>
std::string text_cell(const Value& value) {
  if constexpr (IsOptional<Value>) return value ? text_cell(*value) : "-";
  if constexpr (std::floating_point<Value>) return rounded(value);
  return cell(value);
}

/// Appends the first `columns` fields that fields(add) passes to `add`, or their names if
/// `is_header`. In text, the word column is left-aligned and the others are right-aligned.
void append_table_row(Query& query, bool is_header, int columns, auto fields) {
  const auto add = [&](std::string_view name, const auto& value) {
    if (columns-- <= 0) return;
    if (query.format == Format::tsv) {
      query.out.append(is_header ? std::string{name} : cell(value)) += '\t';
      return;
    }
    const std::string text = is_header ? std::string{name} : text_cell(value);
    const std::size_t width = name == "word" ? 16 : std::max<std::size_t>(name.size(), 9);
    const std::string padding(width - std::min(width, count_characters(text)), ' ');
    query.out.append(name == "word" ? text + padding : padding + text) += ' ';
  };
  fields([&]<class Value>(std::string_view name, const Value& value) {
    if constexpr (!IsOmittable<Value>) add(name, value);
  });
  query.out.back() = '\n';
}

/// As in "cat (20), cot (18)" in text, and "cat:20 cot:18" in TSV.
std::string best_connected(Format format, const GraphStats& stats) {
  std::vector<std::string> parts;
  for (const ConnectedWord& best : stats.best_connected) {
    const std::string neighbors = std::to_string(best.neighbors);
    parts.push_back(best.word +
                    (format == Format::text ? " (" + neighbors + ')' : ':' + neighbors));
  }
  return joined(parts, format == Format::text ? ", " : " ");
}

void append_stats_row(Query& query, const std::string& letters, const GraphStats& graph,
                      bool is_header = false) {
  append_table_row(query, is_header, INT_MAX, [&](auto add) {
    add("letters", letters);
    for_each_field(graph, add);
    if (query.format != Format::tsv) return;
    add("diameter_ladder", joined(graph.diameter_ladder, " "));
    add("best_connected", best_connected(query.format, graph));
  });
}

void append_highlights(std::string& out, const std::string& title, const GraphStats& stats) {
  if (stats.edges == 0) return;
  out += '\n' + title + "\n  Best connected: " + best_connected(Format::text, stats) +
         "\n  Diameter, " + counted(stats.diameter, "step") + ": " +
         joined(stats.diameter_ladder, " -> ") + '\n';
}

bool answer_stats(Query& query) {
  const auto stats =
      query.dictionary.cached("stats", query.work, [index = query.index](const WorkOptions& work) {
        return std::make_shared<const Stats>(compute_stats(index, work));
      });
  if (query.format == Format::json) {
    query.append_json(*stats);
    return true;
  }
  append_stats_row(query, {}, {}, true);
  append_stats_row(query, "all", stats->whole);
  for (const auto& [letters, graph] : stats->by_length)
    append_stats_row(query, std::to_string(letters), graph);
  if (query.format != Format::text) return true;
  append_highlights(query.out, "All words", stats->whole);
  for (const auto& [letters, graph] : stats->by_length) {
    append_highlights(query.out, "Words of " + counted(letters, "letter"), graph);
  }
  return true;
}

bool answer_measures(Query& query) {
  std::vector<std::string> words = query.given[any_words];
  bool has_words = !words.empty();
  for (const TextOption& file : {option::batch, words_file}) {
    if (!query.given.has(file)) continue;
    for (std::string& word : query.read_list(query.given[file], true))
      words.push_back(std::move(word));
    has_words = true;
  }

  constexpr int usual_columns = 16;
  const int columns = query.given[all_measures] ? INT_MAX : usual_columns;
  const auto append = [&](const Measures& measures, bool is_header) {
    append_table_row(query, is_header, columns, [&](auto add) { for_each_field(measures, add); });
  };
  if (query.format != Format::json) append({}, true);
  const auto take = [&](const Measures& measures) {
    if (!measures.measured && !measures.word.empty()) {
      query.warn(quote(measures.word) + (query.index.info().spelling.sounds
                                             ? " has no measures: its sounds are unknown. Give "
                                               "them between slashes, in the notation of the index."
                                             : " has no measures: it cannot be a word."));
    }
    if (query.format == Format::json) {
      query.append_json(measures);
    } else {
      append(measures, false);
    }
    query.end_item();
  };
  const Measurer measurer{query.index};
  has_words ? measurer.measure_each(words, take, query.work)
            : measurer.measure_all(take, query.work);
  return true;
}

}  // namespace

Question stats_question() {
  return {.name = "stats",
          .help = "Graph statistics, overall and by word length",
          .options = {option::format},
          .answer = answer_stats,
          .result = schema_of<Stats>,
          .is_slow = true};
}

Question measures_question() {
  return {.name = "measures",
          .help = "Lexical and graph measures of the given words, or of every word",
          .options = Options{any_words, option::batch, words_file, all_measures, option::format} +
                     option::of_lists(),
          .answer = answer_measures,
          .result = schema_of<Measures>,
          .is_list = true};
}

}  // namespace ladder
