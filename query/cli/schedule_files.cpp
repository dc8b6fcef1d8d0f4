// The files of --schedule and --pairs.

#include <filesystem>

#include <rapidjson/document.h>

#include "common/os/atomic_file.hpp"
#include "common/text/decode.hpp"
#include "indexer/annotations/rows.hpp"
#include "query/cli/command_query.hpp"
#include "query/questions/text/lines.hpp"
#include "query/questions/text/puzzles.hpp"

namespace ladder::cli {
namespace {

/// Nothing unless the line has a date and a ladder, and fields that agree with the ladder.
std::optional<Puzzle> read_day(std::string_view line) {
  rapidjson::Document json;
  json.Parse<rapidjson::kParseIterativeFlag>(line.data(), line.size());
  if (json.HasParseError() || !json.IsObject()) return std::nullopt;
  const rapidjson::Value absent;
  const auto field = [&](const char* name) -> const rapidjson::Value& {
    return json.HasMember(name) ? json[name] : absent;
  };
  const auto text = [](const rapidjson::Value& value) {
    return value.IsString() ? std::string{value.GetString(), value.GetStringLength()} : "";
  };
  Puzzle puzzle;
  if (!field("ladder").IsArray()) return std::nullopt;
  for (const rapidjson::Value& word : field("ladder").GetArray()) {
    if (puzzle.ladder.emplace_back(text(word)).empty()) return std::nullopt;
  }
  const std::string date = text(field("date"));
  if (puzzle.ladder.size() < 2 || date.empty() || date == "today") return std::nullopt;
  puzzle.date = parse_date(date);

  const auto agrees = [&](const char* name, const std::string& word) {
    return field(name).IsNull() || text(field(name)) == word;
  };
  const rapidjson::Value& steps = field("steps");
  const bool is_whole =
      agrees("from", puzzle.ladder.front()) && agrees("to", puzzle.ladder.back()) &&
      (steps.IsNull() || (steps.IsUint() && steps.GetUint() == puzzle.ladder.size() - 1));
  return is_whole ? std::optional{puzzle} : std::nullopt;
}

/// The columns of the start, the goal and any date; none unless `row` is a header.
std::vector<std::size_t> columns_of_pairs(const lists::TextRow& row) {
  const auto from = lists::column_named(row, {"from", "start"});
  const auto to = lists::column_named(row, {"to", "end", "goal", "target"});
  const auto date = lists::column_named(row, {"date", "day"});
  if (!from || !to) return {};
  return date ? std::vector{*from, *to, *date} : std::vector{*from, *to};
}

class CommandScheduleFiles final : public ScheduleFiles {
 public:
  explicit CommandScheduleFiles(Query& query) : query_{query} {}

  std::vector<OwnPair> read_pairs(const std::string& path) override;
  std::vector<Puzzle> read_schedule(const std::string& path) override;
  void extend_schedule_file(const std::string& path, std::string_view lines) override;

 private:
  Query& query_;
  std::string schedule_bytes_;  // As read_schedule found them.
};

}  // namespace

std::unique_ptr<ScheduleFiles> make_schedule_files(Query& query) {
  return std::make_unique<CommandScheduleFiles>(query);
}

std::vector<Puzzle> CommandScheduleFiles::read_schedule(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::status(path, ignored).type() == std::filesystem::file_type::not_found) {
    return {};
  }
  const File file = File::open(path);
  schedule_bytes_ = read_list_bytes(file);
  std::string_view text = schedule_bytes_;
  if (constexpr std::string_view mark = "\uFEFF"; text.starts_with(mark)) {
    text.remove_prefix(mark.size());
  }
  std::vector<Puzzle> days;
  std::size_t number = 0;
  for (const std::string_view line : parted(text, '\n')) {
    ++number;
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) continue;
    try {
      std::optional<Puzzle> day = read_day(line);
      if (!day) {
        refuse(
            "this is not a day of a schedule: one object of JSON, in UTF-8, with a \"date\", and "
            "a \"ladder\" that agrees with \"from\", \"to\" and \"steps\". Mend it, or name "
            "another file.");
      }
      for (const std::string& word : day->ladder) static_cast<void>(query_.index.find(word));
      days.push_back(std::move(*day));
    } catch (const Error& error) {
      refuse(file.name() + ", line " + std::to_string(number) + ": " + error.what());
    }
  }
  return days;
}

void CommandScheduleFiles::extend_schedule_file(const std::string& path, std::string_view lines) {
  AtomicFile::clean_up_on_interrupt();
  AtomicFile file{path};
  file.write(schedule_bytes_);
  if (!schedule_bytes_.empty() && !schedule_bytes_.ends_with('\n')) file.write("\n");
  file.write(lines);
  file.commit();
}

std::vector<OwnPair> CommandScheduleFiles::read_pairs(const std::string& path) {
  const lists::TextRows read =
      lists::read_rows(path, lists::Split::cells, std::string{query_.given[option::encoding]});
  for (const std::string& warning : read.warnings) query_.warn(warning);
  std::vector<OwnPair> pairs;
  std::vector<std::size_t> columns;
  for (const lists::TextRow& row : read.rows) {
    if (&row == read.rows.data()) {
      columns = columns_of_pairs(row);
      if (!columns.empty()) continue;
    }
    std::vector<std::string> cells = columns.empty() ? row.cells : std::vector<std::string>{};
    for (const std::size_t column : columns) {
      if (column < row.cells.size()) cells.push_back(row.cells[column]);
    }
    pairs.push_back(own_pair(cells, read.name + ", line " + std::to_string(row.line)));
  }
  if (pairs.empty()) refuse(read.name + " has no pairs. Put two words on each line.");
  return pairs;
}

}  // namespace ladder::cli
