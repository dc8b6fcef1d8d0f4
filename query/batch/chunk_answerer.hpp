#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <ladder/searcher.hpp>

#include "query/batch/batch.hpp"
#include "query/batch/chunk_reader.hpp"
#include "query/batch/pair_line.hpp"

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
  /// Takes up to `most` lines, stopping at one that is bad or to be skipped. Returns how many.
  std::size_t take_rows(std::string_view& lines, std::size_t most);
  /// Answers the rows that were taken last.
  void answer_rows(std::string& out);
  void answer_alone(std::string_view& lines, std::uint64_t number, Answers& answers);
  void complain(std::uint64_t line, std::string_view problem, Answers& answers) const;

  const BatchOptions& options_;
  Alphabet alphabet_;
  std::size_t group_size_;
  const Question& question_;
  bool has_attempts_ = question_.batch_of_attempts != nullptr;
  decltype(&split_pair_line) split_ = has_attempts_ ? split_attempt_line : split_pair_line;
  Searcher searcher_;
  std::vector<WordPair> pairs_;
  std::vector<Attempt> attempts_;
};

}  // namespace ladder
