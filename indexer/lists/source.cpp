#include "indexer/lists/source.hpp"

#include <algorithm>
#include <tuple>

#include "common/os/cancel.hpp"
#include "common/text/decode.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"
#include "indexer/lists/shapes.hpp"

namespace ladder::lists {
namespace {

SkipReason reason_for(WordList::Outcome outcome) {
  using enum WordList::Outcome;
  if (outcome == invalid_utf8) return SkipReason::invalid_utf8;
  if (outcome == white_space) return SkipReason::white_space;
  if (outcome == control) return SkipReason::control;
  return outcome == too_long ? SkipReason::too_long : SkipReason::outside_alphabet;
}

/// Whether an entry is a phrase, an abbreviation or a number, so that skipping it loses no word.
bool is_whole_entry(std::string_view cell) {
  if (is_ascii(cell) && is_wordlike(cell)) return true;
  static const Regex whole{R"((*UTF)\PL++|(?:[\pL\pM'’.-]| (?![ -])\d*)++[!?]?)"};
  return first_bad_byte(cell) == nowhere && whole.whole(cell);
}

/// A word that --merge sum and --merge max rank differently, if there is one.
std::optional<std::string_view> moved_by_sums(const WordList& words) {
  std::vector<std::tuple<double, double, std::size_t>> ranked;
  for (std::size_t i = 0; i < words.size(); ++i)
    ranked.emplace_back(words.frequency(i).value_or(0), words.largest_frequency(i), i);
  sort_cancellably(ranked, std::greater{});
  const auto moved = std::ranges::adjacent_find(ranked, [](const auto& one, const auto& next) {
    return (get<0>(one) <=> get<0>(next)) != (get<1>(one) <=> get<1>(next));
  });
  return moved == ranked.end() ? std::nullopt : std::optional{words[get<2>(*moved)]};
}

}  // namespace

std::string listed(std::vector<std::string> names) {
  if (names.size() > 9) names[8] = with_commas(names.size() - 8) + " more";
  names.resize(std::min<std::size_t>(names.size(), 9));
  return joined(names, ", ", " and ");
}

std::string describe_most_skipped(const ListReport& report) {
  if (report.skipped.empty()) return {};
  // Report a filter as the cause only if no words are left.
  const auto weight = [&report](const Skipped& kind) {
    return kind.reason < SkipReason::capitalized || report.words == 0 ? kind.count : 0;
  };
  const Skipped& most = *std::ranges::max_element(report.skipped, {}, weight);
  return ": skipped " + with_commas(most.count) + " " + std::string{describe(most.reason)} +
         ", such as " + most.examples.front();
}

Source::Source(Job& shared, WordList& into, ListReport& own_report)
    : job{shared}, words{into}, report{own_report} {
  const ReadOptions& options = job.options;
  const bool by_length = options.min_letters > 1 || options.max_letters < max_letters;
  is_filtered_ = is_main && (by_length || !job.excluded.empty() || job.only);
  is_filtered_ |= options.skip_capitalized && (is_main || report.role == Role::only);
  const Role ranking = options.frequencies.empty() ? Role::words : Role::frequencies;
  wants_frequencies_ = !options.ranked && !job.verbatim && report.role == ranking;
  if (is_main) format = options.format;
  format.frequency_column = wants_frequencies_ ? options.format.frequency_column : "none";
  format.decimal_mark = options.format.decimal_mark;
  format.weights = options.format.weights;
  format.stems = options.format.stems;
  words.merge_by(options.merge.value_or(Merge::sum));
}

void Source::merge_as(std::string_view heading) {
  static const Regex scale{
      R"((?i)zipf|score|rating|level|class|band|common|popular|(?<![a-z])(?:log|lg|ln)|log\b)"};
  headed_ = scale(heading) || classify_heading(heading) == Heading::frequency;
  words.merge_by(job.options.merge.value_or(scale(heading) ? Merge::max : Merge::sum));
}

void Source::add(std::string_view entry, std::optional<double> frequency) {
  using enum WordList::Outcome;
  check_cancelled(entries);
  if (entry.empty()) return;
  if (const auto reason = filter(entry)) return skip(*reason, entry);
  const WordList::Outcome outcome = words.add(entry, wants_frequencies_ ? frequency : std::nullopt);
  if (outcome != added && outcome != duplicate) return skip(reason_for(outcome), entry);
  if (job.verbatim) job.verbatim->emplace_back(entry);
  ++entries;
  ++usable_;
  ++(outcome == added ? report.words : report.duplicates);
  const bool is_capital = (entry[0] < 'a' || entry[0] > 'z') && has_capital(first_character(entry));
  if (is_capital && capitalized_++ == 0) first_capitalized_ = quote(entry);
  turkish_.add(entry);
}

std::optional<SkipReason> Source::filter(std::string_view entry) {
  if (!is_filtered_) return {};
  const Spelling& spelling = words.spelling();
  if (normalize(entry, spelling, word_) != Flaw::none || !in_alphabet(word_, spelling)) return {};
  if (job.options.skip_capitalized && has_capital(entry)) return SkipReason::capitalized;
  if (!is_main) return {};
  const std::size_t letters = phonemes ? *phonemes : lettering.count(word_);
  if (letters < job.options.min_letters) return SkipReason::too_few_letters;
  if (letters > job.options.max_letters) return SkipReason::too_many_letters;
  if (job.excluded.find(word_)) return SkipReason::excluded;
  if (job.only && !job.only->find(word_)) return SkipReason::not_listed;
  return {};
}

void Source::skip(SkipReason reason, std::string_view entry) {
  std::vector<Skipped>& all = report.skipped;
  auto kind = std::ranges::lower_bound(all, reason, {}, &Skipped::reason);
  if (kind == all.end() || kind->reason != reason) kind = all.insert(kind, Skipped{reason});
  if (kind->count++ < 3) kind->examples.push_back(quote(entry));
  ++entries;
  if (reason == SkipReason::outside_alphabet && has_any(entry, "-")) ++hyphenated_;
  const bool is_kept = job.verbatim && (job.keeps_all || reason == SkipReason::outside_alphabet);
  if (is_kept) job.verbatim->emplace_back(reason == SkipReason::no_word ? "" : entry);
  if (is_kept || reason >= SkipReason::capitalized) {
    ++usable_;
  } else if (reason > SkipReason::white_space || !is_whole_entry(entry)) {
    const std::size_t commas = is_table ? 0 : std::ranges::count(entry, ',');
    lost_ += 1 + commas;
    lost_to_commas_ += commas > 0 ? 1 + commas : 0;
  }
}

void Source::refuse_losses() const {
  // Tables get a higher threshold: cells are not split, and corpora have many non-words.
  const bool lossy = 2 * lost_ > entries || (2 * hyphenated_ > entries + 2 && !job.verbatim) ||
                     (!is_table && lost_ > 2 && 20 * lost_ >= entries);
  if (usable_ > 0 && !(lossy && detects() && format.pattern.empty())) return;
  if (entries == 0 && job.verbatim) return;
  if (entries == 0 && report.role == Role::exclude) return warn("it has no words to exclude.");
  std::string remedy = "Say where the words are with --pattern, or accept more with --alphabet any";
  if (2 * lost_to_commas_ > lost_) remedy = "Split those lines with --layout words";
  if (!is_table && usable_ > 0) remedy += ". --layout lines skips them";
  if (!is_main || entries == 0) remedy = "Save it with one word per line";
  throw Error{ErrorCode::bad_list, report.name + (usable_ == 0 ? " has no words" : "") +
                                       describe_most_skipped(report) + ". " + remedy + "."};
}

void Source::finish() const {
  const bool merged = !job.options.merge && report.duplicates > 0 && words.has_frequencies();
  if (const auto moved = merged ? moved_by_sums(words) : std::nullopt) {
    const std::string text = "Adding up duplicates changed the rank of " + quote(*moved) +
                             ". If the numbers are scores or Zipf values, use --merge max.";
    headed_ ? note(text) : warn(text);  // With no heading, counts are only a guess.
  }
  if (!is_main || job.verbatim) return;
  const std::uint64_t kept = report.words + report.duplicates;
  if (100 * capitalized_ > kept && 10 * capitalized_ <= 9 * kept)
    note(with_commas(capitalized_) + " of the entries began with a capital, as " +
         first_capitalized_ + " does. If those are names, --skip-capitalized drops them.");
  if (turkish_.is_misread(words.spelling()))
    fail("it " + std::string{TurkishCheck::problem}, "Add --turkish");
  if (turkish_.is_undeclared(words.spelling()))
    note("It has İ or ı. If it is Turkish or Azerbaijani, add --turkish, which lowers I to ı.");
}

void Source::lacks(std::string ListFormat::*option, const std::string& present) const {
  const std::string flag = option == &ListFormat::column          ? "--column"
                           : option == &ListFormat::sounds_column ? "--sounds-column"
                                                                  : "--frequency-column";
  missing = option;
  fail("there is no column " + quote(format.*option) + ", only " + present, "Change " + flag);
}

void Source::refuse_columns(std::string_view text) const {
  const std::string_view heading = unquoted(take_content_line(text));
  const std::string& column = format.column;
  if (!column.empty() && column != "1" && column != "all" && !names_heading(column, heading))
    lacks(&ListFormat::column, "words");
  if (!format.frequency_column.empty() && format.frequency_column != "none")
    lacks(&ListFormat::frequency_column, "words");
}

}  // namespace ladder::lists
