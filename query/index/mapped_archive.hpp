#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "common/format/layout.hpp"

namespace ladder {

/// A loading archive for layout::Contents that copies nothing: it points each section at the bytes
/// of the file. Whatever it hands out, it has checked against the file's checksums, except for the
/// tables, whose rows have their own.
class MappedArchive {
 public:
  /// Checks the header and the directory. `bytes` are aligned to 8; `name` is for messages.
  MappedArchive(std::span<const std::byte> bytes, std::string name);

  /// Throws Error unless `bytes` begin as an index that this release reads. Returns its header.
  static layout::Header read_header(std::span<const std::byte> bytes, const std::string& name);

  template <class Item>
  const MappedArchive& operator&(layout::Section<Item>& section) const {
    const std::span<const std::byte> found = load(section.tag);
    expect(found.size() % sizeof(Item) == 0, "a section ends in the middle of an item");
    section.items = {reinterpret_cast<const Item*>(found.data()), found.size() / sizeof(Item)};
    return *this;
  }

  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Checks every section: the tables, and those that only later releases know, too.
  void check_every_section() const;

  /// Throws Error (damaged_index), giving `fact` as the evidence.
  [[noreturn]] void reject(std::string_view fact) const;

  void expect(bool condition, std::string_view otherwise) const {
    if (!condition) reject(otherwise);
  }

 private:
  [[nodiscard]] std::span<const std::byte> load(std::string_view tag) const;
  void check(const layout::Entry& entry) const;
  void check_padding(std::size_t from) const;

  std::span<const std::byte> bytes_;
  std::string name_;
  std::span<const layout::Entry> directory_;
};

}  // namespace ladder
