// Decides which of JSON's arrays and objects hold the words, and reads them.

#include <algorithm>
#include <utility>

#include <ladder/table_reader.hpp>

#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

using Values = std::vector<const Value*>;

/// An object with more members than this is taken to have words for keys, and not field names.
constexpr std::size_t most_fields = 32;

/// The number of values inside one, at any depth.
std::size_t size_of(const Value* value) {
  std::size_t size = value->items.size();
  for (const Value& item : value->items) size += size_of(&item);
  return size;
}

/// Whether it is an object, or an array of records or words, and not of numbers or sentences.
bool may_hold_words(const Value& value) {
  const auto fits = [](auto& item) { return item.kind != Value::bare && !has_any(item.text, " "); };
  return value.kind == Value::object || share(value.items, fits) > 0.5;
}

/// Whether a key such as "a", "5" or "3_letter" names a part of one list.
bool is_group(const Value& value) {
  return (std::ranges::any_of(value.key, is_digit) || count_characters(value.key) == 1) &&
         (value.kind == Value::array || share(value.items, is_group) == 1);
}

/// Whether it is a flat array, or a group of those. With `any_keys`, every object is a group.
bool is_list(const Value& value, bool any_keys) {
  if (value.kind == Value::array && share(value.items, &Value::is_container) == 0) return true;
  const auto is_too_wide = [](auto& row) {
    return row.items.size() > TableReader::max_cells && may_hold_words(row);
  };
  const bool holds = value.kind == Value::array ? share(value.items, is_too_wide) > 0 : any_keys;
  return (holds || is_group(value)) &&
         share(value.items, [=](auto& item) { return is_list(item, any_keys); }) == 1;
}

/// The one member whose key means "words", or that is twenty times the size of any other. Empty if
/// choosing it would drop many words.
Values obvious_member(const Values& members, const Source& source) {
  static const Regex about{R"(\A(?:meta|metadata|info)\z)"};
  const std::size_t largest = size_of(std::ranges::max(members, {}, size_of));
  Values chosen = where(members, [](auto& m) { return classify_heading(m.key) == Heading::word; });
  if (chosen.size() != 1)
    chosen = where(members, [&](auto& m) { return 20 * size_of(&m) >= largest && !about(m.key); });
  if (chosen.size() != 1) return {};
  const std::size_t size = chosen[0]->items.size();
  for (const Value* other : where(members, [](auto& m) { return m.kind == Value::array; })) {
    if (other == chosen[0] || classify_heading(other->key) > Heading::language) continue;
    if (other->items.size() >= std::max(std::min<std::size_t>(10, size), size / 20)) return {};
    source.note("Ignored " + quote(other->key) + ".");
  }
  return chosen;
}

/// The arrays of words in [{"length": 3, "words": [...]}, ...].
Values grouped_arrays(const Value& outer, std::string_view key) {
  Values groups;
  for (const Value& item : outer.items) {
    for (const Value& field : item.items) {
      if (field.kind == Value::array && names_heading(key, field.key)) groups.push_back(&field);
    }
  }
  return groups;
}

/// The members of `outer` that hold the words; none if its keys or its own items are the words.
Values inner_members(const Value& outer, bool of_variables, const Source& source) {
  const std::string& column = source.format.column;
  if (outer.kind == Value::array) return grouped_arrays(outer, column.empty() ? "words" : column);
  const Values containers = where(pointers_to(outer.items), &Value::is_container);
  Values named = where(containers, [&](auto& m) { return names_heading(column, m.key); });
  Values members = where(containers, may_hold_words);
  if (of_variables && members.empty()) source.fail("it has no array of words", "Use --pattern");
  if (!named.empty() || members.empty() || (column == "key" && !of_variables)) return named;
  if (column == "all" || where(members, is_group) == members) return members;
  const bool has_fields = of_variables || outer.items.size() <= most_fields;
  if (has_fields) named = obvious_member(members, source);
  const auto is_record = [&](auto& m) {
    const bool has_lists = has_fields && is_list(m, true) && share(m.items, may_hold_words) == 1;
    return m.kind == Value::object && !has_lists;
  };
  const bool of_entries = where(members, is_record) == members ||
                          (!has_fields && 2 * members.size() < outer.items.size());
  if (!named.empty() || (of_entries && !of_variables)) return named;
  const std::string or_keys = of_variables ? "" : ", or --column key for the keys";
  std::vector<std::string> keys;
  for (const Value* member : members) keys.push_back(quote(member->key));
  source.ambiguous("the words could be under " + listed(keys),
                   "--column NAME or --column all" + or_keys);
}

/// Adds an item as a row. A member's key is a column, and so is each field of a record.
void add_row(const Value& item, Table& table, const Source& source) {
  Lines cells;
  const auto set = [&](std::string_view field, std::string_view cell) {
    auto& names = table.headings ? *table.headings : table.headings.emplace();
    const std::size_t index = std::ranges::find(names, field) - names.begin();
    if (index == 2 * most_fields)
      source.fail("its records have more than 64 fields", "Keep fewer", ErrorCode::limit);
    if (index == names.size()) names.emplace_back(field);
    cells.resize(std::max(cells.size(), index + 1));
    cells[index] = cell;
  };
  if (!item.key.empty()) set("key", item.key);
  if (!item.is_container()) set("value", item.text);
  for (const Value& field : item.items) {
    if (item.kind == Value::object && !field.is_container()) set(field.key, field.text);
    if (item.kind == Value::array && item.key.empty()) cells.push_back(field.text);
  }
  static const Regex letter{R"(\A[^\d\s]{1,2}\z)"};
  if (!table.headings && cells.size() > 2 && share(cells, letter) == 1 &&
      source.format.column.empty())
    source.fail("its arrays hold single letters", "Join each word's letters into one string");
  table.add(cells, source);
}

/// Makes a table of {"word": [...], "count": [...]}. False if `outer` has no counts for `words`.
bool add_counted(const Value& outer, const Value& words, Table& table, const Source& source) {
  const std::string& column = source.format.frequency_column;
  for (const Value& other : outer.items) {
    const bool has_counts = column.empty() ? classify_heading(other.key) == Heading::frequency
                                           : names_heading(column, other.key);
    if (!has_counts || other.items.empty() || &other == &words) continue;
    if (other.items.size() == words.items.size() && is_wordlike(words.items[0].text)) {
      table.headings = {"word", other.key};
      for (std::size_t i = 0; i < words.items.size(); ++i)
        table.add({words.items[i].text, other.items[i].text}, source);
      return true;
    }
    source.warn("ignored " + quote(other.key) + ", which does not have one number for each word.");
  }
  return false;
}

/// Whether an array only holds one collection, which is not a record or a row such as ["cat", 5].
bool wraps_one(const Value& outer, bool is_root) {
  if (outer.kind != Value::array || outer.items.size() != 1) return false;
  const auto& items = outer.items[0].items;
  const auto is_word = [](auto& m) { return ascii_lower(m.key) == "word" && is_wordlike(m.text); };
  if (outer.items[0].kind == Value::object)
    return is_root && (items.size() > most_fields || share(items, is_word) == 0);
  return is_root || (!items.empty() && items.back().kind != Value::bare);
}

void add_entries(const Value& value, Source& source) {
  source.add(value.text);
  for (const Value& item : value.items) add_entries(item, source);
}

}  // namespace

void read_json(std::string_view text, Source& source) {
  const Value root = parse_values(text, source);
  const bool is_program = root.kind == Value::object;
  source.is_table = true;
  Table table{is_program ? "source code" : "JSON"};
  const Value* outer = &root;
  Values found{&root};
  // Descends through containers that only wrap the words.
  while (found.size() == 1) {
    Values members = inner_members(*found[0], is_program && found[0] == &root, source);
    if (members.empty() && wraps_one(*found[0], found[0] == &root)) members = {&found[0]->items[0]};
    if (members.empty()) break;
    const std::string& key = members[0]->key;
    if (names_heading(source.format.column, key)) source.format.column.clear();
    if (members.size() == 1 && !key.empty()) table.kind += ", under " + quote(key);
    outer = std::exchange(found, members)[0];
  }
  const bool reads_all = found.size() > 1 && source.format.column == "all";
  if (found.size() > 1) table.kind += ", in " + counted(found.size(), "group");
  if (found.size() == 1 && add_counted(*outer, *found[0], table, source))
    return read_table(table, source);
  if (share(found, [=](auto* one) { return is_list(*one, reads_all); }) == 1) {
    source.refuse_columns();
    source.report.layout = table.kind + ", an array of words";
    for (const Value* list : found) add_entries(*list, source);
    return;
  }
  for (const Value* collection : found) {
    for (const Value& item : collection->items) add_row(item, table, source);
  }
  table.kind += ", as columns";
  read_table(table, source);
}

}  // namespace ladder::lists
