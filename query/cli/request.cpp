#include "query/cli/request.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "common/cli/output.hpp"
#include "common/text/text_input.hpp"
#include "common/words/quote.hpp"
#include "query/cli/notes.hpp"

namespace ladder::cli {
namespace {

Index open_index(const Arguments& arguments) {
  const auto path = arguments.text("index");
  return path ? Index::open(*path) : Index::open_default();
}

void note_if_none_is_listed(const Index& index, const std::string& path,
                            const std::vector<std::string>& words) {
  const auto is_listed = [&index](const std::string& word) { return index.contains(word); };
  if (words.empty() || std::any_of(words.begin(), words.end(), is_listed)) return;
  note("--avoid-file " + quote(path) + " has no effect: none of its entries, such as " +
       quote(words.front()) + ", is in the dictionary. Give it one word a line.");
}

}  // namespace

void refuse(const std::string& message) { throw Error{ErrorCode::invalid_argument, message}; }

Request::Request(const Arguments& arguments)
    : arguments_{arguments}, threads_{arguments.threads()}, index_{open_index(arguments)} {}

Format Request::format(Format fallback) const {
  const auto name = arguments_.text("format");
  if (name == "text") return Format::text;
  if (name == "tsv") return Format::tsv;
  if (name == "json") return Format::json;
  return fallback;
}

std::optional<std::uint32_t> Request::positive(const std::string& option,
                                               std::uint32_t most) const {
  const auto number = arguments_.number(option, 1, most);
  if (!number) return std::nullopt;
  return static_cast<std::uint32_t>(*number);
}

SearchOptions Request::search_options() const {
  SearchOptions options;
  if (const auto name = arguments_.text("require")) options.require = parse_require(*name);
  if (const auto name = arguments_.text("prefer")) options.prefer = parse_prefer(*name);
  if (const auto name = arguments_.text("cost")) options.cost = parse_cost(*name);
  options.top = positive("top");
  options.via = arguments_.texts("via");
  for (const std::string& path : arguments_.texts("avoid-file")) {
    std::vector<std::string> words = read_lists({path});
    note_if_none_is_listed(index_, path, words);
    for (std::string& word : words) options.avoid.push_back(std::move(word));
  }
  for (std::string& word : arguments_.texts("avoid")) options.avoid.push_back(std::move(word));
  return options;
}

Searcher Request::searcher() const {
  const SearchOptions options = search_options();
  Searcher searcher{index_, options};
  if (format() == Format::text) note_options(options);
  return searcher;
}

void Request::note_options(const SearchOptions& options) const {
  note_top(index_, options.top);
  for (const std::string& word : arguments_.texts("avoid")) {
    if (index_.contains(word)) continue;
    note("--avoid " + quote(word) + " has no effect: it is not in the dictionary.");
  }
}

std::vector<std::string> Request::read_lists(const std::vector<std::string>& paths) const {
  std::vector<std::string> words;
  for (const std::string& path : paths) {
    PlainList list = read_plain_list(path, encoding());
    for (const std::string& warning : list.warnings) note(warning);
    for (std::string& entry : list.entries) words.push_back(std::move(entry));
  }
  return words;
}

}  // namespace ladder::cli
