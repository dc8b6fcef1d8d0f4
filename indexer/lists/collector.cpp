#include "indexer/lists/collector.hpp"

#include <algorithm>
#include <tuple>

#include "common/os/cancel.hpp"
#include "common/text/lines.hpp"
#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/cells.hpp"

namespace ladder::lists {
namespace {

bool is_utf8(std::string_view text) {
  while (!text.empty() && first_code_point(text).valid)
    text.remove_prefix(first_code_point(text).bytes);
  return text.empty();
}

SkipReason reason_for(WordList::Outcome outcome) {
  if (outcome == WordList::Outcome::invalid_utf8) return SkipReason::invalid_utf8;
  if (outcome == WordList::Outcome::white_space) return SkipReason::white_space;
  if (outcome == WordList::Outcome::control) return SkipReason::control;
  return outcome == WordList::Outcome::too_long ? SkipReason::too_long
                                                : SkipReason::outside_alphabet;
}

}  // namespace

Collector::Collector(WordList& words, const ReadOptions& options, const Filters& filters,
                     bool keep_frequencies, ListReport& report)
    : words_{words},
      options_{options},
      filters_{filters},
      is_filtered_{report.role == ListReport::Role::words
                       ? options.skip_capitalized || options.min_letters > 1 ||
                             options.max_letters < max_letters || !filters.excluded.empty() ||
                             filters.only
                       : report.role == ListReport::Role::only && options.skip_capitalized},
      keep_frequencies_{keep_frequencies},
      report_{report} {
  merge_by(std::nullopt);
}

void Collector::merge_by(std::optional<Merge> headed) {
  headed_ = headed.has_value();
  words_.merge_by(options_.merge.value_or(headed.value_or(Merge::sum)));
}

void Collector::add(std::string_view entry, std::optional<double> frequency) {
  using enum WordList::Outcome;
  check_cancelled(tally.entries);
  if (keeps_all && !entry.empty()) verbatim->emplace_back(entry);
  if (const auto reason = is_filtered_ ? filter(entry) : std::nullopt) return skip(*reason, entry);
  const WordList::Outcome outcome = words_.add(entry, keep_frequencies_ ? frequency : std::nullopt);
  if (outcome == empty) return;
  const bool is_word = outcome == added || outcome == duplicate;
  if (verbatim != nullptr && (is_word || outcome == outside_alphabet) && !keeps_all)
    verbatim->emplace_back(entry);
  if (!is_word) return skip(reason_for(outcome), entry);

  ++tally.entries;
  ++(outcome == added ? report_.words : report_.duplicates);
  if (tally.distinct.size() < most_distinct) tally.distinct.emplace(entry);
  const bool is_capital = (entry[0] < 'a' || entry[0] > 'z') && has_capital(first_character(entry));
  if (is_capital && capitalized_++ == 0) first_capitalized_ = quote(entry);
  if (!is_ascii(entry) && (entry.find("İ") != nowhere || entry.find("ı") != nowhere)) ++turkish_;
  has_capital_i_ = has_capital_i_ || (entry.find('I') != nowhere);
}

/// The filter that drops `entry`. What is no word at all is left for the WordList to name.
std::optional<SkipReason> Collector::filter(std::string_view entry) {
  // Small letters of ASCII are a word as they stand, unless the rules respell them.
  const bool is_simple =
      has_plain_rules_ && !entry.empty() && entry.size() <= max_letters &&
      std::ranges::all_of(entry, [](char byte) { return byte >= 'a' && byte <= 'z'; });
  if (is_simple && !phonemes && entry.size() < options_.min_letters)
    return SkipReason::too_few_letters;
  if (is_simple && !phonemes && entry.size() > options_.max_letters)
    return SkipReason::too_many_letters;
  if (normalize(entry, words_.spelling(), word_) != Flaw::none || word_.empty() ||
      !in_alphabet(word_, words_.spelling())) {
    return std::nullopt;
  }
  if (options_.skip_capitalized && has_capital(entry)) return SkipReason::capitalized;
  if (report_.role != ListReport::Role::words) return std::nullopt;
  const std::size_t letters = phonemes ? *phonemes : lettering_.count(word_);
  if (letters < options_.min_letters) return SkipReason::too_few_letters;
  if (letters > options_.max_letters) return SkipReason::too_many_letters;
  if (filters_.excluded.find(word_)) return SkipReason::excluded;
  if (filters_.only && !filters_.only->find(word_)) return SkipReason::not_listed;
  return std::nullopt;
}

void Collector::skip(SkipReason reason, std::string_view entry) {
  constexpr std::size_t max_examples = 3;
  if (keeps_all && reason == SkipReason::no_word) verbatim->emplace_back();
  std::vector<Skipped>& all = report_.skipped;
  auto kind = std::ranges::lower_bound(all, reason, {}, &Skipped::reason);
  if (kind == all.end() || kind->reason != reason) kind = all.insert(kind, Skipped{reason});
  if (kind->count++ < max_examples) kind->examples.push_back(quote(entry));

  ++tally.entries;
  if (reason >= SkipReason::capitalized || keeps_all ||
      (verbatim != nullptr && reason == SkipReason::outside_alphabet)) {
    if (tally.distinct.size() < most_distinct) tally.distinct.emplace(entry);
    return;
  }
  if (reason != SkipReason::no_word && is_ascii(entry) && is_wordy(entry)) return;
  static const Regex letter{R"((*UTF)\pL)"};
  static const Regex phrase{R"((*UTF)(?:[\pL\pM]|['’.-]|[ ](?![ -]))++(?: [\d(].*|[!?])?)"};
  const bool is_text = reason < SkipReason::too_long && is_utf8(entry);
  if (is_text && phrase.whole(entry)) return;
  ++(is_text && !letter.find(entry) ? tally.numbers : tally.lost);
  if (has_any(entry, ",;\t")) ++tally.lists;
}

/// Says so if sums rank the words otherwise than their largest numbers do.
void Collector::report_merging() {
  if (options_.merge || report_.duplicates == 0 || !words_.has_frequencies()) return;
  std::vector<std::tuple<double, double, std::size_t>> ranked;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    if (const auto sum = words_.frequency(i))
      ranked.emplace_back(*sum, words_.largest_frequency(i), i);
  }
  sort_cancellably(ranked, std::greater{});
  const auto moved = std::ranges::adjacent_find(ranked, [](const auto& one, const auto& next) {
    return (get<0>(one) <=> get<0>(next)) != (get<1>(one) <=> get<1>(next));
  });
  if (moved == ranked.end()) return;
  const std::string text =
      "Adding up the numbers of entries that are one word changed the order, as for " +
      quote(words_[get<2>(*moved)]) + ". If they are scores or Zipf values, use --merge max.";
  // A heading is good evidence that they are counts. Without one, it was a guess.
  headed_ ? report_.notes.push_back(text) : report_.warnings.push_back(report_.name + ": " + text);
}

void Collector::finish() {
  report_merging();
  if (report_.role != ListReport::Role::words || verbatim != nullptr) return;
  const std::uint64_t kept = report_.words + report_.duplicates;
  if (capitalized_ > 0 && 100 * capitalized_ >= kept && 10 * capitalized_ <= 9 * kept) {
    report_.notes.push_back(with_commas(capitalized_) +
                            " of the entries began with a capital, as " + first_capitalized_ +
                            " does. If those are names, --skip-capitalized drops them.");
  }
  if (turkish_ == 0 || words_.spelling().turkish || words_.spelling().keep_case) return;
  // Only I is lowered in two ways. A few Turkish names in another language's list decide nothing.
  if (has_capital_i_ && 100 * turkish_ >= kept) {
    throw Error{
        ErrorCode::bad_list,
        report_.name +
            " has İ or ı, so its I is not the capital of i. Add --turkish, which lowers I to ı."};
  }
  report_.notes.emplace_back(
      "The list has İ or ı. If it is Turkish or Azerbaijani, add --turkish, which lowers I to ı.");
}

}  // namespace ladder::lists
