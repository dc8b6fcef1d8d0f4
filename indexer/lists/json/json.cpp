#include "indexer/lists/json/json.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/headings.hpp"
#include "indexer/lists/json/collections.hpp"
#include "indexer/lists/json/document.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

using Kind = Document::Kind;

constexpr std::size_t max_fields = 64;

/// A value as a cell. Without quotes, true and null are not words.
std::string_view cell_of(const Document& document, std::size_t value) {
  const std::string_view text = document.text(value);
  return document.kind(value) == Kind::bare && is_wordy(text) ? std::string_view{} : text;
}

/// The rows of arrays and objects. An object's keys are a column, and so is each field of a record.
class JsonRows {
 public:
  JsonRows(const Document& document, const std::vector<std::size_t>& collections)
      : document_{document}, collections_{collections} {}

  void scan(const RowVisitor& visit) {
    bool more = true;
    const auto emit = [&] {
      const auto is_filled = [](std::string_view cell) { return !cell.empty(); };
      if (more && std::any_of(cells_.begin(), cells_.end(), is_filled)) more = visit(cells_);
      cells_.clear();
    };
    for (const std::size_t collection : collections_) {
      if (document_.kind(collection) == Kind::array) {
        document_.for_each_item(collection, [&](std::size_t item) {
          fill(item);
          emit();
        });
      } else if (is_record(collection)) {
        fill(collection);
        emit();
      } else {
        document_.for_each_member(collection, [&](std::string_view key, std::size_t value) {
          set("key", key);
          if (document_.kind(value) != Kind::array) fill(value);
          emit();
        });
      }
    }
  }

  /// Complete after a scan. Empty if the rows are arrays.
  [[nodiscard]] const std::vector<std::string>& headings() const { return headings_; }
  [[nodiscard]] bool too_wide() const { return too_wide_; }

 private:
  /// Whether an object is one entry, such as {"word": "cat", "count": 5}.
  [[nodiscard]] bool is_record(std::size_t object) const {
    if (document_.nodes[object].end - object > max_fields) return false;
    bool found = false;
    document_.for_each_member(object, [&](std::string_view key, std::size_t value) {
      found |= classify_heading(key) == Heading::word && is_wordy(cell_of(document_, value));
    });
    return found;
  }

  void fill(std::size_t value) {
    if (document_.kind(value) == Kind::object) {
      document_.for_each_member(value, [&](std::string_view key, std::size_t field) {
        if (!document_.is_container(field)) set(key, cell_of(document_, field));
      });
    } else if (document_.kind(value) == Kind::array) {
      document_.for_each_item(value, [&](std::size_t item) {
        too_wide_ |= cells_.size() == max_columns;
        if (cells_.size() < max_columns) cells_.push_back(cell_of(document_, item));
      });
    } else {
      set("value", cell_of(document_, value));
    }
  }

  void set(std::string_view field, std::string_view cell) {
    auto place = places_.find(field);
    if (place == places_.end()) {
      too_wide_ |= places_.size() == max_fields;
      if (places_.size() == max_fields) return;
      place = places_.emplace(field, places_.size()).first;
      headings_.emplace_back(field);
    }
    if (place->second >= cells_.size()) cells_.resize(place->second + 1);
    cells_[place->second] = cell;
  }

  const Document& document_;
  const std::vector<std::size_t>& collections_;
  std::unordered_map<std::string_view, std::size_t> places_;
  std::vector<std::string> headings_;
  std::vector<std::string_view> cells_;
  bool too_wide_ = false;
};

struct Contents {
  bool has_objects = false;
  bool has_arrays = false;  ///< Inside the collections.
  bool has_strings = false;
};

Contents contents_of(const Document& document, const std::vector<std::size_t>& collections) {
  Contents contents;
  for (const std::size_t collection : collections) {
    for (std::size_t value = collection; value < document.nodes[collection].end; ++value) {
      contents.has_objects |= document.kind(value) == Kind::object;
      contents.has_arrays |= document.kind(value) == Kind::array && value != collection;
      contents.has_strings |= document.kind(value) == Kind::string;
    }
  }
  return contents;
}

/// Adds every value inside the collections. Beside strings, a bare name is a keyword or a variable.
void read_values(const Document& document, const std::vector<std::size_t>& collections,
                 bool has_strings, const Source& source) {
  for (const std::size_t collection : collections) {
    for (std::size_t value = collection; value < document.nodes[collection].end; ++value) {
      const std::string_view text = document.text(value);
      if (has_strings && cell_of(document, value) != text) {
        source.entries.skip(SkipReason::no_word, text);
      } else {
        source.entries.add(text);
      }
    }
  }
}

/// The items of an array, or the values of an object. None if any of them is a collection.
std::vector<std::string_view> cells_in(const Document& document, std::size_t collection) {
  const std::size_t step = document.kind(collection) == Kind::object ? 2 : 1;
  std::vector<std::string_view> cells;
  for (std::size_t value = collection + step; value < document.nodes[collection].end;
       value += step) {
    if (document.is_container(value)) return {};
    cells.push_back(cell_of(document, value));
  }
  return cells;
}

/// Reads {"word": [...], "count": [...]} as two columns. False if they do not pair off.
bool read_with_counts(const Document& document, const Collections& found, const Member& counts,
                      const std::string& kind, const Source& source) {
  const std::vector<std::string_view> words = cells_in(document, found.values.front());
  const std::vector<std::string_view> numbers = cells_in(document, counts.value);
  if (found.values.size() > 1 || words.size() != numbers.size() ||
      std::none_of(words.begin(), words.end(), is_wordy)) {
    source.warn("ignored " + quote(counts.key) + ", which does not have one number for each word.");
    return false;
  }
  const auto rows = [&](const RowVisitor& visit) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::array cells{words[i], numbers[i]};
      if (!(words[i].empty() && numbers[i].empty()) && !visit(cells)) return;
    }
  };
  const std::vector<std::string> headings{"word", std::string{counts.key}};
  read_table({rows, kind + ", as columns", 0, headings}, source);
  return true;
}

}  // namespace

void read_json(std::string_view text, const Source& whole_source) {
  const Document document = parse_document(text, whole_source);
  const Collections found = find_collections(document, whole_source);
  Source source = whole_source;
  if (found.used_column) source.format.column.clear();
  std::string kind = document.kind(0) == Kind::array ? "JSON" : "source code";
  if (!found.path.empty()) kind += ", under " + found.path;
  if (found.values.size() > 1) kind += ", in " + counted(found.values.size(), "group");
  if (found.counts && read_with_counts(document, found, *found.counts, kind, source)) return;

  const Contents contents = contents_of(document, found.values);
  if (contents.has_objects || contents.has_arrays) {
    JsonRows rows{document, found.values};
    rows.scan([](Row) { return true; });
    if (rows.too_wide() && contents.has_objects) {
      throw Error{ErrorCode::limit, source.report.name + " has records with more than " +
                                        counted(max_fields, "field") +
                                        ". Keep only those that you need."};
    }
    if (!rows.too_wide()) {
      Table table{[&rows](const RowVisitor& visit) { rows.scan(visit); }, kind + ", as columns"};
      if (!rows.headings().empty()) table.headings = rows.headings();
      return read_table(table, source);
    }
  }
  source.refuse_columns();
  source.report.layout = kind + ", an array of words";
  read_values(document, found.values, contents.has_strings, source);
}

}  // namespace ladder::lists
