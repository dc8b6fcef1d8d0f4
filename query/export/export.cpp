#include <ladder/export.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "query/export/escape.hpp"
#include "query/index/index_data.hpp"

namespace ladder {
namespace {

using Write = std::function<void(std::string_view)>;

/// Gathers lines, and passes them on in pieces of a useful size.
class Lines {
 public:
  explicit Lines(const Write& write) : write_{&write} {}

  void add(std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) text_ += part;
    text_ += '\n';
    if (text_.size() >= piece_bytes) flush();
  }

  void flush() {
    check_cancelled();
    if (!text_.empty()) (*write_)(text_);
    text_.clear();
  }

 private:
  static constexpr std::size_t piece_bytes = 1 << 16;

  const Write* write_;
  std::string text_;
};

/// Calls visit(a, b) once for each edge, in the order of `ids`.
template <class Visit>
void for_each_edge(const Index& index, std::span<const WordId> ids, Visit visit) {
  for (const WordId id : ids) {
    check_cancelled(id);
    for (const WordId neighbor : index.neighbor_ids(id)) {
      if (neighbor > id) visit(index.word(id), index.word(neighbor));
    }
  }
}

void write_edges(const Index& index, std::span<const WordId> ids, Lines& lines) {
  for_each_edge(index, ids, [&](auto a, auto b) { lines.add({a, "\t", b}); });
}

void write_dot(const Index& index, std::span<const WordId> ids, Lines& lines) {
  lines.add({"graph words {"});
  for (const WordId id : ids) {
    const std::string_view word = index.word(id);
    // Graphviz would read "&lt;" in a label as "<", and takes a name like "%1" for one of its own.
    if (word.find_first_of("&%") == std::string_view::npos) {
      lines.add({"  ", dot_name(word), ";"});
    } else {
      lines.add({"  ", dot_name(word), " [label=", dot_name(xml_text(word)), "];"});
    }
  }
  for_each_edge(index, ids, [&](auto a, auto b) {
    lines.add({"  ", dot_name(a), " -- ", dot_name(b), ";"});
  });
  lines.add({"}"});
}

std::string graphml_key(const std::string& name, const std::string& type) {
  return "  <key id=\"" + name + R"(" for="node" attr.name=")" + name + "\" attr.type=\"" + type +
         "\"/>";
}

std::string graphml_text(const std::string& key, std::string_view text) {
  return "<data key=\"" + key + "\">" + xml_text(text) + "</data>";
}

template <class Number>
std::string graphml_data(const std::string& key, std::optional<Number> value) {
  if (!value) return {};
  std::array<char, 32> digits{};
  char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), *value).ptr;
  return graphml_text(key, {digits.data(), end});
}

void write_graphml(const Index& index, std::span<const WordId> ids, Lines& lines) {
  const Lettering& lettering = Internals::data(index).lettering();
  lines.add({R"(<?xml version="1.0" encoding="UTF-8"?>)"});
  lines.add({R"(<graphml xmlns="http://graphml.graphdrawing.org/xmlns">)"});
  lines.add({graphml_key("letters", "int")});
  if (index.info().has_ranks) lines.add({graphml_key("rank", "int")});
  if (index.info().has_frequencies) lines.add({graphml_key("frequency", "double")});
  const bool has_sounds = index.info().spelling.sounds;
  if (has_sounds) lines.add({graphml_key("sounds", "string")});
  lines.add({R"(  <graph id="words" edgedefault="undirected">)"});
  for (const WordId id : ids) {
    lines.add({"    <node id=\"", xml_text(index.word(id)), "\">",
               graphml_data("letters", std::optional{lettering.count(index.word(id))}),
               graphml_data("rank", index.rank(id)), graphml_data("frequency", index.frequency(id)),
               has_sounds ? graphml_text("sounds", lettering.form(index.word(id))) : "",
               "</node>"});
  }
  for_each_edge(index, ids, [&](auto a, auto b) {
    lines.add({"    <edge source=\"", xml_text(a), "\" target=\"", xml_text(b), "\"/>"});
  });
  lines.add({"  </graph>\n</graphml>"});
}

}  // namespace

ExportFormat parse_export_format(std::string_view name) {
  if (name == "edges") return ExportFormat::edges;
  if (name == "dot") return ExportFormat::dot;
  if (name == "graphml") return ExportFormat::graphml;
  throw Error{ErrorCode::invalid_argument,
              quote(name) + " is not a format to export. Choose edges, dot or graphml."};
}

void export_graph(const Index& index, ExportFormat format, const Write& write) {
  const std::vector<WordId> ids = index.alphabetical_ids();
  Lines lines{write};
  if (format == ExportFormat::edges) write_edges(index, ids, lines);
  if (format == ExportFormat::dot) write_dot(index, ids, lines);
  if (format == ExportFormat::graphml) write_graphml(index, ids, lines);
  lines.flush();
}

}  // namespace ladder
