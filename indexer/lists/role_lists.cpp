#include <ladder/word_roles.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <ladder/error.hpp>
#include <ladder/list_reader.hpp>

#include "common/text/lines.hpp"
#include "indexer/lists/rows.hpp"

namespace ladder {
namespace {

bool heads_definitions(const lists::TextRow& row) {
  static constexpr std::array headings{"clue", "definition", "description", "gloss", "meaning"};
  return std::ranges::find(headings, ascii_lower(row.cells[1])) != headings.end();
}

}  // namespace

WordRoles read_roles(const RoleFiles& files, std::vector<std::string>& warnings) {
  const auto read_role = [&](const std::filesystem::path& path) -> WordRoles::List {
    if (path.empty()) return std::nullopt;
    ListEntries list = ListReader::read_entries(path, {.format = {.encoding = files.encoding}});
    warnings.insert(warnings.end(), list.report.warnings.begin(), list.report.warnings.end());
    return std::move(list.entries);
  };
  WordRoles roles{read_role(files.familiar), read_role(files.answers), read_role(files.sensitive)};
  if (files.definitions.empty()) return roles;

  lists::TextRows read =
      lists::read_rows(files.definitions, lists::Split::word_and_rest, files.encoding);
  warnings.insert(warnings.end(), read.warnings.begin(), read.warnings.end());
  for (lists::TextRow& row : read.rows) {
    if (row.cells[1].empty() || (&row == read.rows.data() && heads_definitions(row))) continue;
    roles.definitions.emplace_back(std::move(row.cells[0]), std::move(row.cells[1]));
  }
  if (roles.definitions.empty()) {
    throw Error{ErrorCode::bad_list,
                read.name + " has no definitions. Put a word and its definition on each line."};
  }
  return roles;
}

}  // namespace ladder
