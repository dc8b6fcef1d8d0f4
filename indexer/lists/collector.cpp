#include "indexer/lists/collector.hpp"

#include <algorithm>
#include <tuple>

#include "common/os/cancel.hpp"
#include "common/text/lines.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/cells.hpp"

namespace ladder::lists {
namespace {

SkipReason reason_for(WordList::Outcome outcome) {
  if (outcome == WordList::Outcome::invalid_utf8) return SkipReason::invalid_utf8;
  if (outcome == WordList::Outcome::white_space) return SkipReason::white_space;
  if (outcome == WordList::Outcome::control) return SkipReason::control;
  return outcome == WordList::Outcome::too_long ? SkipReason::too_long
                                                : SkipReason::outside_alphabet;
}

}  // namespace

Collector::Collector(WordList& words, const ReadOptions& options, const WordList& excluded,
                     bool keep_frequencies, ListReport& report)
    : words_{words},
      options_{options},
      excluded_{excluded},
      filters_{report.role == ListReport::Role::words &&
               (options.skip_capitalized || options.min_letters > 1 ||
                options.max_letters < max_letters || !excluded.empty())},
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
  if (const auto reason = filters_ ? filter(entry) : std::nullopt) return skip(*reason, entry);
  const WordList::Outcome outcome = words_.add(entry, keep_frequencies_ ? frequency : std::nullopt);
  if (outcome == empty) return;
  const bool is_word = outcome == added || outcome == duplicate;
  if (verbatim != nullptr && (is_word || outcome == outside_alphabet))
    verbatim->emplace_back(entry);
  if (!is_word) return skip(reason_for(outcome), entry);

  ++tally.entries;
  ++(outcome == added ? report_.words : report_.duplicates);
  if (tally.distinct.size() < most_distinct) tally.distinct.emplace(entry);
  const bool is_capital = (entry[0] < 'a' || entry[0] > 'z') && has_capital(first_character(entry));
  if (is_capital && capitalized_++ == 0) first_capitalized_ = quote(entry);
  if (!is_ascii(entry) && (entry.find("İ") != nowhere || entry.find("ı") != nowhere)) ++turkish_;
}

/// The filter that drops `entry`. What is no word at all is left for the WordList to name.
std::optional<SkipReason> Collector::filter(std::string_view entry) {
  if (normalize(entry, words_.spelling(), word_) != Flaw::none || word_.empty() ||
      !in_alphabet(word_, words_.spelling().alphabet)) {
    return std::nullopt;
  }
  if (options_.skip_capitalized && has_capital(entry)) return SkipReason::capitalized;
  const std::size_t letters = phonemes ? *phonemes : lettering_.count(word_);
  if (letters < options_.min_letters) return SkipReason::too_few_letters;
  if (letters > options_.max_letters) return SkipReason::too_many_letters;
  if (excluded_.find(word_)) return SkipReason::excluded;
  return std::nullopt;
}

void Collector::skip(SkipReason reason, std::string_view entry) {
  constexpr std::size_t max_examples = 3;
  std::vector<Skipped>& all = report_.skipped;
  auto kind = std::ranges::lower_bound(all, reason, {}, &Skipped::reason);
  if (kind == all.end() || kind->reason != reason) kind = all.insert(kind, Skipped{reason});
  if (kind->count++ < max_examples) kind->examples.push_back(quote(entry));

  ++tally.entries;
  if (reason >= SkipReason::capitalized) {
    if (tally.distinct.size() < most_distinct) tally.distinct.emplace(entry);
    return;
  }
  ++tally.not_words;
  if (reason == SkipReason::outside_alphabet && is_wordy(entry) && is_ascii({&entry.back(), 1}))
    return;
  ++tally.odd;
  if (reason == SkipReason::no_word || entry.find_first_of(" \t,;") != nowhere) ++tally.splittable;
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
  if (turkish_ > 0 && !words_.spelling().turkish && !words_.spelling().keep_case) {
    const std::string text =
        " İ or ı. If it is Turkish or Azerbaijani, add --turkish, which lowers I to ı.";
    100 * turkish_ >= kept ? report_.warnings.push_back(report_.name + " has" + text)
                           : report_.notes.push_back("The list has" + text);
  }
}

}  // namespace ladder::lists
