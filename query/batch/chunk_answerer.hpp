#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "query/batch/chunk_reader.hpp"
#include "query/index/index_data.hpp"
#include "query/questions/text/json.hpp"

namespace ladder {

/// What to print for one chunk.
struct Answers {
  std::string lines;
  std::vector<std::pair<std::uint64_t, std::string>> bad_lines;  ///< Each number and problem.
};

/// Answers the lines of a batch, a group of rows at a time. It holds one thread's buffers.
class ChunkAnswerer {
 public:
  /// Throws Error for options that the question refuses, so that they fail even an empty batch.
  ChunkAnswerer(const Index& index, const BatchOptions& options)
      : question_{find_question(options.question)},
        format_{options.format},
        searcher_{index, options.search},
        // With a next-hop table, a group is fastest if it fits the L1 cache. Without one, it takes
        // more pairs to hide the latency of memory.
        pairs_(Internals::data(index).contents().hops.items.empty() ? 256 : 64) {
    std::string ignored;
    answer_rows(0, 0, ignored);
  }

  /// Appends to `answers`. Throws Error (damaged_index), having answered the lines before it.
  void answer(const Chunk& chunk, Answers& answers) {
    const Alphabet alphabet = searcher_.index().info().spelling.alphabet;
    const bool has_attempts = question_.batch_of_attempts != nullptr;
    line_ = chunk.first_line;
    std::size_t rows = 0;
    for (std::string_view lines = chunk.lines; !lines.empty();) {
      if (rows == pairs_.size()) answer_group(std::exchange(rows, 0), answers);
      if (!has_attempts && take_plain_pair(lines, pairs_[rows])) {
        ++rows;
        continue;
      }
      const std::string_view text = lines.substr(0, lines.find('\n'));
      lines.remove_prefix(text.size() + 1);
      const PairLine line = (has_attempts ? split_attempt_line : split_pair_line)(text, alphabet);
      if (line.kind == PairLine::Kind::pair) {
        attempts_[rows] = {line.pair.from, line.pair.to, line.answer};
        pairs_[rows++] = line.pair;
      } else {
        answer_group(std::exchange(rows, 0), answers);
        if (line.kind == PairLine::Kind::bad) add_bad_line(line_, line.problem, answers);
        ++line_;
      }
    }
    answer_group(rows, answers);
  }

 private:
  /// One invalid word fails a whole group, whose rows are then answered one by one.
  void answer_group(std::size_t rows, Answers& answers) {
    const std::size_t old_size = answers.lines.size();
    try {
      if (rows > 0) answer_rows(0, rows, answers.lines);
    } catch (const Error&) {
      answers.lines.resize(old_size);
      for (std::size_t row = 0; row < rows; ++row) {
        try {
          answer_rows(row, 1, answers.lines);
        } catch (const Error& error) {
          if (error.code() != ErrorCode::invalid_word) throw;
          add_bad_line(line_ + row, error.what(), answers);
        }
      }
    }
    line_ += rows;
  }

  void answer_rows(std::size_t first, std::size_t count, std::string& out) {
    if (question_.batch_of_attempts != nullptr) {
      question_.batch_of_attempts(searcher_, {&attempts_[first], count}, format_, out);
    } else {
      question_.batch(searcher_, {&pairs_[first], count}, format_, out);
    }
  }

  void add_bad_line(std::uint64_t line, std::string_view problem, Answers& answers) const {
    answers.bad_lines.emplace_back(line, problem);
    if (format_ == Format::json) {
      return JsonObject{answers.lines}.add("error", problem).add("line", line).end_line();
    }
    if (format_ == Format::tsv) answers.lines.append(question_.batch_columns - 1, '\t');
    answers.lines += '\n';
  }

  const Question& question_;
  Format format_;
  Searcher searcher_;
  std::vector<WordPair> pairs_;  // Room for one group, as is attempts_.
  std::vector<Attempt> attempts_{pairs_.size()};
  std::uint64_t line_ = 1;  // The number of the group's first line.
};

}  // namespace ladder
