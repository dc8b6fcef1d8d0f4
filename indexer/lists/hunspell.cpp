// Applies the affixes of a Hunspell dictionary to its stems. That gives candidate forms, which
// Hunspell's library validates. The text stays in the dictionary's encoding, as flags may be bytes.

#include <hunspell.hxx>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "common/os/cancel.hpp"
#include "common/text/decode.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/shapes.hpp"
#include "indexer/lists/source.hpp"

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

/// The length of the comments and the count that begin a .dic file.
std::size_t preamble_size(std::string_view text) {
  return Regex{R"((?:\s|#.*+)*+\d++\h*+(?:#.*+)?$)"}.at(text)[0].size();
}

/// Visits each stem and its flags, without the fields, such as "po:noun", that describe it.
void for_each_stem(std::string_view text, const auto& visit) {
  static const Regex entry{R"(^(?![\t#]|//) *+((?:\\/|[^/\s]| (?!..:|#))++)(?:/(\S*))?)"};
  entry.for_each(text.substr(preamble_size(text)),
                 [&](const Match& match) { visit(std::string{trim(match[1])}, match[2]); });
}

class Affixes {
 public:
  explicit Affixes(const Source& source)
      : text_{raw_text(affix_file(source.hunspell))}, source_{source} {
    // Where an affix joins a stem, two letters may become one digraph.
    const ReadOptions& options = source.job.options;
    if (!options.spelling.sounds)
      most_letters_ = static_cast<int>(std::min(options.max_letters, max_letters));
    if (!options.spelling.digraphs.empty()) most_letters_ += 2;
    for_each_line(text_, [&](std::string_view line) {
      const Lines fields = split_tokens(line);
      if (fields.size() < 2) return;
      if (fields[0] == "FLAG" && fields[1] == "num") flag_ = Regex{R"([1-9]\d*)"};
      if (fields[0] == "FLAG" && fields[1] == "long") flag_ = Regex{".."};
      if (fields[0] == "FLAG" && fields[1] == "UTF-8") flag_ = Regex{R"(.[\x80-\xBF]*)"};
      if (fields[0] == "AF") aliases_[std::to_string(aliases_.size())] = fields[1];
      if (fields[0] == "OCONV" && fields.size() > 2) output_.emplace_back(fields[1], fields[2]);
      if ((fields[0] == "PFX" || fields[0] == "SFX") && fields.size() > 3) add_rule(fields);
    });
  }

  /// Visits the stem and each form that its flags allow, except those that must be too long.
  void expand(const std::string& stem, std::string_view flags, const auto& visit) {
    grow(stem, letters_of(stem), source_.format.stems ? Classes{} : classes_of(flags), 2, visit);
  }

  /// Applies OCONV, which converts the dictionary's internal spelling to the written one.
  [[nodiscard]] std::string output(std::string form) const {
    for (const auto& [from, to] : output_) {
      for (std::size_t at = 0; (at = form.find(from, at)) != nowhere; at += to.size())
        form.replace(at, from.size(), to);
    }
    return form;
  }

  [[nodiscard]] std::string utf8(std::string_view raw) const { return decode_(raw, true); }

 private:
  struct Class;
  using Classes = std::vector<const Class*>;
  struct Rule {
    std::string_view strip, add;
    Regex condition;
    int growth;  ///< In letters.
    Classes next;
  };
  struct Class {
    bool is_declared = false, is_prefix = false;
    bool crosses = false;  ///< It combines with affixes at the word's other end.
    int shrinkage = 0;     ///< The most letters that a rule takes off.
    std::vector<Rule> rules{};
  };

  /// A mark at the start belongs to the letter before it.
  [[nodiscard]] int letters_of(std::string_view bytes) const {
    return static_cast<int>(source_.lettering.count('.' + ascii_lower(utf8(bytes)))) - 1;
  }

  Classes classes_of(std::string_view flags) {
    Classes found;
    const auto alias = aliases_.find(flags);
    flag_.for_each(alias == aliases_.end() ? flags : alias->second, [&](const Match& flag) {
      for (const char side : {'S', 'P'}) found.push_back(&classes_[side + std::string{flag[0]}]);
    });
    return found;
  }

  /// A class begins with "SFX D Y 3", and each of its rules is like "SFX D y ied/S [^aeiou]y".
  void add_rule(const Lines& fields) {
    Class& owner = classes_[fields[0][0] + std::string{fields[1]}];
    owner.is_prefix = fields[0] == "PFX";
    owner.crosses |= !owner.is_declared && fields[2] == "Y";
    if (!std::exchange(owner.is_declared, true)) return;
    static const Regex affix{"(?:0|([^/]*))(?:/(.*))?"};
    static const Regex special{R"([-\\$*+?(){}|])"};
    const Match strip = affix.whole(fields[2]), add = affix.whole(fields[3]);
    const auto escape = [](const Match& sign) { return '\\' + std::string{sign[0]}; };
    const std::string condition = special.replace(fields.size() > 4 ? utf8(fields[4]) : "", escape);
    const int growth = letters_of(add[1]) - letters_of(strip[1]);
    owner.shrinkage = std::max(owner.shrinkage, -growth);
    const Regex pattern{(owner.is_prefix ? "(*UTF)(?=" : "(*UTF).*+(?<=") + condition + ')'};
    owner.rules.push_back({strip[1], add[1], pattern, growth, classes_of(add[2])});
  }

  /// Adds up to two suffixes, and then a prefix. An affix enables the classes that it names, and a
  /// suffix also keeps the word's prefix classes enabled.
  void grow(const std::string& word, int letters, const Classes& classes, int suffixes,
            const auto& visit) const {
    check_cancelled();
    if (letters <= most_letters_) visit(word);
    const std::string text = classes.empty() ? "" : utf8(word);
    if (first_bad_byte(text) != nowhere) return;
    const Classes prefixes = where(classes, [](auto& c) { return c.is_prefix && c.crosses; });
    for (const Class* affixes : classes) {
      const bool prefix = affixes->is_prefix;
      if (affixes->rules.empty() || (prefix ? suffixes < 0 : suffixes == 0)) continue;
      const Classes& kept = !prefix && affixes->crosses ? prefixes : Classes{};
      for (const Rule& rule : affixes->rules) {
        const int excess = letters + rule.growth - most_letters_;
        if (excess > 0 && excess > shrinkage(rule.next) + shrinkage(kept)) continue;
        const std::size_t at = prefix ? 0 : word.size() - std::min(word.size(), rule.strip.size());
        if (word.compare(at, rule.strip.size(), rule.strip) != 0 || !rule.condition.at(text))
          continue;
        Classes next = rule.next;
        next.insert(next.end(), kept.begin(), kept.end());
        const std::string form = std::string{word}.replace(at, rule.strip.size(), rule.add);
        grow(form, letters + rule.growth, next, prefix ? -1 : suffixes - 1, visit);
      }
    }
  }

  static int shrinkage(const Classes& classes) {
    return classes.empty() ? 0 : std::ranges::max(classes, {}, &Class::shrinkage)->shrinkage;
  }

  std::string text_;  // The rules point into it.
  const Source& source_;
  ByteFilter decode_ = converter(source_.report.encoding);
  int most_letters_ = max_letters;
  Regex flag_{"."};
  std::map<std::string, std::string_view, std::less<>> aliases_;  // "0" is their count.
  std::vector<std::pair<std::string_view, std::string_view>> output_;
  std::map<std::string, Class> classes_;  // By "P" or "S", and the flag.
};

void read_forms(Source& source) {
  const std::string text = raw_text(source.hunspell);
  Affixes affixes{source};
  // Validating too many forms would take minutes, so their number is first estimated from a sample.
  // Up to half of the candidates may be duplicates or invalid.
  const std::size_t stride = 1 + text.size() / 16384;
  std::size_t stems = 0, candidates = 0;
  const auto count = [&](std::size_t more) {
    candidates += more;
    if (std::max(candidates / 2, source.words.size()) < WordList::max_words) return;
    source.fail("it has more forms than the limit of " + counted(WordList::max_words, "word"),
                "Limit them with --max-letters, or read only its --stems", ErrorCode::limit);
  };
  for_each_stem(text, [&](const std::string& stem, std::string_view flags) {
    if (stems++ % stride == 0) affixes.expand(stem, flags, [&](auto&) { count(stride); });
  });
  candidates = 0;
  Hunspell hunspell{affix_file(source.hunspell).c_str(), source.hunspell.c_str()};
  for_each_stem(text, [&](const std::string& stem, std::string_view flags) {
    std::set<std::string> seen;
    affixes.expand(stem, flags, [&](const std::string& form) {
      count(1);
      if (!seen.insert(form).second) return;
      const std::string word = affixes.output(form);
      int info = 0;
      const bool is_word = hunspell.spell(word, &info);
      if (is_word && (form == stem || (info & SPELL_COMPOUND) == 0)) source.add(affixes.utf8(word));
      if (!is_word && form == stem) source.skip(SkipReason::not_alone, affixes.utf8(word));
    });
  });
}

}  // namespace

std::string hunspell_encoding(const std::filesystem::path& path) {
  std::error_code missing;
  if (ascii_lower(path.extension().string()) != ".dic") return {};
  if (!is_regular_file(path, missing) || !is_regular_file(affix_file(path), missing)) return {};
  const std::string text = raw_text(affix_file(path)) + "\nSET ISO8859-1";  // The default.
  return std::string{Regex{R"(^SET\h+(\S+))"}.find(text)[1]};
}

bool looks_like_hunspell(std::string_view text, const Source& source) {
  static const Regex flagged{R"(\A[^\s,;]*/)"};
  const bool counted = preamble_size(text) > 0;
  if (counted == (source.extension == ".dic")) return counted;
  return share(sample_lines(text), flagged) >= 0.05;
}

void read_hunspell(std::string_view text, Source& source) {
  source.report.layout = source.format.stems ? "Hunspell's stems" : "Hunspell's stems and forms";
  source.is_table = true;
  if (!source.hunspell.empty()) return read_forms(source);
  const bool has_flags = Regex{R"(^[^\s#/]++/\S)"}(text);
  if (has_flags && !source.format.stems)
    source.fail("its .aff file is missing", "Put the .aff file beside it, or use --stems");
  if (has_flags) source.warn("with no .aff file, forbidden spellings may be among its words.");
  for_each_stem(text, [&](const std::string& stem, auto /*flags*/) { source.add(stem); });
}

}  // namespace ladder::lists
