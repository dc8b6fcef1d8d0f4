// Decides which of a document's arrays and objects hold the words, and reads them.

#include "indexer/lists/json/json.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>
#include <vector>

#include <ladder/table_reader.hpp>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

/// An object with more members than this is taken to have words for keys, and not field names.
constexpr std::size_t most_fields = 32;

struct Member {
  std::string_view key;  ///< Empty in an array.
  json_t* value;

  [[nodiscard]] bool is_array() const { return json_is_array(value); }
  [[nodiscard]] bool is_object() const { return json_is_object(value); }
  [[nodiscard]] bool is_container() const { return is_array() || is_object(); }
  [[nodiscard]] bool is_string() const { return json_is_string(value); }
  [[nodiscard]] std::size_t size() const {
    return json_array_size(value) + json_object_size(value);
  }

  [[nodiscard]] std::vector<Member> items() const {
    std::vector<Member> all;
    for (std::size_t i = 0; i < json_array_size(value); ++i)
      all.push_back({{}, json_array_get(value, i)});
    for (void* at = json_object_iter(value); at != nullptr; at = json_object_iter_next(value, at))
      all.push_back({trim(json_object_iter_key(at)), json_object_iter_value(at)});
    return all;
  }

  /// Empty unless it is a string or a number.
  [[nodiscard]] std::string cell() const {
    if (is_string())
      return std::string{trim({json_string_value(value), json_string_length(value)})};
    if (!json_is_number(value)) return {};
    const double number = json_number_value(value);
    std::array<char, 32> digits{};
    const bool is_whole = std::abs(number) < 1e20 && number == std::floor(number);
    return {digits.data(),
            std::to_chars(digits.begin(), digits.end(), number,
                          is_whole ? std::chars_format::fixed : std::chars_format::general)
                .ptr};
  }
};

using Members = std::vector<Member>;

Members keep(Members members, const auto& test) {
  std::erase_if(members, [&](const Member& member) { return !std::invoke(test, member); });
  return members;
}

/// Null unless the text is standard JSON: one value, or several in a row.
Json parse_json(std::string_view text) {
  Json values = own(json_array());
  for (json_error_t error{}; text.find_first_not_of(" \t\n") != nowhere;
       text.remove_prefix(error.position)) {
    check_cancelled();
    json_t* const value = json_loadb(text.data(), text.size(),
                                     JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &error);
    if (json_array_append_new(values.get(), value) != 0) return nullptr;
  }
  return values;
}

/// Whether it is an object, or an array of records or of words, and not one of numbers or
/// sentences.
bool may_hold_words(const Member& member) {
  return member.is_object() || share(member.items(), [](const Member& item) {
                                 return item.is_container() ||
                                        (item.is_string() && !has_any(item.cell(), " "));
                               }) > 0.5;
}

/// Whether a key such as "a", "5" or "3_letter" names a part of one list.
bool is_group(const Member& member) {
  return (std::ranges::any_of(member.key, is_digit) || count_characters(member.key) == 1) &&
         (member.is_array() || share(member.items(), is_group) == 1);
}

/// The one member whose key says "words", or that is twenty times the size of any other. It is not
/// enough where taking it would lose many words.
Members obvious_member(const Members& members, const Source& source) {
  const auto size = [&](const Member& member) { return count_values(member.value, source); };
  const std::size_t largest = size(std::ranges::max(members, {}, size));
  Members chosen = keep(members, [](auto& m) { return classify_heading(m.key) == Heading::word; });
  if (chosen.size() != 1)
    chosen = keep(members, [&](auto& m) {
      return 20 * size(m) >= largest && m.key != "meta" && m.key != "metadata" && m.key != "info";
    });
  if (chosen.size() != 1) return {};
  for (const Member& other : members) {
    if (other.value == chosen[0].value || !other.is_array() ||
        classify_heading(other.key) > Heading::language)
      continue;
    if (other.size() >= std::min<std::size_t>(10, chosen[0].size()) &&
        20 * other.size() > chosen[0].size())
      return {};
    source.note("Ignored " + quote(other.key) +
                (source.takes_options() ? "; --column all reads every array." : "."));
  }
  return chosen;
}

/// The members of `outer` that hold the words; none if its keys or its own items are the words.
Members inner_members(const Member& outer, bool of_variables, const Source& source) {
  const std::string& column = source.format.column;
  const Members all = outer.items();
  if (outer.is_array()) {
    if (all.size() == 1 && all[0].is_array() &&
        keep(all[0].items(), [](auto& m) { return json_is_number(m.value); }).empty())
      return all;
    Members groups;  // As in [{"length": 3, "words": [...]}, ...].
    for (const Member& item : keep(all, &Member::is_object)) {
      for (const Member& field : item.items()) {
        if (field.is_array() && names_heading(column.empty() ? "words" : column, field.key))
          groups.push_back(field);
      }
    }
    return groups;
  }
  Members named =
      keep(all, [&](auto& m) { return m.is_container() && names_heading(column, m.key); });
  Members members = keep(all, may_hold_words);
  if (!named.empty() || members.empty() || (column == "key" && !of_variables)) return named;
  if (column == "all" || share(members, is_group) == 1) return members;
  const bool has_fields = of_variables || all.size() <= most_fields;
  if (Members obvious = has_fields ? obvious_member(members, source) : Members{}; !obvious.empty())
    return obvious;
  const auto first_key = [](const Member& m) { return m.size() == 0 ? "" : m.items()[0].key; };
  const auto is_record = [&, field = first_key(members[0])](auto& m) {
    return m.is_object() && (!has_fields || first_key(m) == field);
  };
  if (!of_variables &&
      (share(members, is_record) == 1 || (!has_fields && 2 * members.size() < all.size())))
    return {};
  source.ambiguous(
      "the words could be under any of " + counted(members.size(), "key") + " (" +
          listed(members.size(), [&](std::size_t i) { return quote(members[i].key); }) + ")",
      of_variables ? "--column NAME or --column all"
                   : "--column NAME, --column all, or --column key for the keys themselves");
}

/// An object's keys are a column, and so is each field of a record.
void add_rows(const Member& collection, Table& table, const Source& source) {
  const Members items = collection.items();
  const bool is_record =
      items.size() < most_fields && std::ranges::any_of(items, [](const Member& field) {
        return classify_heading(field.key) == Heading::word && is_wordy(field.cell());
      });
  const bool keyed = collection.is_object() && !is_record;
  for (const Member& item : is_record ? Members{collection} : items) {
    std::vector<std::string> cells;
    const auto set = [&](std::string_view field, std::string cell) {
      std::vector<std::string>& names = table.headings ? *table.headings : table.headings.emplace();
      const std::size_t place = std::ranges::find(names, field) - names.begin();
      if (place == 2 * most_fields)
        source.pass_limit("has records with more than " + counted(place, "field"),
                          "Keep only those that you need");
      if (place == names.size()) names.emplace_back(field);
      cells.resize(std::max(cells.size(), place + 1));
      cells[place] = std::move(cell);
    };
    if (keyed) set("key", std::string{item.key});
    if (!item.is_container()) set("value", item.cell());
    for (const Member& field : item.items()) {
      if (item.is_object() && !field.is_container()) set(field.key, field.cell());
      if (item.is_array() && !keyed) cells.push_back(field.cell());
    }
    table.add({cells.begin(), cells.end()}, source);
  }
}

/// Adds {"word": [...], "count": [...]} as two columns, if `outer` is like that.
bool add_with_counts(const Member& outer, const Member& words, Table& table, const Source& source) {
  const std::string& column = source.format.frequency_column;
  const Members found = keep(outer.items(), [&](const Member& m) {
    return m.value != words.value && m.is_container() && column != "none" &&
           (column.empty() ? classify_heading(m.key) == Heading::frequency
                           : names_heading(column, m.key));
  });
  if (found.empty()) return false;
  const Member counts = std::ranges::max(found, {}, [](auto& m) { return aptness(m.key); });
  const Members entries = words.items();
  const Members numbers = counts.items();
  if (entries.size() != numbers.size() || share(entries, &Member::is_string) < 0.5) {
    source.warn("ignored " + quote(counts.key) + ", which does not have one number for each word.");
    return false;
  }
  table.headings = {"word", std::string{counts.key}};
  for (std::size_t i = 0; i < entries.size(); ++i)
    table.add({entries[i].cell(), numbers[i].cell()}, source);
  return true;
}

/// Whether an array has only plain values, or also lists of words that are too long to be rows.
bool is_list(const Member& collection, const Source& source) {
  const Members rows = keep(collection.items(), &Member::is_container);
  const auto has_tiles = [](const Member& row) {
    return row.is_array() && row.size() > 1 &&
           share(row.items(), [](auto& m) { return m.is_string() && m.cell().size() <= 2; }) > 0.75;
  };
  if (share(rows, has_tiles) > 0.5 && source.format.column.empty())
    source.fail("each of its arrays holds single letters",
                "Join each word's letters into one string");
  return collection.is_array() &&
         (rows.empty() ||
          (share(rows,
                 [](auto& row) {
                   return row.is_array() && share(row.items(), &Member::is_string) == 1;
                 }) == 1 &&
           std::ranges::max(rows, {}, &Member::size).size() > TableReader::max_cells));
}

void add_entries(const Member& member, const Source& source) {
  source.entries.add(member.cell());
  for (const Member& item : member.items()) add_entries(item, source);
}

/// Replaces each object of groups by its arrays.
Members ungrouped(const Members& members) {
  Members flat;
  for (const Member& member : members) {
    const Members inner =
        member.is_object() && is_group(member) ? ungrouped(member.items()) : Members{member};
    flat.insert(flat.end(), inner.begin(), inner.end());
  }
  return flat;
}

}  // namespace

std::size_t count_values(json_t* value, const Source& source, std::size_t depth) {
  const Member member{{}, value};
  if (member.is_container() && depth > max_json_depth + 1)
    source.pass_limit("is nested more than 64 deep");
  std::size_t count = 0;
  for (const Member& item : member.items())
    count += 1 + count_values(item.value, source, depth + 1);
  return count;
}

void read_json(std::string_view text, Source& source) {
  if (std::ranges::count_if(text, [](char byte) {
        return byte == ',' || byte == '[' || byte == '{';
      }) > std::ptrdiff_t{max_json_values})
    source.pass_limit("has more than " + counted(max_json_values, "value"));
  Document document{parse_json(text)};
  if (!document.root) document = parse_source_code(text, source);
  count_values(document.root.get(), source);
  Member value{{}, document.root.get()};
  const bool is_program = value.is_object();
  if (!is_program && value.size() == 1) value = value.items()[0];

  // Goes down through what only wraps the words.
  Table table;
  table.kind = is_program ? "source code" : "JSON";
  Source inner = source;
  Member outer{};
  Members found{value};
  for (bool of_variables = is_program; found.size() == 1; of_variables = false) {
    const Members members = inner_members(found[0], of_variables, inner);
    if (members.empty() && of_variables)
      source.fail("the program has no array of words",
                  "Save them one a line" + source.pattern_advice());
    if (members.empty()) break;
    const bool is_named = names_heading(inner.format.column, members[0].key);
    for (const Member& member : members) {
      if (!of_variables || is_named || !document.computed.contains(member.key) ||
          (source.report.role == ListReport::Role::exclude && members.size() == 1 &&
           value.size() == 1))
        continue;
      source.fail(
          "the program computes its words, so " + quote(member.key) + " may not be them",
          "Run it and save them one a line, or read an array as it is written with --column NAME");
    }
    if (is_named) inner.format.column.clear();
    if (members.size() == 1 && !members[0].key.empty())
      table.kind += ", under " + quote(members[0].key);
    outer = std::exchange(found, members)[0];
  }
  found = ungrouped(found);
  if (found.size() > 1) table.kind += ", in " + counted(found.size(), "group");

  const bool has_counts = found.size() == 1 && add_with_counts(outer, found[0], table, inner);
  if (!has_counts && std::ranges::all_of(found, [&](auto& m) { return is_list(m, inner); })) {
    inner.refuse_columns();
    source.report.layout = table.kind + ", an array of words";
    for (const Member& collection : found) add_entries(collection, source);
  } else {
    for (const Member& collection : has_counts ? Members{} : found)
      add_rows(collection, table, source);
    table.kind += ", as columns";
    read_table(table, inner);
  }
  source.is_table = true;
}

}  // namespace ladder::lists
