#include "indexer/lists/collector.hpp"

#include <algorithm>

#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"

namespace ladder::lists {
namespace {

constexpr std::size_t max_examples = 3;

bool starts_with_capital(std::string_view entry) {
  const auto first = static_cast<unsigned char>(entry.front());
  return first < 0x80 ? first >= 'A' && first <= 'Z' : has_capital(first_letter(entry));
}

}  // namespace

Collector::Collector(WordList& words, const Filters& filters, bool keep_frequencies,
                     ListReport& report)
    : words_{words},
      filters_{filters},
      filters_words_{filters.skip_capitalized || filters.min_letters > 1 ||
                     filters.max_letters < max_letters || filters.excluded != nullptr},
      keep_frequencies_{keep_frequencies},
      report_{report} {}

void Collector::add(std::string_view entry, std::optional<double> frequency) {
  if (filters_words_) {
    if (const auto reason = filter(entry)) return skip(*reason, entry);
  }
  switch (words_.add(entry, keep_frequencies_ ? frequency : std::nullopt)) {
    case WordList::Outcome::added:
      ++report_.words;
      break;
    case WordList::Outcome::duplicate:
      ++report_.duplicates;
      break;
    case WordList::Outcome::empty:
      return;
    case WordList::Outcome::invalid_utf8:
      return skip(SkipReason::invalid_utf8, entry);
    case WordList::Outcome::white_space:
      return skip(SkipReason::white_space, entry);
    case WordList::Outcome::control:
      return skip(SkipReason::control, entry);
    case WordList::Outcome::too_long:
      return skip(SkipReason::too_long, entry);
    case WordList::Outcome::outside_alphabet:
      return skip(SkipReason::outside_alphabet, entry);
  }
  if (starts_with_capital(entry) && capitalized_++ == 0) first_capitalized_ = quote(entry);
}

/// The filter that drops `entry`. What is no word at all is left for the WordList to name.
std::optional<SkipReason> Collector::filter(std::string_view entry) {
  if (normalize(entry, words_.spelling(), word_) != Flaw::none || word_.empty() ||
      !in_alphabet(word_, words_.spelling().alphabet)) {
    return std::nullopt;
  }
  if (filters_.skip_capitalized && has_capital(entry)) return SkipReason::capitalized;
  const std::size_t letters = count_letters(word_);
  if (letters < filters_.min_letters) return SkipReason::too_few_letters;
  if (letters > filters_.max_letters) return SkipReason::too_many_letters;
  if (filters_.excluded != nullptr && filters_.excluded->find(word_)) return SkipReason::excluded;
  return std::nullopt;
}

void Collector::skip(SkipReason reason, std::string_view entry) {
  std::vector<Skipped>& all = report_.skipped;
  auto kind = std::find_if(all.begin(), all.end(),
                           [reason](const Skipped& other) { return other.reason >= reason; });
  if (kind == all.end() || kind->reason != reason) kind = all.insert(kind, Skipped{reason});
  if (kind->count++ < max_examples) kind->examples.push_back(quote(entry));
}

std::uint64_t Collector::skipped(SkipReason reason) const {
  for (const Skipped& kind : report_.skipped) {
    if (kind.reason == reason) return kind.count;
  }
  return 0;
}

void Collector::finish() {
  const std::uint64_t kept = report_.words + report_.duplicates;
  const bool mixed =
      capitalized_ > 0 && 100 * capitalized_ >= kept && 10 * capitalized_ <= 9 * kept;
  if (mixed && report_.role == ListReport::Role::words) {
    report_.notes.push_back(with_commas(capitalized_) +
                            " of the entries began with a capital, as " + first_capitalized_ +
                            " does. If those are names, --skip-capitalized drops them.");
  }
  std::uint64_t not_words = 0;
  std::uint64_t filtered = 0;
  for (const Skipped& kind : report_.skipped) {
    (kind.reason < SkipReason::capitalized ? not_words : filtered) += kind.count;
  }
  if (kept > 0 && not_words > kept + filtered) {
    const bool symbols = 2 * skipped(SkipReason::outside_alphabet) > not_words;
    report_.warnings.push_back(
        report_.name + ": most entries were skipped as not being words. " +
        (symbols ? "--alphabet any admits digits and punctuation." : "Try --layout or --column."));
  }
}

}  // namespace ladder::lists
