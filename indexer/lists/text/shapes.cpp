#include "indexer/lists/text/shapes.hpp"

#include "common/words/letters.hpp"

namespace ladder::lists {
namespace {

/// A line without what is in quotes, and with "\r" for each comma between digits.
std::string skeleton_of(std::string_view line) {
  static const Regex hidden{R"("[^"]*+"?|(?<=\d),(?=\d))"};
  std::string skeleton{line};
  hidden.replace(skeleton, [](const Match& match) { return match[0] == "," ? "\r" : ""; });
  return skeleton;
}

/// Transcriptions use "|", ":" and "=" as letters.
std::string_view delimiters_of(Alphabet alphabet) {
  return delimiters.substr(0, alphabet == Alphabet::any ? 3 : nowhere);
}

}  // namespace

Lines first_lines(std::string_view text, std::size_t count) {
  Lines lines;
  for (std::string_view line; lines.size() < count && !(line = take_content_line(text)).empty();)
    lines.push_back(line);
  return lines;
}

Lines sample_lines(std::string_view text) {
  const std::size_t stride = text.size() < 1 << 15 ? 0 : text.size() / 500;
  Lines lines;
  for (std::string_view line; !(line = take_content_line(text)).empty();) {
    lines.push_back(line);
    if (stride > 0) text.remove_prefix(std::min(text.find('\n', stride), text.size()));
  }
  return lines;
}

Lines split_tokens(std::string_view line, std::string_view separators) {
  Lines tokens;
  while (!line.empty()) tokens.push_back(trim(take_token(line, separators)));
  std::erase(tokens, "");
  return tokens;
}

std::size_t common_length(const Lines& entries) {
  if (entries.empty()) return 0;
  const auto [least, most] = std::ranges::minmax(entries, {}, count_characters);
  return count_characters(least) == count_characters(most) ? count_characters(most) : 0;
}

std::string_view without_marker(std::string_view line) {
  if (!has_at(line, 0, "-*+([0123456789\xE2")) return line;
  static const Regex marker{
      R"([-*+] |-\t|•[ \t]|(?:\d++(?:\.\)|[.)])|[(\[]\d++[)\]])(?=[ \t'A-Za-z\x80-\xFF]))"};
  return trim(line.substr(marker.at(line)[0].size()));
}

Match split_at_dash(std::string_view line) {
  // But in "CAT a feline - or a jazz fan", the capitals show where the word ends.
  static const Regex dashed{
      R"((?![A-Z]{2,} [a-z])((?:[^\s,;:=(\[]++ ){0,4}?[^\s,;:=(\[]++) +(?:--?|–|—)(?: +|$)(.*))"};
  return dashed.whole(line);
}

std::pair<std::string_view, std::string_view> split_entry(std::string_view line,
                                                          Alphabet alphabet) {
  static const Regex wrapped{R"re((?|(.+)\(\d+\)|\("(.+)"))re"};
  static const Regex lead{R"([,;:=|]|[ \t]+(?:--?|–|—|[:=]) )"};
  const char* const ends = alphabet == Alphabet::letters ? " ,;:=|" : " ";
  std::string_view word = unquoted(trim(take_token(line, has_any(line, "\t") ? "\t" : ends)));
  if (const Match match = wrapped.whole(word)) word = trim(match[1]);
  return {word, unquoted(trim(line.substr(lead.at(line)[0].size())))};
}

char shape_of(std::string_view line, Alphabet alphabet) {
  if (is_plain(line) || (line.starts_with('/') && line.find('/', 1) + 1 == line.size()))
    return single;
  line = without_comment(without_marker(line));
  const std::string skeleton = skeleton_of(line);
  if (has_any(line.starts_with("\"\t") ? line : skeleton, "\t")) return '\t';
  const std::size_t first = skeleton.find_first_of(delimiters_of(alphabet));
  if (!has_any(trim(std::string_view{skeleton}.substr(0, first)), " "))
    return first != nowhere ? skeleton[first] : has_any(skeleton, "\r") ? ',' : char{single};

  const std::string_view word = line.substr(0, line.find(' '));
  const std::string_view after = line.substr(word.size());
  const Lines tokens = split_tokens(line);
  const auto is_bare_number = [](auto token) {
    return !has_at(token, 0, "([") && read_number(token);
  };
  if (read_number(word) || read_number(tokens.back()) || is_bare_number(tokens[1])) return numbered;
  if (is_in_capitals(word) && (has_any(after, "[") || !is_in_capitals(after))) return defined;
  // A bracket, one wide gap, or a transcription at the end.
  static const Regex gloss{R"( +[([/]|  +\S+(?: \S+)++$|.* /[^/]+/$)"};
  return gloss.at(after) || split_at_dash(line) ? glossed : spaced;
}

char find_delimiter(const Lines& lines, bool is_spreadsheet, Alphabet alphabet) {
  Lines rows;  // Without the further lines of a quoted cell.
  for (bool in_cell = false; const std::string_view line : lines) {
    if (!in_cell) rows.push_back(line);
    const std::size_t quote = line.rfind('"');
    if (quote != nowhere && std::ranges::count(line, '"') % 2 == 1)
      in_cell = !in_cell && (quote == 0 || has_at(line, quote - 1, ",;\t"));
  }
  const Shapes shapes{rows, alphabet};
  const char leader = std::ranges::max(delimiters, {}, [&](char one) { return shapes[one]; });
  if (shapes[leader] > 0.5 || (shapes[leader] == 0.5 && shapes[single] == 0)) return leader;
  if (shapes[single] == 1) return 0;
  // Where the first column holds phrases, every line still has the delimiter. Prose adds a space.
  for (const char delimiter : delimiters_of(alphabet).substr(0, 4)) {
    const bool may_have_gap = shapes[delimiter] > 0 || delimiter == '|';
    const auto has_it = [&](std::string_view line) {
      const std::string skeleton = skeleton_of(line);
      const std::size_t at = skeleton.find(delimiter);
      return at != nowhere && (may_have_gap || !has_at(skeleton, at + 1, " "));
    };
    if (rows.size() > 1 && share(rows, has_it) >= 0.9) return delimiter;
  }
  // The other rows may have one cell.
  const bool is_common = leader == '\t' ? shapes[leader] >= shapes[numbered]
                                        : shapes[leader] > 0.25 && alphabet == Alphabet::letters;
  const bool fits = is_spreadsheet || (is_common && shapes[single] + shapes[leader] >= 0.5);
  return fits && shapes[leader] > 0 && has_any("\t,;", {&leader, 1}) ? leader : '\0';
}

char take_declared_delimiter(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view line = unquoted(take_line(rest));
  if (!line.starts_with("sep=") || !has_at(line, 4, delimiters) || !is_gap(line.substr(5)))
    return 0;
  text = rest;
  return line[4];
}

}  // namespace ladder::lists
