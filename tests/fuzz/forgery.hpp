#pragma once

// An index taken apart into its sections, and put together again with true checksums.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "common/format/hash.hpp"
#include "common/format/label_layout.hpp"
#include "common/format/layout.hpp"
#include "common/format/table_layout.hpp"

namespace ladder::fuzz {

using Bytes = std::vector<std::byte>;

struct Part {
  std::uint64_t tag;
  Bytes bytes;
};

inline Bytes& section_of(std::vector<Part>& parts, std::string_view tag) {
  return std::ranges::find(parts, layout::spelled<std::uint64_t>(tag), &Part::tag)->bytes;
}

/// Bytes that do not fill an item are dropped.
template <class Item>
std::vector<Item> items_of(std::span<const std::byte> bytes) {
  std::vector<Item> items(bytes.size() / sizeof(Item));
  if (!items.empty()) std::memcpy(items.data(), bytes.data(), items.size() * sizeof(Item));
  return items;
}

/// The sections that the directory leads to; none if there is no header.
inline std::vector<Part> take_apart(std::span<const std::byte> file) {
  std::vector<Part> parts;
  if (file.size() < sizeof(layout::Header)) return parts;
  const auto header = items_of<layout::Header>(file.first(sizeof(layout::Header))).front();
  for (const layout::Entry& entry : items_of<layout::Entry>(file.subspan(sizeof header))) {
    if (parts.size() == header.section_count || parts.size() == 32) break;
    if (entry.offset > file.size() || entry.bytes > file.size() - entry.offset) break;
    const auto bytes = file.subspan(entry.offset, entry.bytes);
    parts.push_back({entry.tag, {bytes.begin(), bytes.end()}});
  }
  return parts;
}

/// Repairs the checksum of each row that `runs` say there is.
inline void repair_rows(Bytes& tables, const std::vector<layout::Run>& runs) {
  std::vector<std::uint64_t> cells = items_of<std::uint64_t>(tables);
  std::span<std::uint64_t> rest = cells;
  for (const layout::Run& run : runs) {
    const std::uint64_t width = layout::row_cells(run.component_size);
    std::uint64_t rows =
        run.has_tables == 0 ? 0 : std::uint64_t{run.component_size} * run.components;
    for (; rows > 0 && width <= rest.size(); --rows, rest = rest.subspan(width)) {
      rest[width - 1] = layout::row_checksum(rest.first(width));
    }
  }
  if (!cells.empty()) std::memcpy(tables.data(), cells.data(), cells.size() * sizeof cells[0]);
}

/// Repairs the checksums of the nodes and rows of the next hops, if one component has them.
inline void repair_hops(Bytes& hops, const std::vector<layout::HopSize>& sizes) {
  if (sizes.size() != 1 || hops.size() < 8) return;
  std::vector<std::uint64_t> cells = items_of<std::uint64_t>(hops);
  std::span<std::uint64_t> rest = cells;
  for (std::uint64_t width = layout::hop_node_cells(sizes[0].nodes); width <= rest.size();
       width = layout::hop_row_cells(sizes[0].nodes)) {
    rest[width - 1] = layout::row_checksum(rest.first(width));
    rest = rest.subspan(width);
  }
  std::memcpy(hops.data(), cells.data(), cells.size() * sizeof cells[0]);
}

/// Repairs the checksum of each label that `starts` say there is.
inline void repair_labels(Bytes& labels, const std::vector<std::uint32_t>& starts) {
  std::vector<std::uint32_t> cells = items_of<std::uint32_t>(labels);
  for (std::size_t word = 0; word + 1 < starts.size(); ++word) {
    if (starts[word] >= starts[word + 1] || starts[word + 1] > cells.size()) continue;
    const auto label = std::span{cells}.subspan(starts[word], starts[word + 1] - starts[word]);
    label.back() = layout::label_checksum(label);
  }
  if (!cells.empty()) std::memcpy(labels.data(), cells.data(), cells.size() * sizeof cells[0]);
}

inline Bytes put_together(const std::vector<Part>& parts) {
  Bytes file(layout::front_bytes(parts.size()));
  std::vector<layout::Entry> directory;
  std::vector<layout::Run> runs;
  std::vector<layout::HopSize> hop_sizes;
  std::vector<std::uint32_t> label_starts;
  for (const Part& part : parts) {
    const std::uint64_t tag = part.tag;
    Bytes bytes = part.bytes;
    if (tag == layout::spelled<std::uint64_t>("runs")) runs = items_of<layout::Run>(bytes);
    if (tag == layout::spelled<std::uint64_t>("tables")) repair_rows(bytes, runs);
    if (tag == layout::spelled<std::uint64_t>("hopsizes"))
      hop_sizes = items_of<layout::HopSize>(bytes);
    if (tag == layout::spelled<std::uint64_t>("hoptable")) repair_hops(bytes, hop_sizes);
    if (tag == layout::spelled<std::uint64_t>("lstarts"))
      label_starts = items_of<std::uint32_t>(bytes);
    if (tag == layout::spelled<std::uint64_t>("labels")) repair_labels(bytes, label_starts);
    directory.push_back({tag, file.size(), bytes.size(), checksum(bytes)});
    file.insert(file.end(), bytes.begin(), bytes.end());
    file.resize(layout::padded(file.size()));
  }
  const auto entries = std::as_bytes(std::span{directory});
  const layout::Header header{layout::magic, layout::format_version,
                              static_cast<std::uint32_t>(parts.size()), checksum(entries),
                              file.size()};
  std::memcpy(file.data(), &header, sizeof header);
  if (!entries.empty()) std::memcpy(file.data() + sizeof header, entries.data(), entries.size());
  return file;
}

}  // namespace ladder::fuzz
