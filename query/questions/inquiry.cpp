#include "query/questions/inquiry.hpp"

#include <algorithm>
#include <exception>
#include <iterator>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "query/questions/text/ladders.hpp"

namespace ladder {
namespace {

struct NoMoreRoom : std::exception {};

}  // namespace

bool Inquiry::answer() try {
  limit_ = given.number("limit");
  return given.question().answer(*this);
} catch (const NoMoreRoom&) {
  out.clear();
  truncated = true;
  return true;
}

void Inquiry::end_item() {
  if (items > 0) check_cancelled();  // So that an empty list always means that there is nothing.
  if (items == limit_ || !take_output()) throw NoMoreRoom{};
  out.clear();
  ++items;
}

SearchOptions Inquiry::read_search_options() {
  SearchOptions options = search_options(given);
  note_top();
  const auto is_listed = [this](const std::string& word) { return index.contains(word); };
  for (const std::string& word : options.avoid) {
    if (format != Format::text || is_listed(word)) continue;
    note("--avoid " + quote(word) + " has no effect: it is not in the dictionary.");
  }
  for (const std::string& path : given.texts("avoid-file")) {
    std::vector<std::string> words = read_list(path);
    if (!words.empty() && std::ranges::none_of(words, is_listed)) {
      warn("--avoid-file " + quote(path) + " has no effect: none of its entries, such as " +
           quote(words.front()) + ", is in the dictionary. Give it one word a line.");
    }
    std::ranges::move(words, std::back_inserter(options.avoid));
  }
  return options;
}

Searcher& Inquiry::searcher() {
  if (!loan_) {
    const SearchOptions options = read_search_options();
    loan_.emplace(dictionary, &options);
  }
  return **loan_;
}

void Inquiry::note_if_unlisted(std::string_view word) {
  if (format != Format::text || index.contains(word)) return;
  note(quote(index.normalize(word)) + " is not in the dictionary.");
}

void Inquiry::note_ends(std::string_view from, std::string_view to, Reason reason) {
  note_if_unlisted(from);
  if (to != from) note_if_unlisted(to);
  if (format != Format::text || reason == Reason::none) return;
  // "Not connected" would mislead if only the options stand in the way.
  const std::size_t free_length = Searcher{index}.length(from, to);
  if (free_length == 0 || reason == Reason::not_in_dictionary || reason == Reason::not_allowed) {
    return note(explain_no_ladder(from, to, reason));
  }
  note("No ladder from " + quote(from) + " to " + quote(to) +
       " keeps to the options. Without them there is one of " + counted(free_length - 1, "step") +
       ".");
}

void Inquiry::note_top() {
  const std::optional<std::uint32_t> top = given.number("top");
  if (format != Format::text || !top) return;
  const std::uint32_t admitted = index.count_top(*top);
  note("--top " + std::to_string(*top) + " admits " + counted(admitted, "word") +
       (admitted > *top ? ", since equally common words share a rank." : "."));
}

}  // namespace ladder
