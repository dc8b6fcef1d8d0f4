// Decides which of a document's collections hold the words.

#include <algorithm>

#include "common/text/lines.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/headings.hpp"
#include "indexer/lists/json/json.hpp"

namespace ladder::lists {
namespace {

using enum Document::Kind;

/// An object with more members than this is taken to have words for keys, and not field names.
constexpr std::size_t most_fields = 32;

Values those(Values values, const auto& test) {
  std::erase_if(values, [&](Value value) { return !test(value); });
  return values;
}

/// Whether an object, or an array of records or of words, and not one of numbers or sentences.
bool may_hold_words(Value value) {
  const Values items = value.items();
  const std::size_t fitting = std::ranges::count_if(items, [](Value item) {
    return item.is_container() || (item.is(string) && item.text().find(' ') == nowhere);
  });
  return value.is(object) || 2 * fitting > items.size();
}

/// Whether a key such as "a", "5" or "3_letter" names a part of one list.
bool names_a_group(Value member) {
  return std::ranges::any_of(member.key(), is_digit) || count_characters(member.key()) == 1;
}

/// Whether the members are objects with the same first field.
bool are_records(const Values& members) {
  const auto field = [](Value member) { return member.size() == 0 ? "" : member[0].key(); };
  return std::ranges::all_of(members, [&](Value member) {
    return member.is(object) && field(member) == field(members.front());
  });
}

/// The one member whose key says "words", or failing that one that dwarfs the rest. A warning names
/// the other arrays, unless their keys say that they are not words.
std::optional<Value> obvious_member(const Values& members, const Source& source) {
  Values chosen =
      those(members, [](Value m) { return classify_heading(m.key()) == Heading::word; });
  if (chosen.size() != 1) {
    const Value largest = std::ranges::max(members, {}, &Value::size);
    chosen = those(members, [&](Value member) { return 20 * member.size() >= largest.size(); });
    if (members.size() > 1 && std::ranges::any_of(members, names_a_group)) return std::nullopt;
  }
  if (chosen.size() != 1) return std::nullopt;
  for (const Value other : members) {
    const bool alike = other.is(array) && (other[0].is(string) || chosen[0].size() == 0 ||
                                           chosen[0][0].is_container());
    if (other == chosen[0] || !alike || classify_heading(other.key()) > Heading::language) continue;
    source.warn("read " + quote(chosen[0].key()) + " and ignored " + quote(other.key()) +
                (source.takes_options() ? ". Add --column all to read every array." : "."));
  }
  return chosen[0];
}

/// The members of an object that hold the words; none if its keys or its own values are the words.
Values inner_members(Value outer, bool of_variables, const std::string& column,
                     const Source& source) {
  const Values all = outer.items();
  Values named =
      those(all, [&](Value m) { return m.is_container() && names_heading(column, m.key()); });
  Values members = those(all, may_hold_words);
  if (!named.empty() || members.empty() || (column == "key" && !of_variables)) return named;
  if (column == "all") return members;
  const bool has_fields = of_variables || all.size() <= most_fields;
  if (const auto member = has_fields ? obvious_member(members, source) : std::nullopt)
    return {*member};
  if (!of_variables && are_records(members)) return {};
  if (std::ranges::all_of(members, names_a_group)) return members;
  if (!has_fields && (2 * members.size() < all.size() || members[0].is(object))) return {};
  named = those(members, [](Value m) {
    return m.key() != "meta" && m.key() != "metadata" && m.key() != "info";
  });
  if (named.size() == 1) return named;
  source.ambiguous(
      "the words could be under any of " + counted(members.size(), "key") + " (" +
          listed(members.size(), [&](std::size_t i) { return quote(members[i].key()); }) +
          "), or be the keys",
      "--column NAME, --column all or --column key");
}

/// The arrays in a list of groups, such as [{"length": 3, "words": [...]}, ...].
Values grouped_members(Value groups, const std::string& column) {
  Values members;
  for (std::size_t n = 0; n < groups.size(); n += 1 + groups[n].size()) {
    for (const Value member : groups[n].items()) {
      if (member.is(array) && names_heading(column.empty() ? "words" : column, member.key())) {
        members.push_back(member);
      }
    }
  }
  return members;
}

/// The member that its key, or --frequency-column, gives as the frequencies of `words`.
std::optional<Value> counts_beside(Value outer, Value words, const std::string& column) {
  const Values found = those(outer.items(), [&](Value member) {
    if (member == words || !member.is_container() || column == "none") return false;
    return column.empty() ? classify_heading(member.key()) == Heading::frequency
                          : names_heading(column, member.key());
  });
  if (found.empty()) return std::nullopt;
  return std::ranges::max(found, {}, [](Value member) { return aptness(member.key()); });
}

/// Whether an array only wraps another. With a number, the inner one is a row, as in [["cat", 5]].
bool is_wrapper(Value outer) {
  if (!outer.is(array) || outer.size() == 0 || outer.size() != 1 + outer[0].size()) return false;
  return outer[0].is(array) && those(outer[0].items(), [](Value v) { return v.is(bare); }).empty();
}

}  // namespace

Collections find_collections(const Document& document, const Source& source) {
  Collections found;
  const Value top{document};
  Value value =
      top.size() > 0 && top.size() == 1 + top[0].size() && top[0].is_container() ? top[0] : top;
  for (bool of_variables = document.has_variables;; of_variables = false) {
    while (is_wrapper(value)) value = value[0];
    const std::string column = found.used_column ? "" : source.format.column;
    found.values = value.is(array) ? grouped_members(value, column)
                                   : inner_members(value, of_variables, column, source);
    if (found.values.empty()) {
      if (!of_variables) found.values = {value};
      return found;
    }
    const Value first = found.values.front();
    found.used_column |= names_heading(column, first.key());
    if (found.values.size() > 1) return found;
    found.path += (found.path.empty() ? "" : ", ") + quote(first.key());
    found.counts = counts_beside(value, first, source.format.frequency_column);
    value = first;
  }
}

}  // namespace ladder::lists
