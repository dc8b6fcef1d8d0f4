#include "query/index/distance_tables.hpp"

namespace ladder {
namespace {

/// One past the last word that has a row.
std::size_t end_of_rows(const ComponentMap& components) {
  std::size_t end = 0;
  for (const ComponentMap::Run& run : components.runs()) {
    if (run.start.has_table()) end = run[run.components].first;
  }
  return end;
}

}  // namespace

RowChecks::RowChecks(const ComponentMap& components, const MappedArchive& file)
    : file_{file}, checked_(end_of_rows(components) / 64 + 1) {}

void RowChecks::check(std::span<const std::uint64_t> row, WordId word) const {
  file_.expect(layout::row_checksum(row) == row.back(), "a row of its tables fails its checksum");
  checked_[word / 64].fetch_or(std::uint64_t{1} << (word % 64), std::memory_order_relaxed);
}

}  // namespace ladder
