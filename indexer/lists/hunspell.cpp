// Applies the affixes of a Hunspell dictionary to its stems. That only proposes forms, and
// Hunspell's library says which are words. All of it is in the dictionary's own encoding, as its
// flags are bytes.

#include <hunspell.hxx>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <system_error>
#include <utility>

#include "common/os/cancel.hpp"
#include "common/text/decode.hpp"
#include "common/text/regex.hpp"
#include "common/text/text_stream.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/source.hpp"
#include "indexer/lists/text/shapes.hpp"

namespace ladder::lists {
namespace {

std::filesystem::path affix_file(std::filesystem::path path) {
  return path.replace_extension(path.extension() == ".dic" ? ".aff" : ".AFF");
}

std::string raw_text(const std::filesystem::path& path) {
  std::string text = read_list_bytes(File::open(path));
  std::erase(text, '\r');
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

/// Removes the comments and the count that begin the file. Returns whether there was a count.
bool take_count(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view count = without_comment(take_content_line(rest));
  if (count.empty() || !std::ranges::all_of(count, is_digit)) return false;
  text = rest;
  return true;
}

/// Each stem and its flags, without the fields, such as "po:noun", that describe it.
std::vector<std::pair<std::string, std::string_view>> stems_of(std::string_view text) {
  static const Regex entry{R"(((?:\\/|[^/\t ]| (?!..:|#))*+)(?:/(\S*))?)"};
  std::vector<std::pair<std::string, std::string_view>> stems;
  for (take_count(text); !text.empty();) {
    const std::string_view line = take_line(text);
    if (trim(line).empty() || line.starts_with('\t') || is_comment(trim(line))) continue;
    const Match match = entry.at(trim(line));
    std::erase(stems.emplace_back(trim(match[1]), match[2]).first, '\\');
  }
  return stems;
}

class Affixes {
 public:
  using Flags = std::u32string;
  using Visit = std::function<void(const std::string&)>;

  explicit Affixes(const Source& source)
      : is_utf8_{names_utf8(source.report.encoding)},
        decode_{converter(source.report.encoding)},
        lettering_{source.options.spelling} {
    // Where pieces meet, two letters may become one digraph.
    const Spelling& spelling = source.options.spelling;
    if (!spelling.sounds)
      most_letters_ = static_cast<int>(std::min(source.options.max_letters, max_letters)) +
                      (spelling.digraphs.empty() ? 0 : 2);
    const std::string text = raw_text(affix_file(source.hunspell));
    for_each_line(text, [&](std::string_view line) {
      const Lines fields = split_tokens(line);
      if (fields[0] == "COMPLEXPREFIXES") most_ = {1, 2};
      if (fields[0] == "FLAG" && fields.size() > 1) flag_type_ = fields[1];
      if (fields[0] == "AF" && fields.size() > 1) aliases_.push_back(split_flags(fields[1]));
      if (fields[0] == "OCONV" && fields.size() > 2) output_.emplace_back(fields[1], fields[2]);
      if ((fields[0] == "PFX" || fields[0] == "SFX") && fields.size() > 3 && !source.format.stems)
        add_rule(fields);
    });
  }

  /// Visits the stem and each form that its flags allow, but none that is surely too long.
  void expand(const std::string& stem, std::string_view flags, const Visit& visit) const {
    grow(stem, letters_of(stem), flags_of(flags), most_, visit);
  }

  /// A form as it is written, where the dictionary has a private spelling.
  [[nodiscard]] std::string output(std::string form) const {
    for (const auto& [from, to] : output_) {
      for (std::size_t at = 0; (at = form.find(from, at)) != nowhere; at += to.size())
        form.replace(at, from.size(), to);
    }
    return form;
  }

  [[nodiscard]] std::string utf8(std::string_view bytes) const {
    std::string text;
    decode_(bytes, text);
    decode_({}, text);
    return text;
  }

 private:
  struct Rule {
    std::string strip, add;
    int growth;  ///< In letters.
    Flags next;
    std::vector<std::pair<bool, std::u32string>> condition{};  ///< Whether each set is negated.
  };
  struct Class {
    bool crosses;  ///< It combines with affixes at the word's other end.
    int shrinkage = 0;
    std::vector<Rule> rules{};
  };
  using Counts = std::array<int, 2>;  // Of suffixes and of prefixes.

  [[nodiscard]] static std::u32string code_points(std::string_view text, bool is_utf8) {
    std::u32string points;
    for (CodePoint next{}; !text.empty(); text.remove_prefix(next.bytes)) {
      next = is_utf8 ? first_code_point(text)
                     : CodePoint{static_cast<unsigned char>(text[0]), 1, true};
      points += next.value;
    }
    return points;
  }

  /// A mark at the start belongs to the letter before it.
  [[nodiscard]] int letters_of(std::string_view bytes) const {
    return static_cast<int>(lettering_.count('.' + ascii_lower(utf8(bytes)))) - 1;
  }

  [[nodiscard]] Flags split_flags(std::string_view text) const {
    if (flag_type_ != "num" && flag_type_ != "long")
      return code_points(text, flag_type_ == "UTF-8");
    Flags flags;
    if (flag_type_ == "num") {
      for (const auto number : split_tokens(text, ","))
        flags += static_cast<char32_t>(std::strtoul(std::string{number}.c_str(), nullptr, 10));
      return flags;
    }
    const Flags bytes = code_points(text, false);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
      flags += static_cast<char32_t>(bytes[at] << 8 | bytes[at + 1]);
    return flags;
  }

  /// The first line of aliases is their count, so they are numbered from 1.
  [[nodiscard]] Flags flags_of(std::string_view text) const {
    if (aliases_.empty()) return split_flags(text);
    const std::size_t alias = std::strtoul(std::string{text}.c_str(), nullptr, 10);
    return alias > 0 && alias < aliases_.size() ? aliases_[alias] : Flags{};
  }

  /// A class begins with "SFX D Y 3", and each of its rules is like "SFX D y ied/S [^aeiou]y".
  void add_rule(const Lines& fields) {
    const auto [found, is_new] = classes_[fields[0] == "PFX" ? 1 : 0].try_emplace(
        split_flags(fields[1])[0], Class{fields[2] == "Y"});
    if (is_new) return;
    const std::size_t slash = std::min(fields[3].find('/'), fields[3].size());
    const auto piece = [](std::string_view text) { return std::string{text == "0" ? "" : text}; };
    Rule rule{piece(fields[2]), piece(fields[3].substr(0, slash)), 0,
              flags_of(fields[3].substr(std::min(slash + 1, fields[3].size())))};
    rule.growth = letters_of(rule.add) - letters_of(rule.strip);
    const std::u32string condition =
        code_points(fields.size() > 4 && fields[4] != "." ? fields[4] : "", is_utf8_);
    for (std::size_t at = 0, end = 0; at < condition.size(); at = end + 1) {
      end = condition[at] == '[' ? std::min(condition.find(']', at), condition.size()) : at;
      const std::u32string set =
          end == at ? condition.substr(at, 1) : condition.substr(at + 1, end - at - 1);
      const bool negated = end == at ? set == U"." : set.starts_with('^');
      rule.condition.emplace_back(negated, set.substr(negated ? 1 : 0));
    }
    found->second.shrinkage = std::max(found->second.shrinkage, -rule.growth);
    found->second.rules.push_back(std::move(rule));
  }

  static bool fits(const Rule& rule, std::string_view word, std::u32string_view points,
                   bool is_prefix) {
    if (points.size() < rule.condition.size() ||
        !(is_prefix ? word.starts_with(rule.strip) : word.ends_with(rule.strip)))
      return false;
    const char32_t* point = points.data() + (is_prefix ? 0 : points.size() - rule.condition.size());
    return std::ranges::all_of(rule.condition, [&point](const auto& set) {
      return (set.second.find(*point++) == nowhere) == set.first;
    });
  }

  /// Suffixes go on first. Each passes on its own flags, and the word's flags of prefixes.
  void grow(const std::string& word, int letters, const Flags& flags, Counts left,
            const Visit& visit) const {
    check_cancelled();
    if (letters <= most_letters_) visit(word);
    const std::u32string points = code_points(word, is_utf8_);
    Flags of_prefixes = flags;
    std::erase_if(of_prefixes, [this](char32_t flag) {
      return !classes_[1].contains(flag) || !classes_[1].at(flag).crosses;
    });
    for (const std::size_t side : {0, 1}) {
      Counts after = left;
      if (after[side]-- == 0) continue;
      for (const char32_t flag : flags) {
        const auto found = classes_[side].find(flag);
        if (found == classes_[side].end()) continue;
        const Flags kept = side == 0 && found->second.crosses ? of_prefixes : Flags{};
        for (const Rule& rule : found->second.rules) {
          const int length = letters + rule.growth;
          if (!fits(rule, word, points, side == 1) ||
              (length > most_letters_ &&
               length - shrinkage(rule.next) - shrinkage(kept) > most_letters_))
            continue;
          const std::string rest =
              word.substr(side == 1 ? rule.strip.size() : 0, word.size() - rule.strip.size());
          grow(side == 1 ? rule.add + rest : rest + rule.add, length, rule.next + kept, after,
               visit);
        }
      }
    }
  }

  /// The most letters that one more suffix and one more prefix could take off a word.
  [[nodiscard]] int shrinkage(const Flags& flags) const {
    Counts most{};
    for (const std::size_t side : {0, 1}) {
      for (const char32_t flag : flags) {
        if (const auto found = classes_[side].find(flag); found != classes_[side].end())
          most[side] = std::max(most[side], found->second.shrinkage);
      }
    }
    return most[0] + most[1];
  }

  bool is_utf8_;
  ByteFilter decode_;
  Lettering lettering_;
  int most_letters_ = max_letters;
  Counts most_{2, 1};
  std::string flag_type_;
  std::vector<Flags> aliases_;
  std::vector<std::pair<std::string, std::string>> output_;
  std::array<std::map<char32_t, Class>, 2> classes_;
};

void read_forms(const Source& source) {
  const std::string text = raw_text(source.hunspell);
  const auto stems = stems_of(text);
  const Affixes affixes{source};
  std::size_t proposed = 0;
  const auto count = [&](std::size_t more) {
    // Some are repeats, and some are no words.
    if ((proposed += more) <= 2 * WordList::max_words &&
        source.report.words + 1 < WordList::max_words)
      return;
    source.pass_limit(
        "has more forms than the limit of " + counted(WordList::max_words, "word"),
        "Keep the short ones with --max-letters, or read only its stems with --stems");
  };
  // Confirming that many forms would take minutes, and a sample shows at once that they are there.
  const std::size_t stride = 1 + stems.size() / 1000;
  for (std::size_t i = 0; i < stems.size(); i += stride)
    affixes.expand(stems[i].first, stems[i].second, [&](const std::string&) { count(stride); });
  proposed = 0;

  Hunspell hunspell{affix_file(source.hunspell).string().c_str(), source.hunspell.string().c_str()};
  for (const auto& [stem, flags] : stems) {
    std::set<std::string> seen;
    affixes.expand(stem, flags, [&, &bare = stem](const std::string& form) {
      count(1);
      if (!seen.insert(form).second) return;
      const std::string word = affixes.output(form);
      const bool is_stem = form == bare;
      int found_as = 0;
      if (hunspell.spell(word, &found_as) && (is_stem || (found_as & SPELL_COMPOUND) == 0)) {
        source.entries.add(affixes.utf8(word));
      } else if (is_stem) {
        source.entries.skip(SkipReason::not_alone, affixes.utf8(word));
      }
    });
  }
}

}  // namespace

std::string hunspell_encoding(const std::filesystem::path& path) {
  std::error_code missing;
  if ((path.extension() != ".dic" && path.extension() != ".DIC") ||
      !is_regular_file(affix_file(path), missing) || !is_regular_file(path, missing)) {
    return {};
  }
  const std::string text = raw_text(affix_file(path));
  const Match declared = Regex{R"(^SET\h+(\S+))"}.find(text);
  return std::string{declared ? declared[1] : "ISO8859-1"};
}

bool looks_like_hunspell(std::string_view text, const Source& source) {
  const bool counted = take_count(text);
  if (counted == (source.extension == ".dic")) return counted;
  return share(sample_lines(text),
               [](auto line) { return has_any(take_token(line, " \t,;"), "/"); }) >= 0.05;
}

void read_hunspell(std::string_view text, Source& source) {
  source.report.layout = "a Hunspell dictionary";
  source.is_table = true;
  if (source.format.stems)
    source.note("Only the stems were read, so plurals and other forms are missing.");
  if (!source.hunspell.empty()) return read_forms(source);
  const auto stems = stems_of(text);
  if (share(stems, [](auto& stem) { return !stem.second.empty(); }) > 0) {
    if (!source.format.stems) {
      source.fail("there is no .aff file beside it, to give the forms of its words",
                  "Put the .dic and .aff files in one folder, or read only the stems with --stems");
    }
    source.warn(
        "with no .aff file beside it, forbidden spellings and parts of words may be among its "
        "words.");
  }
  for (const auto& stem : stems) source.entries.add(stem.first);
}

}  // namespace ladder::lists
