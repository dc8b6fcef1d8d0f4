// Reads and writes the files named by --schedule and --pairs.

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <filesystem>

#include <ladder/table_reader.hpp>

#include "common/os/atomic_file.hpp"
#include "query/cli/command.hpp"
#include "query/puzzles/schedule_reader.hpp"
#include "query/questions/text/puzzles.hpp"

namespace ladder::cli {
namespace {

/// Empty if there is no such file.
std::string bytes_of(const std::string& path) {
  std::error_code ignored;
  const bool is_missing =
      std::filesystem::status(path, ignored).type() == std::filesystem::file_type::not_found;
  return is_missing ? "" : read_list_bytes(File::open(path));
}

OwnPair named_pair(const TableRow& header, const TableRow& row, const std::string& where) {
  const auto cell = [&](std::initializer_list<std::string_view> headings) {
    return std::string{row[header.find(headings).value_or(SIZE_MAX)]};
  };
  std::vector<std::string> words{cell({"ladder", "solution"})};
  if (words[0].empty()) words = {cell({"from", "start"}), cell({"to", "end", "goal", "target"})};
  return own_pair(words, where, cell({"date", "day"}));
}

bool is_header(const TableRow& row) {
  return (row.find({"from", "start"}) && row.find({"to", "end", "goal", "target"})) ||
         (row.find({"ladder", "solution"}) && (row.find({"date", "day"}) || row.cells.size() == 1));
}

class CommandScheduleFiles final : public ScheduleFiles {
 public:
  explicit CommandScheduleFiles(Query& query) : query_{query} {}

  std::vector<OwnPair> read_pairs(std::string_view path) override {
    TableReader rows{std::string{path}, std::string{query_.given[option::encoding]}};
    const std::optional<TableRow> header = rows.take_header(is_header);
    std::vector<OwnPair> pairs;
    while (const TableRow* const row = rows.next()) {
      pairs.push_back(header ? named_pair(*header, *row, rows.where(*row))
                             : own_pair(row->cells, rows.where(*row)));
    }
    if (pairs.empty()) refuse(rows.name() + " has no pairs. Put two words on each line.");
    return pairs;
  }

  std::vector<Puzzle> read_days(const std::string& path, bool will_add) override {
    path_ = path;
    if (will_add) lock();
    bytes_ = bytes_of(path);
    return read_schedule(query_.index, bytes_, name_of(path), &line_ends_);
  }

  void add_days(std::span<const Puzzle> days) override {
    std::map<std::size_t, std::string, std::greater<>> additions;  // By offset, the last first.
    const std::size_t start = bytes_.starts_with(utf8_bom) ? utf8_bom.size() : 0;
    std::size_t offset = line_ends_.empty() ? bytes_.size() : start;
    for (const Puzzle& day : days) {
      const auto before = line_ends_.find(*day.date - std::chrono::days{1});
      if (before != line_ends_.end()) offset = before->second;
      append_puzzle(additions[offset], query_.index, day, Format::json);
    }
    std::string text = bytes_;
    for (const auto& [at, lines] : additions) {
      const bool needs_line_end = at == bytes_.size() && at > start && !bytes_.ends_with('\n');
      text.insert(at, needs_line_end ? '\n' + lines : lines);
    }

    AtomicFile::clean_up_on_interrupt();
    AtomicFile file{path_};
    file.write(text);
    if (bytes_of(path_) != bytes_) {
      refuse(name_of(path_) + " changed during this run, so nothing was written. Run it again.");
    }
    stop_if_overwritten();
    file.commit();
  }

 private:
  /// Locks the folder, since the file may not exist yet, and is replaced by each writer. Where a
  /// folder cannot be locked, as on NFS, add_days refuses the second writer.
  void lock() {
    std::error_code ignored;
    const auto folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path_), ignored).parent_path();
    lock_ = File{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), {}};
    if (::flock(lock_.descriptor(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
    query_.note("waiting for another run that writes a schedule in " + name_of(folder) + ".");
    ::flock(lock_.descriptor(), LOCK_EX);
  }

  Query& query_;
  File lock_{-1, {}};
  std::string path_;
  std::string bytes_;                      // As read_days found them.
  std::map<Date, std::size_t> line_ends_;  // Offsets in bytes_.
};

}  // namespace

std::unique_ptr<ScheduleFiles> make_schedule_files(Query& query) {
  return std::make_unique<CommandScheduleFiles>(query);
}

}  // namespace ladder::cli
