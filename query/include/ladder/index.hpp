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

// The CMake target Ladder::query defines this as the path of the bundled index. Each file that sees
// it tells the library, so that no function is compiled differently from one target to the next.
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

/// What a game may do with a word. Each is false if the index has no such list.
struct Roles {
  bool familiar = false;   ///< Anyone knows it.
  bool answer = false;     ///< It may be a puzzle's end. A sensitive word never is.
  bool sensitive = false;  ///< A player may use it, but no puzzle or clue shows it.

  bool operator==(const Roles&) const = default;
};

/// Words that ladders join to each other. Their ids are consecutive, and in alphabetical order.
struct Component {
  WordId first = 0;
  std::uint32_t size = 0;

  [[nodiscard]] bool contains(WordId word) const { return word - first < size; }
  bool operator==(const Component&) const = default;
};

/// A dictionary and its graph: immutable, and safe to share between threads.
///
/// An Index is a handle. Copies are cheap and share the bytes, which last as long as any copy does.
/// So do the views that it returns; a Searcher holds a copy.
///
/// Opening checks everything but the distance tables, whose rows are checked at their first use. It
/// throws Error: io, not_an_index, damaged_index or unsupported_version.
///
/// A function that takes a word as text normalizes it as the dictionary was, and throws Error
/// (invalid_word) for invalid UTF-8, white space, a control character or too many letters.
/// On an index of sounds, the text may be phonemes between slashes: "/B L IH K/" or "/blɪk/".
/// One that takes a WordId throws Error (invalid_argument) unless it is below size().
class Index {
 public:
  /// Reads the file into memory, after which nothing that happens to the file matters.
  static Index open(const FilePath& path);

  /// Another name for open().
  static Index open_copy(const FilePath& path) { return open(path); }

  /// Maps the file, which is faster and shares its pages between processes. Replacing the file by
  /// a rename, as ladder-index does, is safe. Writing to it in place, as cp does, may give wrong
  /// answers or end the process with a signal: see file_changed().
  static Index open_mapped(const FilePath& path);

  /// Opens $LADDER_INDEX as open() does, or else the bundled English index.
  static Index open_default();

  /// $LADDER_INDEX, or else the bundled English index. Throws Error (io) if there is neither.
  static FilePath default_path();

  /// Maps bundled_path(name). An install replaces that file, and never writes to it in place.
  static Index open_bundled(std::string_view name) { return open_mapped(bundled_path(name)); }

  /// The index of a bundled dictionary: "english" or "games". Throws Error: invalid_argument for
  /// any other name, and io if it is not installed.
  static FilePath bundled_path(std::string_view name);

  /// Takes over the bytes of an index file.
  static Index from_bytes(std::vector<std::byte> bytes);

  /// Uses bytes in place. They must be aligned to 8 (or it throws invalid_argument), and stay
  /// unchanged as long as any copy of the Index lives.
  static Index view_bytes(std::span<const std::byte> bytes);

  [[nodiscard]] const IndexInfo& info() const;

  /// Whether the index is mapped, and its file has been written to since. If not, every answer so
  /// far was sound. It costs one system call, and a signal handler may call it.
  [[nodiscard]] bool file_changed() const noexcept;

  /// Checks every byte, tables included, and that the words and edges are in order and legal.
  /// Throws Error (damaged_index).
  void verify() const;

  /// Writes a copy of the index, atomically. Throws Error (io, damaged_index).
  void save(const FilePath& path) const;

  /// The number of words.
  [[nodiscard]] std::uint32_t size() const;

  /// `text` as this index would spell it, whether or not it is in the dictionary.
  [[nodiscard]] std::string normalize(std::string_view text) const;

  /// The letters of a word, as tiles would show them: ll, a, n. On an index of sounds they are its
  /// phonemes, and a spelling that is not in the dictionary has none.
  [[nodiscard]] std::vector<std::string> letters(std::string_view word) const;

  [[nodiscard]] bool contains(std::string_view word) const { return find(word).has_value(); }
  [[nodiscard]] std::optional<WordId> find(std::string_view word) const;
  [[nodiscard]] std::string_view word(WordId id) const;

  /// The dictionary words one step from `word`, alphabetically. It need not be in the dictionary.
  [[nodiscard]] std::vector<std::string_view> neighbors(std::string_view word) const;

  /// The ids one step from `id`, in ascending order, which is alphabetical too.
  [[nodiscard]] std::span<const WordId> neighbor_ids(WordId id) const;

  /// 1 plus the number of commoner words; nothing if the index has no ranks.
  [[nodiscard]] std::optional<std::uint32_t> rank(WordId id) const;

  /// The frequency that the word list gave, if it gave one.
  [[nodiscard]] std::optional<double> frequency(WordId id) const;

  /// These two throw Error (damaged_index) too, since their sections are checked at first use.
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

  // There is no move, so that no Index is ever empty.
  Index(const Index&) = default;
  Index& operator=(const Index&) = default;
  ~Index() = default;

 private:
  friend struct Internals;

  explicit Index(std::shared_ptr<const IndexData> data) : data_{std::move(data)} {}

  std::shared_ptr<const IndexData> data_;
};

}  // namespace ladder
