#include <rapidjson/reader.h>

#include "common/text/lines.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/json/json.hpp"

namespace ladder::lists {
namespace {

using enum Document::Kind;

constexpr std::size_t max_values = 25'000'000;

/// Gathers what RapidJSON finds.
class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  explicit Builder(const Source& source) : source_{source} { open(array); }

  // NOLINTBEGIN(readability-identifier-naming)
  bool Default() { return add(bare, "null"); }
  bool RawNumber(const char* text, unsigned size, bool) { return add(bare, {text, size}); }
  bool String(const char* text, unsigned size, bool) { return add(string, {text, size}); }
  bool Key(const char* text, unsigned size, bool) { return append({text, size}), true; }
  bool StartArray() { return open(array); }
  bool StartObject() { return open(object); }
  bool EndObject(unsigned size) { return EndArray(size); }

  bool EndArray(unsigned) {
    document.nodes[open_.back()].end = static_cast<std::uint32_t>(document.nodes.size());
    open_.pop_back();
    return true;
  }
  // NOLINTEND(readability-identifier-naming)

  Document document;

 private:
  std::uint32_t append(std::string_view text) {
    return static_cast<std::uint32_t>(document.texts.append(trim(text)).size());
  }

  bool add(Document::Kind kind, std::string_view text) {
    const auto count = static_cast<std::uint32_t>(document.nodes.size());
    if (count == max_values) source_.pass_limit("has more than " + counted(count, "value"));
    const std::uint32_t key = count == 0 ? 0 : document.nodes.back().stop;
    document.nodes.push_back({kind, key, append({}), append(text), count + 1});
    return true;
  }

  bool open(Document::Kind kind) {
    check_nesting(open_.size(), source_);
    open_.push_back(document.nodes.size());
    return add(kind, {});
  }

  const Source& source_;
  std::vector<std::size_t> open_;
};

/// Nothing unless the text is standard JSON: one value, or several in a row.
std::optional<Document> parse_json(std::string text, const Source& source) {
  constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseStopWhenDoneFlag |
                             rapidjson::kParseNumbersAsStringsFlag;
  Builder builder{source};
  rapidjson::Reader reader;
  rapidjson::InsituStringStream stream{text.data()};
  while (text.find_first_not_of(" \t\n", stream.Tell()) != nowhere) {
    if (reader.Parse<flags>(stream, builder).IsError()) return std::nullopt;
  }
  builder.EndArray(0);
  return std::move(builder.document);
}

}  // namespace

Values Value::items() const {
  Values items;
  for (std::size_t n = 0; n < size(); n += 1 + items.back().size()) items.push_back((*this)[n]);
  return items;
}

Document parse_document(std::string_view text, const Source& source) {
  if (auto document = parse_json(std::string{text}, source)) return std::move(*document);
  Translation translation = translate_to_json(text, source);
  Document document = parse_json(std::move(translation.json), source).value();
  document.has_variables = translation.has_variables;
  return document;
}

}  // namespace ladder::lists
