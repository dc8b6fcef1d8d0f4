#include "indexer/lists/json/json.hpp"

#include <algorithm>
#include <array>

#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/headings.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

using enum Document::Kind;

constexpr std::size_t max_fields = 64;

/// A value as a cell. Without quotes, null is not a word.
std::string_view cell_of(Value value) {
  return value.is(bare) && value.text() == "null" ? "" : value.text();
}

/// Whether an object is one entry, such as {"word": "cat", "count": 5}.
bool is_record(Value value) {
  return 2 * value.size() < max_fields && std::ranges::any_of(value.items(), [](Value field) {
           return classify_heading(field.key()) == Heading::word && is_wordy(cell_of(field));
         });
}

/// The rows of arrays and objects. An object's keys are a column, and so is each field of a record.
class JsonRows {
 public:
  JsonRows(const Values& collections, const Source& source)
      : collections_{collections}, source_{source} {}

  void scan(const RowVisitor& visit) {
    for (const Value collection : collections_) {
      const bool is_object = collection.is(object);
      const bool keyed = is_object && !is_record(collection);
      for (const Value item : is_object && !keyed ? Values{collection} : collection.items()) {
        cells_.clear();
        if (keyed) set("key", item.key());
        if (!keyed || !item.is(array)) fill(item);
        if (is_filled(cells_) && !visit(cells_)) return;
      }
    }
  }

  /// These are known after a scan. Rows that are arrays have no headings.
  std::vector<std::string> headings;
  bool too_wide = false;

 private:
  void fill(Value value) {
    if (!value.is_container()) return set("value", cell_of(value));
    for (const Value item : value.items()) {
      if (value.is(array)) {
        cells_.push_back(cell_of(item));
      } else if (!item.is_container()) {
        set(item.key(), cell_of(item));
      }
    }
    too_wide |= cells_.size() > max_columns;
  }

  void set(std::string_view field, std::string_view cell) {
    const std::size_t place = std::ranges::find(headings, field) - headings.begin();
    if (place == max_fields) {
      source_.pass_limit("has records with more than " + counted(max_fields, "field"),
                         "Keep only those that you need");
    }
    if (place == headings.size()) headings.emplace_back(field);
    if (place >= cells_.size()) cells_.resize(place + 1);
    cells_[place] = cell;
  }

  const Values& collections_;
  const Source& source_;
  std::vector<std::string_view> cells_;
};

/// Reads {"word": [...], "count": [...]} as two columns. False if they do not pair off.
bool read_with_counts(const Values& found, Value counts, const std::string& kind,
                      const Source& source) {
  const Value words = found.front();
  if (found.size() > 1 || words.size() != counts.size() || words.items().size() != words.size() ||
      std::ranges::none_of(words.items(), is_wordy, cell_of)) {
    source.warn("ignored " + quote(counts.key()) +
                ", which does not have one number for each word.");
    return false;
  }
  const auto rows = [&](const RowVisitor& visit) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::array cells{cell_of(words[i]), cell_of(counts[i])};
      if (is_filled(cells) && !visit(cells)) return;
    }
  };
  read_table(
      {rows, kind + ", as columns", 0, std::vector<std::string>{"word", std::string{counts.key()}}},
      source);
  return true;
}

}  // namespace

void read_json(std::string_view text, const Source& whole_source) {
  const Document document = parse_document(text, whole_source);
  const Collections found = find_collections(document, whole_source);
  Source source = whole_source;
  if (found.used_column) source.format.column.clear();
  std::string kind = document.has_variables ? "source code" : "JSON";
  if (!found.path.empty()) kind += ", under " + found.path;
  if (found.values.size() > 1) kind += ", in " + counted(found.values.size(), "group");
  if (found.counts && !found.values.empty() &&
      read_with_counts(found.values, *found.counts, kind, source))
    return;

  const auto is_flat = [](Value value) {
    return value.is(array) && std::ranges::none_of(value.items(), &Value::is_container);
  };
  if (!std::ranges::all_of(found.values, is_flat)) {
    JsonRows rows{found.values, source};
    rows.scan([](Row) { return true; });
    Table table{[&rows](const RowVisitor& visit) { rows.scan(visit); }, kind + ", as columns"};
    if (!rows.headings.empty()) table.headings = rows.headings;
    if (!rows.too_wide) return read_table(table, source);
  }
  source.refuse_columns();
  source.report.layout = kind + ", an array of words";
  for (const Value collection : found.values) {
    for (std::size_t n = 0; n < collection.size(); ++n) source.entries.add(cell_of(collection[n]));
  }
}

}  // namespace ladder::lists
