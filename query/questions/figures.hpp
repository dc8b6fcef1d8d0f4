#pragma once

// The figures of each result, by name and in the order of their columns, for text, TSV, JSON and
// Python alike. Each function calls visit(name, value). A new figure goes last.

#include <string>
#include <string_view>

#include <ladder/measures.hpp>
#include <ladder/stats.hpp>

#include "common/words/letter_rules.hpp"
#include "query/questions/text/json.hpp"

namespace ladder {

template <class Visit>
void for_each_figure(const IndexInfo& info, Visit visit) {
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
  visit("has_familiar", info.has_familiar);
  visit("has_answers", info.has_answers);
  visit("has_sensitive", info.has_sensitive);
  visit("has_definitions", info.has_definitions);
  visit("digraphs", info.spelling.digraphs);
  visit("fold", fold_items(info.spelling));
  visit("keep_accents", info.spelling.keep_accents);
  visit("show_accents", info.spelling.show_accents);
  visit("sounds", info.spelling.sounds);
  visit("keep_stress", info.spelling.keep_stress);
  visit("label_bytes", info.label_bytes);
  visit("label_words", info.label_words);
}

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
  visit("substitution_neighbors", measures.substitution_neighbors);
  visit("addition_neighbors", measures.addition_neighbors);
  visit("deletion_neighbors", measures.deletion_neighbors);
  visit("swap_neighbors", measures.swap_neighbors);
  visit("neighbors_by_place", measures.neighbors_by_place);
  visit("degree_frequency", measures.degree_frequency);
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
JsonObject& add_figures(JsonObject& object, const Figures& figures) {
  for_each_figure(figures,
                  [&](std::string_view name, const auto& value) { object.add(name, value); });
  return object;
}

}  // namespace ladder
