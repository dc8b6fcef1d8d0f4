#include <ladder/word_roles.hpp>

#include <utility>

#include <ladder/error.hpp>
#include <ladder/list_reader.hpp>
#include <ladder/table_reader.hpp>

#include "indexer/lists/text/shapes.hpp"

namespace ladder {
namespace {

using Definitions = decltype(RoleLists::definitions);

std::optional<std::size_t> definition_column(const TableRow& header) {
  return header.find({"clue", "definition", "description", "gloss", "meaning"});
}

std::optional<std::size_t> headword_column(const TableRow& header) {
  return header.find({"answer", "entry", "headword", "term", "word"});
}

[[noreturn]] void reject(const std::string& fact) {
  throw Error{
      ErrorCode::bad_list,
      fact + ". Put a word and its definition on each line, or in columns that a header names."};
}

/// A header says which columns count. Without one, a definition is the rest of its line.
Definitions read_definitions(TableReader rows) {
  const std::optional<TableRow> header = rows.take_header([](const TableRow& row) {
    return definition_column(row) && (headword_column(row) || definition_column(row) > 0) &&
           (row.cells.size() == 2 ? headword_column(row) || !has_any(row.text, " ")
                                  : has_any(row.text, "\t,;|"));
  });
  const std::size_t word = header ? headword_column(*header).value_or(0) : 0;
  const std::size_t meaning = header ? *definition_column(*header) : 1;
  const bool names_columns = header && (header->cells.size() > 2 || meaning == 0);
  Definitions definitions;
  std::size_t wide_rows = 0;
  while (const TableRow* const row = rows.next()) {
    const std::string_view line = trim(row->text);
    if (definitions.empty() && has_at(line, 0, "[{")) reject(rows.where(*row) + " looks like JSON");
    const bool in_columns = rows.delimiter() != ' ' && row->cells.size() > 1;
    // Typed text has a space after its commas, and a spreadsheet's columns do not.
    const bool has_more = in_columns && !(*row)[2].empty() && !names_columns;
    if (has_more && !header && line.find(std::string{rows.delimiter(), ' '}) == nowhere)
      ++wide_rows;
    std::pair entry{(*row)[word], (*row)[meaning]};
    if (!in_columns || has_more) {
      const Match dashed = lists::split_at_dash(line);
      entry = dashed ? std::pair{dashed[1], dashed[2]} : lists::split_entry(line);
    }
    if (!entry.second.empty()) definitions.emplace_back(entry);
  }
  if (2 * wide_rows > definitions.size() + 1) reject(rows.name() + " has several columns");
  if (definitions.empty()) reject(rows.name() + " has no definitions");
  return definitions;
}

}  // namespace

RoleLists read_roles(const RoleFiles& files, std::vector<std::string>& warnings) {
  const auto read_role = [&](const std::filesystem::path& path) -> RoleLists::List {
    if (path.empty()) return std::nullopt;
    ListEntries list = ListReader::read_entries(path, {.format = {.encoding = files.encoding}});
    warnings.insert(warnings.end(), list.report.warnings.begin(), list.report.warnings.end());
    if (list.report.layout.find("with words in") != nowhere)
      warnings.push_back(list.report.name +
                         ": every word in it gets the role, whatever its other " +
                         "columns say. Keep only the rows that should.");
    return std::move(list.entries);
  };
  RoleLists roles{read_role(files.familiar), read_role(files.answers), read_role(files.sensitive)};
  if (!files.definitions.empty())
    roles.definitions = read_definitions(TableReader{files.definitions, files.encoding});
  return roles;
}

}  // namespace ladder
