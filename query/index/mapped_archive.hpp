#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/format/layout.hpp"

namespace ladder {

/// Which sections, or which rows of one, have been checked. Checking each at its first use means
/// that opening an index reads none of them. Thread-safe.
class CheckedParts {
 public:
  explicit CheckedParts(std::size_t parts = 0) : bits_(parts / 64 + 1) {}

  /// Calls `check`, which throws if the nth part is damaged, unless that has passed already.
  void check_once(std::size_t nth, auto check) const {
    // Relaxed ordering is enough, since the parts never change.
    if (((bits_[nth / 64].load(std::memory_order_relaxed) >> (nth % 64)) & 1U) != 0) return;
    check();
    bits_[nth / 64].fetch_or(std::uint64_t{1} << (nth % 64), std::memory_order_relaxed);
  }

 private:
  mutable std::vector<std::atomic<std::uint64_t>> bits_;
};

/// A loading archive for layout::Contents that copies nothing: it points each section at the bytes
/// of the file, and verifies its checksum at open or at first use. Thread-safe.
class MappedArchive {
 public:
  /// Checks the header and the directory. `bytes` are aligned to 8; `name` is for messages.
  MappedArchive(std::span<const std::byte> bytes, std::string name);

  /// Throws Error unless `bytes` begin as an index that this release reads. Returns its header.
  static layout::Header read_header(std::span<const std::byte> bytes, const std::string& name);

  template <class Item>
  const MappedArchive& operator&(layout::Section<Item>& section) const {
    const layout::Entry* const entry = find(section.tag, section.presence);
    if (entry == nullptr) return *this;
    if (section.checked == layout::Checked::at_open) check_once(*entry);
    expect(entry->bytes % sizeof(Item) == 0, "a section ends in the middle of an item");
    section.items = {reinterpret_cast<const Item*>(bytes_.data() + entry->offset),
                     static_cast<std::size_t>(entry->bytes / sizeof(Item))};
    return *this;
  }

  /// The items of a section that is checked at its first use. Throws Error (damaged_index).
  template <class Item>
  [[nodiscard]] std::span<const Item> use(const layout::Section<Item>& section) const {
    if (const layout::Entry* const entry = find(section.tag, section.presence)) check_once(*entry);
    return section.items;
  }

  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Verifies every checksum, including those of the tables and of unknown sections.
  void check_every_section() const;

  /// Throws Error (damaged_index), giving `fact` as the evidence.
  [[noreturn]] void reject(std::string_view fact) const;

  void expect(bool condition, std::string_view otherwise) const {
    if (!condition) reject(otherwise);
  }

 private:
  [[nodiscard]] const layout::Entry* find(std::string_view tag, layout::Presence presence) const;
  void check_once(const layout::Entry& entry) const {
    checked_.check_once(&entry - directory_.data(), [&] { check(entry); });
  }
  void check(const layout::Entry& entry) const;
  void check_padding(std::size_t from) const;

  std::span<const std::byte> bytes_;
  std::string name_;
  std::span<const layout::Entry> directory_;
  CheckedParts checked_;
};

}  // namespace ladder
