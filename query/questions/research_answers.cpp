#include "query/questions/research_answers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "query/questions/json.hpp"

namespace ladder {
namespace {

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(text.empty() ? "" : separator).append(part);
  return text;
}

/// Three decimals, or four significant digits for a figure too small or too large for that.
std::string rounded(double number) {
  const bool is_moderate = number == 0 || (number >= 0.1 && number < 1e5);
  std::array<char, 32> digits{};
  const auto style = is_moderate ? std::chars_format::fixed : std::chars_format::general;
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, style,
                                       is_moderate ? 3 : 4)
                             .ptr};
}

/// One figure, as text or TSV shows it.
template <class Value>
std::string cell(Format format, const Value& value) {
  if constexpr (requires { value.has_value(); }) {
    if (value.has_value()) return cell(format, *value);
    return format == Format::text ? "-" : "";
  } else if constexpr (std::same_as<Value, std::string>) {
    return value;
  } else {
    if constexpr (std::floating_point<Value>) {
      if (format == Format::text) return rounded(value);
    }
    std::string text;
    append_json(text, value);
    return text;
  }
}

/// Appends a cell of a row that ends with end_row. Text has it at the right of a column as wide as
/// its name; in the first column, at the left.
void add_cell(std::string& out, Format format, std::string_view name, std::string_view text) {
  if (format == Format::tsv) {
    out.append(text) += '\t';
    return;
  }
  const bool is_first = name == "word";
  const std::size_t width = is_first ? 16 : std::max<std::size_t>(name.size(), 9);
  const std::string padding(width - std::min(width, count_letters(text)), ' ');
  out.append(is_first ? text : padding).append(is_first ? padding : text) += ' ';
}

void end_row(std::string& out) { out.back() = '\n'; }

template <class Visit>
void for_each_figure(const Measures& measures, Visit visit) {
  visit("word", measures.word);
  visit("in_dictionary", measures.in_dictionary);
  visit("letters", measures.letters);
  visit("rank", measures.rank);
  visit("frequency", measures.frequency);
  visit("neighbors", measures.neighbors);
  visit("commoner_neighbors", measures.commoner_neighbors);
  visit("neighbor_frequency", measures.neighbor_frequency);
  visit("commoner_frequency", measures.commoner_frequency);
  visit("old20", measures.old20);
  visit("degree", measures.degree);
  visit("clustering", measures.clustering);
  visit("component_size", measures.component_size);
  visit("eccentricity", measures.eccentricity);
  visit("mean_distance", measures.mean_distance);
  visit("closeness", measures.closeness);
}

template <class Visit>
void for_each_figure(const GraphStats& stats, Visit visit) {
  visit("words", stats.words);
  visit("edges", stats.edges);
  visit("components", stats.components);
  visit("largest_component", stats.largest_component);
  visit("isolated", stats.isolated);
  visit("connected_pairs", stats.connected_pairs);
  visit("mean_distance", stats.mean_distance);
  visit("diameter", stats.diameter);
}

template <class Figures>
void add_names(std::string& out, Format format) {
  for_each_figure(Figures{}, [&](std::string_view name, const auto& /*value*/) {
    add_cell(out, format, name, name);
  });
}

template <class Figures>
void add_cells(std::string& out, Format format, const Figures& figures) {
  for_each_figure(figures, [&](std::string_view name, const auto& value) {
    add_cell(out, format, name, cell(format, value));
  });
}

template <class Figures>
void add_fields(JsonObject& object, const Figures& figures) {
  for_each_figure(figures,
                  [&](std::string_view name, const auto& value) { object.add(name, value); });
}

/// Appends an array, with an object that `fill` fills for each item.
template <class Items, class Fill>
void append_objects(std::string& out, const Items& items, Fill fill) {
  out += '[';
  for (const auto& item : items) {
    if (out.back() != '[') out += ',';
    JsonObject object{out};
    fill(object, item);
    object.end();
  }
  out += ']';
}

void add_graph_fields(JsonObject& object, const GraphStats& stats) {
  add_fields(object, stats);
  object.add("diameter_ladder", stats.diameter_ladder);
  append_objects(object.key("best_connected"), stats.best_connected,
                 [](JsonObject& item, const ConnectedWord& best) {
                   item.add("word", best.word).add("neighbors", best.neighbors);
                 });
}

void append_stats_json(std::string& out, const Stats& stats) {
  JsonObject object{out};
  add_graph_fields(object, stats.whole);
  append_objects(object.key("by_length"), stats.by_length,
                 [](JsonObject& item, const LengthStats& length) {
                   add_graph_fields(item.add("letters", length.letters), length.graph);
                 });
  object.end_line();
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

void append_stats_table(std::string& out, Format format, const Stats& stats) {
  add_cell(out, format, "letters", "letters");
  add_names<GraphStats>(out, format);
  if (format == Format::tsv) out += "diameter_ladder\tbest_connected\t";
  end_row(out);

  const auto append_row = [&](const std::string& letters, const GraphStats& graph) {
    add_cell(out, format, "letters", letters);
    add_cells(out, format, graph);
    if (format == Format::tsv) {
      out += joined(graph.diameter_ladder, " ") + '\t' + best_connected(format, graph) + '\t';
    }
    end_row(out);
  };
  append_row("all", stats.whole);
  for (const auto& [letters, graph] : stats.by_length) append_row(std::to_string(letters), graph);
}

void append_highlights(std::string& out, const std::string& title, const GraphStats& stats) {
  if (stats.edges == 0) return;
  out += '\n' + title + "\n  Best connected: " + best_connected(Format::text, stats) +
         "\n  Diameter, " + counted(stats.diameter, "step") + ": " +
         joined(stats.diameter_ladder, " -> ") + '\n';
}

}  // namespace

void render_puzzle(std::string& out, Format format, const Puzzle& puzzle) {
  const std::vector<std::string>& ladder = puzzle.ladder;
  const std::string date = puzzle.date ? format_date(*puzzle.date) : "";
  if (format == Format::text) {
    out += (puzzle.date ? date + ": " : "") + joined(ladder, " -> ") + '\n';
  } else if (format == Format::tsv) {
    out += ladder.front() + '\t' + ladder.back() + '\t' + std::to_string(ladder.size()) + '\t' +
           joined(ladder, " ") + (puzzle.date ? '\t' + date : "") + '\n';
  } else {
    JsonObject object{out};
    object.add("from", ladder.front()).add("to", ladder.back());
    object.add("length", ladder.size()).add("steps", ladder.size() - 1).add("ladder", ladder);
    object.add("count", puzzle.count).add("rarest_rank", puzzle.rarest_rank);
    if (puzzle.date) object.add("date", date);
    object.end_line();
  }
}

void render_stats(std::string& out, Format format, const Stats& stats) {
  if (format == Format::json) return append_stats_json(out, stats);
  append_stats_table(out, format, stats);
  if (format == Format::tsv) return;
  append_highlights(out, "All words", stats.whole);
  for (const auto& [letters, graph] : stats.by_length) {
    append_highlights(out, "Words of " + counted(letters, "letter"), graph);
  }
}

void render_measures_header(std::string& out, Format format) {
  if (format == Format::json) return;
  add_names<Measures>(out, format);
  end_row(out);
}

void render_measures(std::string& out, Format format, const Measures& measures) {
  if (format == Format::json) {
    JsonObject object{out};
    add_fields(object, measures);
    return object.end_line();
  }
  add_cells(out, format, measures);
  end_row(out);
}

}  // namespace ladder
