#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <ladder/indexer.hpp>

#include "common/format/layout.hpp"

namespace ladder {

/// The sections of roles and definitions. Each is empty unless its list was given.
class RoleSections {
 public:
  /// `positions` has each id's position in `words`. Throws Error (bad_list) for a definition that
  /// is not UTF-8.
  RoleSections(const WordList& words, std::span<const std::uint32_t> positions,
               const RoleLists& roles);

  /// Points `contents` at this object's arrays.
  void add_to(layout::Contents& contents) const;

  [[nodiscard]] RoleCounts counts() const;

 private:
  std::uint32_t lists_ = 0;
  std::vector<std::uint8_t> roles_;
  std::vector<std::uint32_t> definition_starts_;
  std::string definitions_;
};

}  // namespace ladder
