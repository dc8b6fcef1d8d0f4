#pragma once

// The fields of the results that are also printed as tables, in column order, for text, TSV and
// JSON. Add new fields last, since scripts may depend on the order.

#include <ladder/measures.hpp>
#include <ladder/stats.hpp>

#include "query/questions/fields.hpp"

namespace ladder {

constexpr auto schema_name(const IndexInfo&) { return "Info"; }
void for_each_field(const IndexInfo& info, auto&& field) {
  std::vector<std::string> fold;
  fold.reserve(info.spelling.fold.size());
  for (const auto& rule : info.spelling.fold) fold.push_back(rule.first + '=' + rule.second);
  field("format_version", info.format_version);
  field("words", info.words);
  field("edges", info.edges);
  field("components", info.components);
  field("largest_component", info.largest_component);
  field("table_bytes", info.table_bytes);
  field("table_words", info.table_words);
  field("file_bytes", info.file_bytes);
  field("moves", to_string(info.moves));
  field("alphabet", std::string{info.spelling.alphabet == Alphabet::any ? "any" : "letters"});
  field("keep_case", info.spelling.keep_case);
  field("strip_accents", info.spelling.strip_accents);
  field("turkish", info.spelling.turkish);
  field("has_ranks", info.has_ranks);
  field("has_frequencies", info.has_frequencies);
  field("has_familiar", info.has_familiar);
  field("has_answers", info.has_answers);
  field("has_sensitive", info.has_sensitive);
  field("has_definitions", info.has_definitions);
  field("digraphs", info.spelling.digraphs);
  field("fold", fold);
  field("keep_accents", info.spelling.keep_accents);
  field("show_accents", info.spelling.show_accents);
  field("sounds", info.spelling.sounds);
  field("keep_stress", info.spelling.keep_stress);
  field("label_bytes", info.label_bytes);
  field("label_words", info.label_words);
}

constexpr auto schema_name(const Measures&) { return "Measures"; }
void for_each_field(const Measures& measures, auto&& field) {
  const auto if_measured = [&](const auto& value) {
    return measures.measured ? std::optional{value} : std::nullopt;
  };
  field("word", measures.word);
  field("in_dictionary", measures.in_dictionary);
  field("letters", if_measured(measures.letters));
  field("rank", measures.rank);
  field("frequency", measures.frequency);
  field("neighbors", if_measured(measures.neighbors));
  field("commoner_neighbors", measures.commoner_neighbors);
  field("neighbor_frequency", measures.neighbor_frequency);
  field("commoner_frequency", measures.commoner_frequency);
  field("old20", measures.old20);
  field("degree", if_measured(measures.degree));
  field("clustering", if_measured(measures.clustering));
  field("component_size", if_measured(measures.component_size));
  field("eccentricity", if_measured(measures.eccentricity));
  field("mean_distance", measures.mean_distance);
  field("closeness", if_measured(measures.closeness));
  field("substitution_neighbors", if_measured(measures.substitution_neighbors));
  field("addition_neighbors", if_measured(measures.addition_neighbors));
  field("deletion_neighbors", if_measured(measures.deletion_neighbors));
  field("swap_neighbors", if_measured(measures.swap_neighbors));
  field("neighbors_by_place", if_measured(measures.neighbors_by_place));
  field("degree_frequency", measures.degree_frequency);
  field("sounds", SoundsOf{measures.word});
}

void for_each_field(const GraphStats& stats, auto&& field) {
  field("words", stats.words);
  field("edges", stats.edges);
  field("components", stats.components);
  field("largest_component", stats.largest_component);
  field("isolated", stats.isolated);
  field("connected_pairs", stats.connected_pairs);
  field("mean_distance", stats.mean_distance);
  field("diameter", stats.diameter);
}

}  // namespace ladder
