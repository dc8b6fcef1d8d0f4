#include <ladder/word_roles.hpp>

#include <utility>

#include <ladder/error.hpp>
#include <ladder/list_reader.hpp>
#include <ladder/table_reader.hpp>

#include "common/words/spelling.hpp"
#include "indexer/lists/shapes.hpp"

namespace ladder {
namespace {

using Definitions = decltype(RoleLists::definitions);
using Headings = std::initializer_list<std::string_view>;

const Headings meanings{"clue", "definition", "description", "gloss", "hint", "meaning"};
const Headings headwords{"answer", "entry", "headword", "term", "word"};

[[noreturn]] void reject(const std::string& fact) {
  throw Error{ErrorCode::bad_list, fact + ". Put a word and its definition on each line, or in " +
                                       "columns that a header names."};
}

bool is_header(const TableRow& row, const TableReader& rows) {
  static const Regex other_heading{R"((?i)\A(?:pos|part.of.speech|count|freq\w*|rank|length)\z)"};
  if (row.cells.size() == 2 && row.find(headwords) == 0 && other_heading(row[1]))
    reject(rows.where(row) + " names no column of definitions");
  if (!row.find(meanings) || !(row.find(headwords) || row.find(meanings) > 0)) return false;
  if (row.cells.size() == 2) return row.find(headwords) || !has_any(row.text, " ");
  return has_any(row.text, "\t,;|");
}

/// A header says which columns to read. Without one, a definition is the rest of its line.
Definitions read_definitions(TableReader rows) {
  const auto header = rows.take_header([&](auto& row) { return is_header(row, rows); });
  const std::size_t word = header ? header->find(headwords).value_or(0) : 0;
  const std::size_t meaning = header ? *header->find(meanings) : 1;
  const bool names_columns = header && (header->cells.size() > 2 || meaning == 0);
  Definitions definitions;
  std::size_t wide = 0;
  std::uint64_t title_end = 0;  // The title's last line, until a definition is found.
  while (const TableRow* const row = rows.next()) {
    const std::string_view line = trim(row->text);
    if (definitions.empty() && has_at(line, 0, "[{")) reject(rows.where(*row) + " looks like JSON");
    const bool in_columns = rows.delimiter() != ' ' && row->cells.size() > 1;
    // Typed text has a space after its commas, and a spreadsheet's columns do not.
    const bool has_more = in_columns && !(*row)[2].empty() && !names_columns;
    wide += int{has_more && line.find(std::string{rows.delimiter(), ' '}) == nowhere};
    const Match dashed = lists::split_at_dash(line);
    std::pair entry = dashed ? std::pair{dashed[1], dashed[2]} : lists::split_entry(line);
    if (in_columns && !has_more) entry = {(*row)[word], (*row)[meaning]};
    // A title has no separator and a blank line below it, and has a capital or is above a table.
    const bool is_title = !in_columns && !dashed && (definitions.empty() || title_end > 0) &&
                          (has_capital(entry.first) || rows.delimiter() != ' ');
    if (!is_title && title_end > 0 && row->line > title_end + 1) definitions.clear();
    title_end = is_title && row->line < 9 ? row->line : 0;
    if (!entry.second.empty()) definitions.emplace_back(entry);
  }
  if (!header && 2 * wide > definitions.size() + 1) reject(rows.name() + " has several columns");
  if (definitions.empty()) reject(rows.name() + " has no definitions");
  return definitions;
}

}  // namespace

RoleLists read_roles(const RoleFiles& files, std::vector<std::string>& warnings) {
  const auto read = [&](const auto& path, ListReport::Role role) -> RoleLists::List {
    if (path.empty()) return std::nullopt;
    ListEntries list = ListReader::read_entries(path, {{}, {files.encoding}}, false, role);
    warnings.insert(warnings.end(), list.report.warnings.begin(), list.report.warnings.end());
    return std::move(list.entries);
  };
  using enum ListReport::Role;
  RoleLists roles{read(files.familiar, only), read(files.answers, only),
                  read(files.sensitive, exclude)};
  if (!files.definitions.empty())
    roles.definitions = read_definitions(TableReader{files.definitions, files.encoding});
  return roles;
}

}  // namespace ladder
