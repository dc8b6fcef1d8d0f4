#include <ladder/word_roles.hpp>

#include <algorithm>
#include <span>
#include <utility>

#include <ladder/error.hpp>
#include <ladder/list_reader.hpp>

#include "indexer/annotations/rows.hpp"

namespace ladder {
namespace {

using Definitions = decltype(RoleLists::definitions);

/// A header says which columns count. Without one, a definition is the rest of its line.
Definitions definitions_in(const lists::TextRows& read, std::vector<std::string>& warnings) {
  const std::vector<lists::TextRow>& rows = read.rows;
  Definitions definitions;
  if (rows.empty()) return definitions;
  const auto meaning =
      lists::column_named(rows[0], {"clue", "definition", "description", "gloss", "meaning"});
  const auto word = lists::column_named(rows[0], {"answer", "entry", "headword", "term", "word"});
  const bool has_header = meaning && (word || *meaning > 0);
  const auto has_more_cells = [](const lists::TextRow& row) {
    return row.columns.size() > 2 && !row.columns[2].empty();
  };
  if (!has_header && rows.size() > 1 && std::ranges::all_of(rows, has_more_cells)) {
    warnings.push_back(read.name +
                       ": all the columns after the first are taken for the definition. To choose "
                       "one, add a header that names \"word\" and \"definition\".");
  }
  for (const lists::TextRow& row : std::span{rows}.subspan(has_header ? 1 : 0)) {
    std::vector<std::string> cells = row.columns;
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (has_header && (rows[0].columns.size() > 2 || *meaning == 0)) {
      cells.resize(rows[0].columns.size() + 2);
      cells = {cells[word.value_or(0)], cells[*meaning]};
    } else if (cells.size() != 2 || row.columns.size() == 2) {
      cells = row.cells;
    }
    if (!cells[1].empty()) definitions.emplace_back(std::move(cells[0]), std::move(cells[1]));
  }
  return definitions;
}

}  // namespace

RoleLists read_roles(const RoleFiles& files, std::vector<std::string>& warnings) {
  const auto read_role = [&](const std::filesystem::path& path) -> RoleLists::List {
    if (path.empty()) return std::nullopt;
    ListEntries list = ListReader::read_entries(path, {.format = {.encoding = files.encoding}});
    warnings.insert(warnings.end(), list.report.warnings.begin(), list.report.warnings.end());
    if (list.report.layout.find("with words in") != std::string::npos) {
      warnings.push_back(list.report.name +
                         ": every word in it gets the role, whatever its other columns say. Keep "
                         "only the rows that should.");
    }
    return std::move(list.entries);
  };
  RoleLists roles{read_role(files.familiar), read_role(files.answers), read_role(files.sensitive)};
  if (files.definitions.empty()) return roles;

  const lists::TextRows read =
      lists::read_rows(files.definitions, lists::Split::word_and_rest, files.encoding);
  warnings.insert(warnings.end(), read.warnings.begin(), read.warnings.end());
  if (!read.rows.empty() && read.rows[0].cells[0].find_first_of("[{") == 0) {
    throw Error{ErrorCode::bad_list,
                read.name + " looks like JSON. Put a word and its definition on each line."};
  }
  roles.definitions = definitions_in(read, warnings);
  if (roles.definitions.empty()) {
    throw Error{ErrorCode::bad_list,
                read.name + " has no definitions. Put a word and its definition on each line."};
  }
  return roles;
}

}  // namespace ladder
