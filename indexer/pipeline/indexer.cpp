#include <ladder/indexer.hpp>

#include <algorithm>
#include <span>
#include <string>

#include "common/os/atomic_file.hpp"
#include "common/words/quote.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {
namespace {

/// Each edge is stored from both ends, under 32-bit offsets.
constexpr std::uint64_t most_edges = 2'000'000'000;

/// For fewer words than this, starting a thread takes longer than the work that it would do.
constexpr std::size_t least_parallel_words = 1000;

void check_edges(std::uint64_t edges, const BuildOptions& options) {
  const std::uint64_t limit = std::min(options.max_edges, most_edges);
  if (edges <= limit) return;
  throw Error{ErrorCode::limit,
              "these words make " + counted(edges, "edge") + ", and the limit is " +
                  with_commas(limit) + ". Leave out the shortest words" +
                  (edges <= most_edges ? ", or raise max-edges if you have 32 bytes of memory "
                                         "for each edge."
                                       : ".")};
}

BuildSummary build(const WordList& words, const BuildOptions& options, const ByteSink& sink) {
  if (words.empty()) throw Error{ErrorCode::bad_list, "there are no words to index. Give some."};
  if (options.moves == Moves{.change = false}) {
    throw Error{ErrorCode::invalid_argument, "an index needs a move. Allow at least one."};
  }
  const bool is_small = options.threads == 0 && words.size() < least_parallel_words;
  Draft draft{words, options, is_small ? 1 : options.threads};
  const EdgeGroups groups = find_edges(draft);
  check_edges(groups.edges(), options);
  add_graph(draft, groups, number_words(draft, groups));
  add_words(draft);
  add_ranks(draft);
  add_roles(draft);
  add_definitions(draft);
  add_tables(draft);
  add_hops(draft);
  add_labels(draft);
  draft.summary.words = words.size();
  draft.summary.edges = groups.edges();
  draft.summary.file_bytes = save_index(draft.contents, sink);
  return draft.summary;
}

}  // namespace

BuildSummary write_index(const WordList& words, const std::filesystem::path& path,
                         const BuildOptions& options) {
  AtomicFile file{path};
  const BuildSummary summary =
      build(words, options, [&](std::string_view bytes) { file.write(bytes); });
  file.commit();
  return summary;
}

std::vector<std::byte> build_index(const WordList& words, const BuildOptions& options) {
  std::vector<std::byte> file;
  build(words, options, [&](std::string_view text) {
    const auto bytes = std::as_bytes(std::span{text});
    file.insert(file.end(), bytes.begin(), bytes.end());
  });
  return file;
}

}  // namespace ladder
