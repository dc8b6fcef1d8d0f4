#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <ladder/searcher.hpp>

#include "query/batch/batch.hpp"
#include "query/batch/chunk_reader.hpp"

namespace ladder {

/// What to print for one chunk.
struct Answers {
  struct Complaint {
    std::uint64_t line;
    std::string problem;
  };

  std::string lines;
  std::vector<Complaint> complaints;
};

/// Answers the lines of a batch. It holds one thread's buffers.
class ChunkAnswerer {
 public:
  /// `options` must outlive it. Throws Error if they are bad.
  ChunkAnswerer(const Index& index, const BatchOptions& options);

  /// Appends to `answers`. Throws Error (damaged_index), having answered the lines before it.
  void answer(const Chunk& chunk, Answers& answers);

 private:
  void answer_line(std::string_view line, std::uint64_t number, Answers& answers);
  void answer_pairs(std::span<const WordPair> pairs, std::string& out) {
    question_.batch(searcher_, pairs, options_.format, out);
  }
  void complain(std::uint64_t line, std::string_view problem, Answers& answers) const;

  const BatchOptions& options_;
  Alphabet alphabet_;
  std::size_t group_size_;
  const Question& question_;
  Searcher searcher_;
  std::vector<WordPair> pairs_;
};

}  // namespace ladder
