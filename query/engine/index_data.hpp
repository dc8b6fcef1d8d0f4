#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>

#include "common/graph.hpp"
#include "common/layout.hpp"
#include "common/word_table.hpp"
#include "query/engine/component_map.hpp"
#include "query/engine/distance_tables.hpp"
#include "query/engine/mapped_archive.hpp"

namespace ladder {

/// What an Index is a handle to: the verified sections of a file. Unlike Index, it trusts the ids
/// that it is given.
///
/// A file with false contents and true checksums gets this far. Its ids are in range and its edges
/// stay inside their components, but they need not be sorted or symmetric, its ranks may be any
/// numbers, and its words may be any bytes. Code that reads it must end, and stay in bounds.
class IndexData {
 public:
  /// `owner` keeps `bytes` alive. `name` is for messages.
  IndexData(std::shared_ptr<const void> owner, std::span<const std::byte> bytes, std::string name);

  [[nodiscard]] const IndexInfo& info() const { return info_; }
  [[nodiscard]] const MappedArchive& file() const { return file_; }
  [[nodiscard]] const layout::Contents& contents() const { return contents_; }
  [[nodiscard]] const WordTable& words() const { return words_; }
  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const ComponentMap& components() const { return components_; }
  [[nodiscard]] const DistanceTables& tables() const { return tables_; }

  /// Each word's rank. Throws Error (needs_ranks), saying that `purpose` needs them, if it has none.
  [[nodiscard]] std::span<const std::uint32_t> ranks(std::string_view purpose) const;

 private:
  std::shared_ptr<const void> owner_;
  MappedArchive file_;
  layout::Contents contents_;
  WordTable words_;
  Graph graph_;
  ComponentMap components_;
  DistanceTables tables_;
  IndexInfo info_;
};

}  // namespace ladder
