#include "query/questions/query.hpp"

#include <exception>
#include <iterator>

#include "common/os/cancel.hpp"
#include "query/questions/ask.hpp"

namespace ladder {
namespace {

struct OutputFull : std::exception {};

}  // namespace

bool Query::answer() try {
  limit_ = given[option::limit];
  return given.question().answer(*this);
} catch (const OutputFull&) {
  out.clear();
  is_truncated = true;
  return true;
}

void Query::end_item() {
  if (items_ > 0) check_cancelled();  // A cancelled list is then never mistaken for an empty one.
  if (items_ == limit_ || !write(out)) throw OutputFull{};
  out.clear();
  ++items_;
}

SearchOptions Query::read_search_options() {
  SearchOptions options = search_options(given);
  if (const auto top = given[option::top]; top && format == Format::text) {
    const std::uint32_t admitted = index.count_top(static_cast<std::uint32_t>(*top));
    note("--top " + std::to_string(*top) + " admits " + counted(admitted, "word") +
         (admitted > *top ? ", since equally common words share a rank." : "."));
  }
  const auto is_listed = [this](const std::string& word) { return index.contains(word); };
  for (const std::string& word : options.avoid) {
    if (format != Format::text || is_listed(word)) continue;
    note("--avoid " + quote(word) + " has no effect: it is not in the dictionary." +
         (word.find(',') == word.npos ? "" : " Repeat --avoid for each word."));
  }
  for (const std::string& path : given[option::avoid_file]) {
    std::vector<std::string> words = read_list(path, false);
    if (!words.empty() && std::ranges::none_of(words, is_listed)) {
      warn("--avoid-file " + quote(path) + " has no effect: none of its entries, such as " +
           quote(words.front()) + ", is in the dictionary. Put one word on each line.");
    }
    std::ranges::move(words, std::back_inserter(options.avoid));
  }
  return options;
}

Searcher& Query::searcher() {
  if (!loan_) {
    const SearchOptions options = read_search_options();
    loan_.emplace(dictionary, &options);
  }
  return **loan_;
}

void Query::note_if_unlisted(std::string_view word) const {
  if (format != Format::text || index.contains(word)) return;
  note("note: " + quote(index.normalize(word)) + " is not in the dictionary.");
}

void Query::note_ends(std::string_view from, std::string_view to, Reason reason) const {
  if (format != Format::text) return;
  std::vector<std::string> unlisted;
  if (!index.contains(from)) unlisted.push_back(quote(from));
  if (to != from && !index.contains(to)) unlisted.push_back(quote(to));
  if (!unlisted.empty()) {
    note("note: " + joined(unlisted, " and ") + (unlisted.size() == 1 ? " is" : " are") +
         " not in the dictionary" +
         (reason == Reason::none ? ". The ends do not have to be." : "."));
  }
  if (reason == Reason::none) return;
  // "Not connected" would mislead if a ladder exists without the options.
  const std::size_t plain_length = Searcher{index}.length(from, to);
  if (plain_length == 0 || reason == Reason::not_in_dictionary || reason == Reason::not_allowed) {
    return note(explain_no_ladder(from, to, reason));
  }
  note("No ladder from " + quote(from) + " to " + quote(to) +
       " satisfies the options. Without them there is one of " + counted(plain_length - 1, "step") +
       ".");
}

Answer ask(Dictionary& dictionary, const Parameters& given, const AskOptions& options) {
  constexpr std::size_t usual_bytes = 256;
  constexpr std::size_t wrapping_bytes = 48;
  given.check_complete();
  Query query{dictionary, given};
  query.work = options.work;
  query.max_bytes = options.max_bytes;
  query.out.reserve(usual_bytes);
  const auto is_list = [&] { return given.question().is_list && query.media_type == json_type; };

  std::string body;
  query.write = [&body, &options](std::string_view lines) {
    if (body.size() + lines.size() + wrapping_bytes > options.max_bytes) return false;
    body += lines;
    return true;
  };
  try {
    query.answer();
  } catch (const Error& error) {
    query.is_truncated = options.keep_partial_list && !body.empty() && is_list();
    if (error.code() != ErrorCode::cancelled || !query.is_truncated) throw;
  }

  if (is_list()) {
    if (!body.empty()) body.pop_back();
    for (char& byte : body) byte = byte == '\n' ? ',' : byte;  // Unlike replace(), it vectorizes.
    body.insert(0, R"({"results":[)").append(R"(],"truncated":)") +=
        query.is_truncated ? "true}\n" : "false}\n";
  } else if (query.is_truncated || !query.write(query.out)) {
    throw Error{ErrorCode::limit, "The answer is larger than " + byte_size(options.max_bytes) +
                                      ". Use ladder-query, which has no size limit."};
  }
  return {std::move(body), query.media_type};
}

}  // namespace ladder
