#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <ladder/index.hpp>

#include "common/format/layout.hpp"
#include "common/format/word_table.hpp"
#include "common/graph/graph.hpp"
#include "common/os/mapped_file.hpp"
#include "common/words/lettering.hpp"
#include "query/index/component_map.hpp"
#include "query/index/gap_tables.hpp"
#include "query/index/labels.hpp"
#include "query/index/mapped_archive.hpp"
#include "query/index/tables.hpp"

namespace ladder {

class NearWords;
class SoundTable;

/// A normalized word that need not be in the dictionary. An unlisted one has the id no_word.
struct AnyWord {
  std::string_view text;
  WordId id = no_word;

  [[nodiscard]] bool listed() const { return id != no_word; }
};

/// Gives the library access to the data behind an Index.
struct Internals {
  static const IndexData& data(const Index& index) { return *index.data_; }
};

/// The data behind an Index: the verified sections of a file. Unlike Index, it trusts the ids
/// that it is given.
///
/// A forged file, with wrong contents but valid checksums, can be opened. Its ids are in range and
/// its edges stay inside their components, but they need not be sorted or symmetric, its ranks may
/// be any numbers, and its words may be any bytes. Code that reads it must terminate, and stay in
/// bounds.
class IndexData {
 public:
  /// This many bytes after the text, and after the edges, may be read: they are in the file.
  static constexpr std::size_t slack = 64;

  /// `name` is for messages.
  IndexData(SharedBytes bytes, std::string name);

  [[nodiscard]] const IndexInfo& info() const { return info_; }
  [[nodiscard]] const MappedArchive& file() const { return file_; }
  [[nodiscard]] const layout::Contents& contents() const { return contents_; }
  [[nodiscard]] const WordTable& words() const { return words_; }
  [[nodiscard]] const Lettering& lettering() const { return lettering_; }
  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const ComponentMap& components() const { return components_; }
  [[nodiscard]] const Tables& tables() const { return tables_; }
  [[nodiscard]] const Labels& labels() const { return labels_; }
  [[nodiscard]] const GapTables& gaps() const { return gaps_; }

  [[nodiscard]] bool file_changed() const { return bytes_.changed && bytes_.changed(); }

  /// Each letter that some word has.
  [[nodiscard]] Letters alphabet() const;

  /// Finds words by their forms (see Lettering). On an index of sounds, homophones share one, and
  /// the first call takes a pass over the words.
  [[nodiscard]] const WordTable& forms() const;

  /// The first call takes a pass over the words. Throws Error (cancelled).
  [[nodiscard]] const NearWords& near_words() const;

  /// The id of a word as somebody typed it, or no_word. `normalized` is guaranteed to hold its
  /// normal form only for no_word. Throws Error (invalid_word).
  [[nodiscard]] WordId find(std::string_view text, std::string& normalized) const {
    const WordId id = words_.find(text);  // Most words come spelled as the dictionary has them.
    return id != no_word ? id : normalize_and_find(text, normalized);
  }

  /// Sorts ids, from any components, by their words.
  void sort_alphabetically(std::span<WordId> ids) const;

  /// Each word's rank; empty if the index has none. Throws Error (damaged_index).
  [[nodiscard]] std::span<const std::uint32_t> ranks() const {
    checked_ranks_.check_once(0, [this] { static_cast<void>(file_.use(contents_.ranks)); });
    return contents_.ranks.items;
  }

  /// The same, but throws Error (needs_ranks), saying that `purpose` needs them, if there are none.
  [[nodiscard]] std::span<const std::uint32_t> ranks(std::string_view purpose) const;

  /// Each word's layout::Role bits; empty if the index has no roles. Call it outside of loops: it
  /// looks up the section. Throws Error (damaged_index).
  [[nodiscard]] std::span<const std::uint8_t> roles() const { return file_.use(contents_.roles); }

 private:
  [[nodiscard]] const SoundTable& sounds() const;
  [[nodiscard]] WordId normalize_and_find(std::string_view text, std::string& normalized) const;

  SharedBytes bytes_;
  MappedArchive file_;
  layout::Contents contents_;
  WordTable words_;
  std::optional<WordTable> forms_;
  Graph graph_;
  ComponentMap components_;
  Tables tables_{contents_, components_, file_};
  Labels labels_{contents_.label_starts.items, contents_.labels.items, file_};
  CheckedParts checked_ranks_;  // Sorting by rank would otherwise search the directory each time.
  IndexInfo info_;
  Lettering lettering_;
  GapTables gaps_{words_, lettering_};

  mutable std::mutex making_tables_;
  mutable std::shared_ptr<const SoundTable> sounds_;
  mutable std::shared_ptr<const NearWords> near_words_;
};

}  // namespace ladder
