#include "indexer/lists/text/hunspell.hpp"

#include <algorithm>
#include <system_error>

#include "common/text/converter.hpp"
#include "common/text/decode.hpp"
#include "common/text/lines.hpp"

namespace ladder::lists {
namespace {

/// Removes the comments and the count that begin the file. Returns whether there was a count.
bool take_count(std::string_view& text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = trim(take_line(rest));
    if (line.empty() || is_comment(line)) continue;
    const std::string_view count = without_comment(line);
    if (!std::all_of(count.begin(), count.end(), is_digit)) return false;
    text = rest;
    return true;
  }
  return false;
}

/// A line without its flags, and without the fields, such as "po:noun", that describe the word.
std::string stem_of(std::string_view line) {
  std::string stem;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool starts_field = line[at] == ' ' && at + 3 < line.size() && line[at + 3] == ':';
    if (line[at] == '/' || line[at] == '\t' || starts_field) break;
    if (line.substr(at).starts_with("\\/")) ++at;
    stem += line[at];
  }
  return stem;
}

}  // namespace

std::string affix_file_encoding(const std::filesystem::path& dictionary) {
  const std::string extension = dictionary.extension().string();
  if (extension != ".dic" && extension != ".DIC") return {};
  const auto affixes =
      std::filesystem::path{dictionary}.replace_extension(extension == ".dic" ? ".aff" : ".AFF");
  std::error_code missing;
  if (!std::filesystem::is_regular_file(affixes, missing)) return {};
  const std::string bytes = read_list_bytes(File::open(affixes));
  std::string_view text = std::string_view{bytes}.substr(byte_order_mark(bytes).bytes.size());
  while (!text.empty()) {
    std::string_view line = take_token(text, "\r\n");
    if (take_token(line) == "SET") return std::string{take_token(line)};
  }
  return {};
}

bool looks_like_hunspell(std::string_view text, const Source& source) {
  const bool counted = take_count(text);
  if (!counted && source.extension != ".dic") return false;
  if (counted && source.extension == ".dic") return true;
  std::size_t lines = 0;
  std::size_t flagged = 0;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    const std::string_view first = take_token(line, " \t,;");
    if (first.empty() || is_comment(first)) continue;
    ++lines;
    flagged += first.find('/') != std::string_view::npos ? 1 : 0;
  }
  return flagged > 0 && 20 * flagged >= lines;
}

void read_hunspell(std::string_view text, const Source& source) {
  source.report.layout = "a Hunspell dictionary";
  source.note(
      "Only the stems were read, so plurals and other forms are missing. Hunspell's "
      "unmunch writes them all.");
  take_count(text);
  while (!text.empty()) {
    const std::string_view whole = take_line(text);
    const std::string_view line = trim(whole);
    if (whole.starts_with('\t') || is_comment(line)) continue;
    source.entries.add(trim(stem_of(without_comment(line))));
  }
}

}  // namespace ladder::lists
