#include "query/cli/notes.hpp"

#include <cstddef>
#include <string>

#include <ladder/searcher.hpp>

#include "common/cli/output.hpp"
#include "common/words/quote.hpp"
#include "query/questions/answers.hpp"

namespace ladder::cli {
namespace {

// "Not connected" would mislead if only --top, --avoid or --via stands in the way.
std::string why_no_ladder(const Index& index, std::string_view from, std::string_view to,
                          Reason reason) {
  const std::size_t free_length = Searcher{index}.length(from, to);
  if (free_length == 0 || reason == Reason::not_in_dictionary) {
    return explain_no_ladder(from, to, reason);
  }
  return "No ladder from " + quote(from) + " to " + quote(to) +
         " keeps to the options. Without them there is one of " + counted(free_length - 1, "step") +
         ".";
}

}  // namespace

void note_if_unlisted(const Index& index, std::string_view word) {
  if (!index.contains(word)) note(quote(word) + " is not in the dictionary.");
}

void note_ends(const Index& index, std::string_view from, std::string_view to, Reason reason) {
  note_if_unlisted(index, from);
  if (to != from) note_if_unlisted(index, to);
  if (reason != Reason::none) note(why_no_ladder(index, from, to, reason));
}

void note_top(const Index& index, std::optional<std::uint32_t> top) {
  if (!top) return;
  const std::uint32_t admitted = index.count_top(*top);
  note("--top " + std::to_string(*top) + " admits " + counted(admitted, "word") +
       (admitted > *top ? ", since equally common words share a rank." : "."));
}

}  // namespace ladder::cli
