#pragma once

#include <vector>

#include <ladder/ladder_view.hpp>
#include <ladder/search_options.hpp>

#include "common/words/sounds.hpp"
#include "query/index/index_data.hpp"
#include "query/search/engines/word_filter.hpp"

namespace ladder {

/// SearchOptions, checked against an index and with their words looked up.
struct Route {
  Require require = Require::none;  ///< Never Require::automatic.
  Prefer prefer = Prefer::alphabetical;
  Cost cost = Cost::steps;
  WordFilter filter;
  std::vector<AnyWord> via;
  bool checks_last_word = true;  ///< Whether a check with no goal validates the last word too.
  bool needs_phonemes = false;   ///< Whether an unlisted end must be given as phonemes.

  /// Why a word may not be the start, or the end; Reason::none if it may.
  [[nodiscard]] Reason objection_to(const AnyWord& word, bool is_end) const {
    if (word.listed())
      return require == Require::allowed && !filter.allows(word.id) ? Reason::not_allowed
                                                                    : Reason::none;
    const bool may_be_unlisted = require == Require::none || (require == Require::end && !is_end);
    const bool has_letters = needs_phonemes ? is_transcription(word.text) : !word.text.empty();
    return may_be_unlisted && has_letters ? Reason::none : Reason::not_in_dictionary;
  }

  /// Whether the alphabetically first shortest ladder between listed words is the answer, provided
  /// that the filter allows it.
  [[nodiscard]] bool is_plain() const {
    return prefer == Prefer::alphabetical && (require != Require::allowed || filter.allows_all()) &&
           via.empty();
  }
};

/// Throws as Searcher::set_options does.
Route make_route(const IndexData& index, const SearchOptions& options);

}  // namespace ladder
