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

/// Calls visit(a, b) once for each edge, in the order of `ids`.
void for_each_edge(const Index& index, std::span<const WordId> ids, auto visit) {
  for (const WordId id : ids) {
    check_cancelled(id);
    for (const WordId neighbor : index.neighbor_ids(id)) {
      if (neighbor > id) visit(index.word(id), index.word(neighbor));
    }
  }
}

/// This and write_graphml call add({parts}) for each line.
void write_dot(const Index& index, std::span<const WordId> ids, const auto& add) {
  add({"graph words {"});
  for (const WordId id : ids) {
    const std::string_view word = index.word(id);
    // Graphviz would decode "&lt;" in a label, and treats a name like "%1" as an internal id.
    if (word.find_first_of("&%") == std::string_view::npos) {
      add({"  ", dot_name(word), ";"});
    } else {
      add({"  ", dot_name(word), " [label=", dot_name(xml_text(word)), "];"});
    }
  }
  for_each_edge(index, ids, [&](auto a, auto b) {
    add({"  ", dot_name(a), " -- ", dot_name(b), ";"});
  });
  add({"}"});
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

void write_graphml(const Index& index, std::span<const WordId> ids, const auto& add) {
  const Lettering& lettering = Internals::data(index).lettering();
  add({R"(<?xml version="1.0" encoding="UTF-8"?>)"});
  add({R"(<graphml xmlns="http://graphml.graphdrawing.org/xmlns">)"});
  add({graphml_key("letters", "int")});
  if (index.info().has_ranks) add({graphml_key("rank", "int")});
  if (index.info().has_frequencies) add({graphml_key("frequency", "double")});
  const bool has_sounds = index.info().spelling.sounds;
  if (has_sounds) add({graphml_key("sounds", "string")});
  add({R"(  <graph id="words" edgedefault="undirected">)"});
  for (const WordId id : ids) {
    add({"    <node id=\"", xml_text(index.word(id)), "\">",
         graphml_data("letters", std::optional{lettering.count(index.word(id))}),
         graphml_data("rank", index.rank(id)), graphml_data("frequency", index.frequency(id)),
         has_sounds ? graphml_text("sounds", lettering.form(index.word(id))) : "", "</node>"});
  }
  for_each_edge(index, ids, [&](auto a, auto b) {
    add({"    <edge source=\"", xml_text(a), "\" target=\"", xml_text(b), "\"/>"});
  });
  add({"  </graph>\n</graphml>"});
}

}  // namespace

ExportFormat parse_export_format(std::string_view name) {
  if (name == "edges") return ExportFormat::edges;
  if (name == "dot") return ExportFormat::dot;
  if (name == "graphml") return ExportFormat::graphml;
  refuse(quote(name) + " is not an export format. Choose edges, dot or graphml.");
}

void export_graph(const Index& index, ExportFormat format,
                  const std::function<void(std::string_view)>& write) {
  constexpr std::size_t chunk_bytes = 1 << 16;
  std::string text;
  const auto add = [&](std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) text += part;
    text += '\n';
    if (text.size() < chunk_bytes) return;
    check_cancelled();
    write(text);
    text.clear();
  };
  const std::vector<WordId> ids = index.alphabetical_ids();
  if (format == ExportFormat::edges)
    for_each_edge(index, ids, [&](auto a, auto b) { add({a, "\t", b}); });
  if (format == ExportFormat::dot) write_dot(index, ids, add);
  if (format == ExportFormat::graphml) write_graphml(index, ids, add);
  check_cancelled();
  if (!text.empty()) write(text);
}

}  // namespace ladder
