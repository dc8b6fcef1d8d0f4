// The statistics of the graph and the measures of words, as tables and as JSON.

#include <algorithm>
#include <array>
#include <climits>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "query/questions/figures.hpp"
#include "query/questions/inquiry.hpp"
#include "query/questions/text/lines.hpp"
#include "query/questions/text/sounds.hpp"

namespace ladder {
namespace {

/// Three decimals, or four significant digits for a figure too small or too large for that.
std::string rounded(double number) {
  const bool is_moderate = number == 0 || (number >= 0.1 && number < 1e5);
  std::array<char, 32> digits{};
  // With a precision, to_chars would add 75 KB of tables to the WebAssembly module.
  std::snprintf(digits.data(), digits.size(), is_moderate ? "%.3f" : "%.4g", number);
  return digits.data();
}

/// One figure, as text or TSV shows it.
template <class Value>
std::string cell(Format format, const Value& value) {
  if constexpr (requires { value.has_value(); }) {
    if (value.has_value()) return cell(format, *value);
    return format == Format::text ? "-" : "";
  } else if constexpr (std::same_as<Value, std::string>) {
    return value;
  } else if constexpr (std::same_as<Value, std::vector<std::uint32_t>>) {
    std::string text;
    for (const std::uint32_t number : value)
      text += (text.empty() ? "" : " ") + std::to_string(number);
    return text;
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
  const std::string padding(width - std::min(width, count_characters(text)), ' ');
  out.append(is_first ? text : padding).append(is_first ? padding : text) += ' ';
}

void end_row(std::string& out) { out.back() = '\n'; }

/// These two add the first `columns` figures.
template <class Figures>
void add_names(std::string& out, Format format, int columns = INT_MAX) {
  for_each_figure(Figures{}, [&](std::string_view name, const auto& /*value*/) {
    if (columns-- > 0) add_cell(out, format, name, name);
  });
}

template <class Figures>
void add_cells(std::string& out, Format format, const Figures& figures, int columns = INT_MAX) {
  for_each_figure(figures, [&](std::string_view name, const auto& value) {
    if (columns-- > 0) add_cell(out, format, name, cell(format, value));
  });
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
  add_figures(object, stats).add("diameter_ladder", stats.diameter_ladder);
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

  const auto append_graph = [&](const std::string& letters, const GraphStats& graph) {
    add_cell(out, format, "letters", letters);
    add_cells(out, format, graph);
    if (format == Format::tsv) {
      out += joined(graph.diameter_ladder, " ") + '\t' + best_connected(format, graph) + '\t';
    }
    end_row(out);
  };
  append_graph("all", stats.whole);
  for (const auto& [letters, graph] : stats.by_length) append_graph(std::to_string(letters), graph);
}

void append_highlights(std::string& out, const std::string& title, const GraphStats& stats) {
  if (stats.edges == 0) return;
  out += '\n' + title + "\n  Best connected: " + best_connected(Format::text, stats) +
         "\n  Diameter, " + counted(stats.diameter, "step") + ": " +
         joined(stats.diameter_ladder, " -> ") + '\n';
}

}  // namespace

bool answer_stats(Inquiry& inquiry) {
  const auto stats = inquiry.dictionary.kept("stats", [index = inquiry.index, work = inquiry.work] {
    return std::make_shared<const Stats>(compute_stats(index, work));
  });
  if (inquiry.format == Format::json) {
    append_stats_json(inquiry.out, *stats);
  } else {
    append_stats_table(inquiry.out, inquiry.format, *stats);
  }
  if (inquiry.format != Format::text) return true;
  append_highlights(inquiry.out, "All words", stats->whole);
  for (const auto& [letters, graph] : stats->by_length) {
    append_highlights(inquiry.out, "Words of " + counted(letters, "letter"), graph);
  }
  return true;
}

bool answer_measures(Inquiry& inquiry) {
  std::vector<std::string> words = inquiry.given.texts("word");
  bool has_words = !words.empty();
  for (const char* const option : {"batch", "words-file"}) {
    for (const std::string& path : inquiry.given.texts(option)) {
      for (std::string& word : inquiry.read_list(path)) words.push_back(std::move(word));
      has_words = true;
    }
  }

  constexpr int usual_columns = 16;
  const int columns = inquiry.given.flag("all-measures") ? INT_MAX : usual_columns;
  if (inquiry.format != Format::json) {
    add_names<Measures>(inquiry.out, inquiry.format, columns);
    end_row(inquiry.out);
  }
  const auto take = [&](const Measures& measures) {
    if (measures.letters == 0) {
      inquiry.warn(quote(measures.word) + " is not in the dictionary, so its sounds are unknown.");
    }
    if (inquiry.format == Format::json) {
      JsonObject object{inquiry.out};
      add_sounds(add_figures(object, measures), inquiry.index, measures.word).end_line();
    } else {
      add_cells(inquiry.out, inquiry.format, measures, columns);
      end_row(inquiry.out);
    }
    inquiry.end_item();
  };
  const Measurer measurer =
      inquiry.dictionary.kept("measurer", [index = inquiry.index] { return Measurer{index}; });
  has_words ? measurer.measure_each(words, take, inquiry.work)
            : measurer.measure_all(take, inquiry.work);
  return true;
}

}  // namespace ladder
