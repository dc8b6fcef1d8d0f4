#pragma once

// Builds an index. The same words, ranks and options give the same bytes, with any number of
// threads, wherever utf8proc has the same version of Unicode. Calls are independent of each other,
// and keep no reference to anything.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

#include <ladder/error.hpp>
#include <ladder/progress.hpp>
#include <ladder/rules.hpp>
#include <ladder/word_list.hpp>
#include <ladder/word_roles.hpp>

namespace ladder {

struct BuildOptions {
  Moves moves{};
  /// The budget for distance tables. They affect only the speed of queries, never the answers.
  std::uint64_t max_table_bytes = std::uint64_t{256} << 20;
  /// A list with more edges is refused before they are stored. At most 2,000,000,000.
  std::uint64_t max_edges = 50'000'000;
  /// 0 for every core.
  unsigned threads = 0;
  Progress progress{};
  RoleLists roles{};
  /// The budget for hub labels, which speed up some large components that have no table.
  std::uint64_t max_label_bytes = 0;
  /// Builds labels even where BFS is as fast, for tests and benchmarks.
  bool force_labels = false;
};

/// How many of the dictionary's words have each role.
struct RoleCounts {
  std::uint64_t familiar = 0;
  std::uint64_t answers = 0;
  std::uint64_t sensitive = 0;
  std::uint64_t definitions = 0;
};

/// The outcome for the large components that have no table. Each count is a number of words.
struct LabelSummary {
  std::uint64_t bytes = 0;
  std::uint64_t words = 0;            ///< They have hub labels.
  std::uint64_t unsuited_words = 0;   ///< Labels would not be faster than search.
  std::uint64_t unfit_words = 0;      ///< Labels would not fit.
  std::uint64_t wanted_bytes = 0;     ///< An estimate of the budget that would fit those too.
  std::uint64_t promising_words = 0;  ///< There was no budget, but labels would likely help.
};

struct BuildSummary {
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;
  std::uint64_t largest_component = 0;
  std::uint64_t table_bytes = 0;
  std::uint64_t table_words = 0;       ///< The words in components that have a table.
  std::uint64_t full_table_bytes = 0;  ///< The budget that would fit every table.
  std::uint64_t file_bytes = 0;
  RoleCounts roles{};
  LabelSummary labels{};
};

/// Writes the index of `words` to `path`, atomically: a failure leaves the old file intact, and
/// processes that have it open are unaffected. Throws Error: bad_list for no words, limit for too
/// many edges, invalid_argument for no moves, and io.
BuildSummary write_index(const WordList& words, const std::filesystem::path& path,
                         const BuildOptions& options = {});

/// The bytes that write_index would write, for Index::from_bytes. Throws as it does.
std::vector<std::byte> build_index(const WordList& words, const BuildOptions& options = {});

}  // namespace ladder
