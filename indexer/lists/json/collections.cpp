#include "indexer/lists/json/collections.hpp"

#include <algorithm>

#include "common/text/lines.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/headings.hpp"

namespace ladder::lists {
namespace {

using Kind = Document::Kind;

/// An object with more members than this is taken to have words for keys, and not field names.
constexpr std::size_t most_fields = 32;

using Members = std::vector<Member>;

/// Whether an object, or an array of records or of words, and not one of numbers or sentences.
bool may_hold_words(const Document& document, std::size_t value) {
  if (document.kind(value) == Kind::object) return true;
  std::size_t items = 0;
  std::size_t fitting = 0;
  document.for_each_item(value, [&](std::size_t item) {
    const bool token = document.kind(item) == Kind::string &&
                       document.text(item).find(' ') == std::string_view::npos;
    ++items;
    fitting += token || document.is_container(item) ? 1 : 0;
  });
  return 2 * fitting > items;
}

/// Whether a key such as "a", "5" or "3_letter" names a part of one list.
bool names_a_group(const Member& member) {
  return std::any_of(member.key.begin(), member.key.end(), is_digit) ||
         count_letters(member.key) == 1;
}

/// Whether the members are objects with the same first field.
bool are_records(const Document& document, const Members& members) {
  const auto is_like_first = [&](const Member& member) {
    return document.kind(member.value) == Kind::object &&
           document.text(member.value + 1) == document.text(members.front().value + 1);
  };
  return document.kind(members.front().value) == Kind::object &&
         std::all_of(members.begin(), members.end(), is_like_first);
}

template <class Test>
Members those(Members members, const Test& test) {
  std::erase_if(members, [&](const Member& member) { return !test(member.key); });
  return members;
}

[[noreturn]] void refuse(const Members& members, const Source& source) {
  std::string keys;
  for (std::size_t i = 0; i < std::min<std::size_t>(members.size(), 4); ++i) {
    keys += (i == 0 ? "" : ", ") + quote(members[i].key);
  }
  source.ambiguous("the words could be under any of " + counted(members.size(), "key") + " (" +
                       keys + (members.size() > 4 ? ", ..." : "") + "), or be the keys",
                   "--column NAME, --column all or --column key");
}

/// Names the arrays that were passed over for `chosen`, unless their keys say that they are not
/// words.
void warn_of_others(const Document& document, const Members& members, const Member& chosen,
                    const Source& source) {
  for (const Member& member : members) {
    if (member.value == chosen.value || document.kind(member.value) != Kind::array) continue;
    const bool has_strings = document.kind(member.value + 1) == Kind::string;
    const bool alike = document.nodes[chosen.value].end > chosen.value + 1 &&
                       document.kind(member.value + 1) == document.kind(chosen.value + 1);
    if (!(has_strings || alike) || classify_heading(member.key) > Heading::language) continue;
    source.warn("read " + quote(chosen.key) + " and ignored " + quote(member.key) +
                (source.takes_options() ? ". Add --column all to read every array." : "."));
  }
}

/// The member of an object that its key, or --frequency-column, gives as the frequencies of
/// `words`.
std::optional<Member> counts_beside(const Document& document, std::size_t object, std::size_t words,
                                    const Source& source) {
  const std::string& column = source.format.frequency_column;
  std::optional<Member> counts;
  if (column == "none") return counts;
  document.for_each_member(object, [&](std::string_view key, std::size_t value) {
    if (value == words || !document.is_container(value)) return;
    if (column.empty() ? classify_heading(key) != Heading::frequency : !names_heading(column, key))
      return;
    if (!counts || (says_only_frequency(key) && !says_only_frequency(counts->key)))
      counts = {key, value};
  });
  return counts;
}

/// The members of an object that hold the words; none if its keys or its own values are the words.
Members inner_members(const Document& document, std::size_t object, const std::string& column,
                      const Source& source) {
  Members named;
  Members members;
  std::size_t keys = 0;
  document.for_each_member(object, [&](std::string_view key, std::size_t value) {
    ++keys;
    if (!document.is_container(value)) return;
    if (names_heading(column, key)) named.push_back({key, value});
    if (may_hold_words(document, value)) members.push_back({key, value});
  });
  if (!named.empty() || members.empty() || (column == "key" && object != 0)) return named;
  if (column == "all") return members;
  if (keys <= most_fields) {
    named = those(members, [](auto key) { return classify_heading(key) == Heading::word; });
    if (named.size() == 1) {
      warn_of_others(document, members, named.front(), source);
      return named;
    }
    if (members.size() == 1) return members;
  }
  if (object != 0 && are_records(document, members)) return {};
  if (std::all_of(members.begin(), members.end(), names_a_group)) return members;
  if (keys > most_fields &&
      (2 * members.size() < keys || document.kind(members[0].value) == Kind::object)) {
    return {};
  }
  named =
      those(members, [](auto key) { return key != "meta" && key != "metadata" && key != "info"; });
  if (named.size() != 1) refuse(members, source);
  return named;
}

/// The arrays in a list of groups, such as [{"length": 3, "words": [...]}, ...].
Members grouped_members(const Document& document, std::size_t array, const std::string& column) {
  Members members;
  document.for_each_item(array, [&](std::size_t item) {
    if (document.kind(item) != Kind::object) return;
    document.for_each_member(item, [&](std::string_view key, std::size_t value) {
      if (document.kind(value) == Kind::array &&
          names_heading(column.empty() ? "words" : column, key)) {
        members.push_back({key, value});
      }
    });
  });
  return members;
}

/// Whether an array only wraps one collection, as the document does, and as set([...]) does.
bool is_wrapper(const Document& document, std::size_t array) {
  const std::size_t first = array + 1;
  if (first == document.nodes[array].end ||
      document.nodes[first].end != document.nodes[array].end) {
    return false;
  }
  if (array == 0 || document.kind(first) != Kind::array) return array == 0;
  bool has_number = false;  // Then it is a row, as in [["cat", 5]].
  document.for_each_item(
      first, [&](std::size_t item) { has_number |= document.kind(item) == Kind::bare; });
  return !has_number;
}

}  // namespace

Collections find_collections(const Document& document, const Source& source) {
  Collections found;
  for (std::size_t value = 0;;) {
    const bool is_array = document.kind(value) == Kind::array;
    if (is_array && is_wrapper(document, value)) {
      ++value;
      continue;
    }
    const std::string column = found.used_column ? "" : source.format.column;
    const Members members = is_array ? grouped_members(document, value, column)
                                     : inner_members(document, value, column, source);
    if (members.empty()) {
      if (value == 0 && !is_array)
        source.fail("no array of words was found",
                    "Save the words one a line, or choose another --layout");
      found.values = {value};
      return found;
    }
    found.used_column |= names_heading(column, members.front().key);
    if (members.size() > 1) {
      for (const Member& member : members) found.values.push_back(member.value);
      return found;
    }
    found.path += (found.path.empty() ? "" : ", ") + quote(members.front().key);
    found.counts =
        is_array ? std::nullopt : counts_beside(document, value, members.front().value, source);
    value = members.front().value;
  }
}

}  // namespace ladder::lists
