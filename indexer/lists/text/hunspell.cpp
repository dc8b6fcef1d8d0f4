#include <hunspell/hunspell.hxx>

#include <algorithm>
#include <memory>
#include <system_error>
#include <vector>

#include "common/text/converter.hpp"
#include "common/text/regex.hpp"
#include "indexer/lists/text/text.hpp"

namespace ladder::lists {
namespace {

/// Removes the comments and the count that begin the file. Returns whether there was a count.
bool take_count(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view count = without_comment(take_content_line(rest));
  if (count.empty() || !std::ranges::all_of(count, is_digit)) return false;
  text = rest;
  return true;
}

}  // namespace

std::optional<HunspellDictionary> open_hunspell(const std::filesystem::path& path) {
  const bool is_lower = path.extension() == ".dic";
  const auto affixes = std::filesystem::path{path}.replace_extension(is_lower ? ".aff" : ".AFF");
  std::error_code missing;
  if ((!is_lower && path.extension() != ".DIC") || !is_regular_file(affixes, missing) ||
      !is_regular_file(path, missing)) {
    return std::nullopt;
  }
  const auto hunspell = std::make_shared<Hunspell>(affixes.string().c_str(), path.string().c_str());
  const auto spells = [hunspell, back = std::optional<Converter>{}](auto encoding,
                                                                    auto word) mutable {
    if (!back) back.emplace("UTF-8", encoding);
    std::string bytes;
    back->convert(word, bytes);
    return hunspell->spell(bytes);
  };
  return {{hunspell->get_dict_encoding(), spells}};
}

bool looks_like_hunspell(std::string_view text, const Source& source) {
  const bool counted = take_count(text);
  if (counted == (source.extension == ".dic")) return counted;
  const double flagged = Body{text}.share_of(
      [](std::string_view line) { return take_token(line, " \t,;").find('/') != nowhere; });
  return flagged >= 0.05;
}

void read_hunspell(std::string_view text, const Source& source) {
  // What comes before the flags, and before the fields, such as "po:noun", that describe the word.
  static const Regex stem{R"((?:\\/|[^/\t ]| (?!..:))*+)"};
  source.report.layout = "a Hunspell dictionary";
  source.note("Only the stems were read, so plurals and other forms are missing.");
  std::vector<std::string> stems;
  for (take_count(text); !text.empty();) {
    const std::string_view whole = take_line(text);
    if (trim(whole).empty() || whole.starts_with('\t') || is_comment(trim(whole))) continue;
    std::erase(stems.emplace_back(trim(stem.at(without_comment(trim(whole)))[0])), '\\');
  }
  const bool checked = source.spells && std::ranges::any_of(stems, source.spells);
  if (!checked) {
    source.warn(
        std::string{source.spells ? "Hunspell cannot read it" : "there is no .aff file beside it"} +
        ", so forbidden spellings and parts of words may be among its words. Give the .dic " +
        "and .aff files as they were published, in one folder.");
  }
  for (const std::string& entry : stems) {
    !checked || source.spells(entry) ? source.entries.add(entry)
                                     : source.entries.skip(SkipReason::not_alone, entry);
  }
}

}  // namespace ladder::lists
