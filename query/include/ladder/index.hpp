#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/cancel.hpp>
#include <ladder/error.hpp>
#include <ladder/file_path.hpp>
#include <ladder/rules.hpp>

namespace ladder {

// The CMake target Ladder::query defines this macro as the path of the bundled index. A static
// initializer passes it to the library; using it in an inline function would violate the ODR.
namespace detail {
bool note_linked_index(const char* path) noexcept;
#ifdef LADDER_ENGLISH_INDEX
[[maybe_unused]] static const bool linked_index_noted = note_linked_index(LADDER_ENGLISH_INDEX);
#else
#define LADDER_ENGLISH_INDEX ""
#endif
}  // namespace detail

class IndexData;

struct IndexInfo {
  std::uint32_t format_version = 0;
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;
  std::uint64_t largest_component = 0;
  std::uint64_t table_bytes = 0;
  std::uint64_t table_words = 0;  ///< The words in components that have a table.
  std::uint64_t file_bytes = 0;
  Moves moves{};
  Spelling spelling{};
  bool has_ranks = false;
  bool has_frequencies = false;
  bool has_familiar = false;
  bool has_answers = false;
  bool has_sensitive = false;
  bool has_definitions = false;
  std::uint64_t label_bytes = 0;
  std::uint64_t label_words = 0;  ///< The words in components that have hub labels.
};

/// How games and puzzles may use a word. Each is false if the index has no list for that role.
struct Roles {
  bool familiar = false;   ///< Most players know it.
  bool answer = false;     ///< It may start or end a puzzle. A sensitive word never may.
  bool sensitive = false;  ///< A player may use it, but no puzzle or clue shows it.

  bool operator==(const Roles&) const = default;
};

/// A connected component of the graph. Its ids are consecutive, and in alphabetical order.
struct Component {
  WordId first = 0;
  std::uint32_t size = 0;

  [[nodiscard]] bool contains(WordId word) const { return word - first < size; }
  bool operator==(const Component&) const = default;
};

/// A dictionary and its graph: immutable, and safe to share between threads.
///
/// An Index is a handle: copies are cheap and share the data. The data, and the string_views and
/// spans that members return, stay valid as long as any copy exists. A Searcher holds a copy.
///
/// Opening validates the file, and throws Error: io, not_an_index, damaged_index or
/// unsupported_version. Ranks, tables, hub labels, roles and definitions are validated at first use
/// instead, so a later call that reads them may throw damaged_index.
///
/// A word given as text is normalized like the dictionary's words. Invalid UTF-8, white space, a
/// control character or too many letters throw Error (invalid_word). On an index of sounds, the
/// text may be phonemes between slashes: "/B L IH K/" or "/blɪk/". A WordId that is not below
/// size() throws Error (invalid_argument).
class Index {
 public:
  /// Reads the file into memory, so later changes to the file have no effect.
  static Index open(const FilePath& path);

  /// Another name for open().
  static Index open_copy(const FilePath& path) { return open(path); }

  /// Memory-maps the file, which is faster and shares its pages between processes. Replacing the
  /// file by a rename, as ladder-index does, is safe. Overwriting it in place, as cp does, may give
  /// wrong answers or kill the process with a signal: see file_changed().
  static Index open_mapped(const FilePath& path);

  /// open() of $LADDER_INDEX if that is set, and otherwise open_bundled("english").
  static Index open_default();

  /// $LADDER_INDEX if that is set, and otherwise bundled_path("english").
  static FilePath default_path();

  /// Memory-maps bundled_path(name). That is safe, since an install never overwrites it in place.
  static Index open_bundled(std::string_view name) { return open_mapped(bundled_path(name)); }

  /// The path of a bundled index: "english" or "games". Throws Error: invalid_argument for any
  /// other name, and io if it is not installed.
  static FilePath bundled_path(std::string_view name);

  /// Takes ownership of the bytes of an index file.
  static Index from_bytes(std::vector<std::byte> bytes);

  /// Borrows the bytes of an index file. They must stay valid and unchanged as long as any copy of
  /// the Index exists. Throws Error (invalid_argument) unless they are aligned to 8 bytes.
  static Index view_bytes(std::span<const std::byte> bytes);

  [[nodiscard]] const IndexInfo& info() const;

  /// Whether the index is memory-mapped and its file was overwritten after opening, in which case
  /// answers may have been wrong. It costs one system call, and is async-signal-safe.
  [[nodiscard]] bool file_changed() const noexcept;

  /// Checks every checksum, and that the words are sorted and each edge is a legal step. Throws
  /// Error (damaged_index).
  void verify() const;

  /// Writes a copy of the index, atomically. Throws Error (io, damaged_index).
  void save(const FilePath& path) const;

  /// The number of words.
  [[nodiscard]] std::uint32_t size() const;

  /// `text` as this index spells it, whether or not it is in the dictionary.
  [[nodiscard]] std::string normalize(std::string_view text) const;

  /// A word split into letters, such as Welsh ll, a, n. On an index of sounds these are its
  /// phonemes, and a spelling that is not in the dictionary has none.
  [[nodiscard]] std::vector<std::string> letters(std::string_view word) const;

  [[nodiscard]] bool contains(std::string_view word) const { return find(word).has_value(); }
  [[nodiscard]] std::optional<WordId> find(std::string_view word) const;
  [[nodiscard]] std::string_view word(WordId id) const;

  /// The dictionary words one step from `word`, alphabetically. `word` need not be one of them.
  [[nodiscard]] std::vector<std::string_view> neighbors(std::string_view word) const;

  /// The ids one step from `id`, in ascending order, which is alphabetical too.
  [[nodiscard]] std::span<const WordId> neighbor_ids(WordId id) const;

  /// 1 plus the number of more common words, so ties share a rank; nullopt if there are no ranks.
  [[nodiscard]] std::optional<std::uint32_t> rank(WordId id) const;

  /// The word's frequency, if the word list had one.
  [[nodiscard]] std::optional<double> frequency(WordId id) const;

  [[nodiscard]] Roles roles(WordId id) const;
  [[nodiscard]] std::optional<std::string_view> definition(WordId id) const;

  /// How many words have a rank of `top` or better. Ties may make that more than `top`.
  /// Throws Error (needs_ranks).
  [[nodiscard]] std::uint32_t count_top(std::uint32_t top) const;

  [[nodiscard]] Component component(WordId id) const;

  /// Every component, in the order of their ids: the largest first.
  [[nodiscard]] std::vector<Component> components() const;

  /// Every id, in the alphabetical order of the words. Each call sorts them.
  [[nodiscard]] std::vector<WordId> alphabetical_ids() const;

  // There is no move constructor, so a moved-from Index stays valid.
  Index(const Index&) = default;
  Index& operator=(const Index&) = default;
  ~Index() = default;

 private:
  friend struct Internals;

  explicit Index(std::shared_ptr<const IndexData> data) : data_{std::move(data)} {}

  std::shared_ptr<const IndexData> data_;
};

}  // namespace ladder
