#include "query/batch/chunk_answerer.hpp"

#include "query/index/index_data.hpp"
#include "query/questions/text/json.hpp"

namespace ladder {
namespace {

/// How many pairs are solved together. Walks by next hops are fastest when all stay in the nearest
/// cache. The others wait for whole rows, and need more company to cover the waits.
std::size_t group_size_for(const Index& index) {
  return Internals::data(index).contents().hops.items.empty() ? 256 : 64;
}

std::string_view take_line(std::string_view& lines) {
  const std::string_view line = lines.substr(0, lines.find('\n'));
  lines.remove_prefix(line.size() + 1);
  return line;
}

}  // namespace

ChunkAnswerer::ChunkAnswerer(const Index& index, const BatchOptions& options)
    : options_{options},
      alphabet_{index.info().spelling.alphabet},
      group_size_{group_size_for(index)},
      question_{find_question(options.question)},
      searcher_{index, options.search} {
  // Options that the question refuses are an error of the batch, even of an empty one.
  std::string ignored;
  answer_rows(ignored);
}

void ChunkAnswerer::answer(const Chunk& chunk, Answers& answers) {
  std::uint64_t number = chunk.first_line;
  for (std::string_view lines = chunk.lines(); !lines.empty();) {
    std::string_view group = lines;
    const std::size_t rows = take_rows(lines, group_size_);
    if (rows == 0) {
      const PairLine line = split_(take_line(lines), alphabet_);
      if (line.kind == PairLine::Kind::bad) complain(number, line.problem, answers);
      ++number;
      continue;
    }
    const std::size_t had = answers.lines.size();
    try {
      answer_rows(answers.lines);
    } catch (const Error&) {
      // Find the line at fault, and answer the others.
      answers.lines.resize(had);
      for (std::size_t i = 0; i < rows; ++i) answer_alone(group, number + i, answers);
    }
    number += rows;
  }
}

std::size_t ChunkAnswerer::take_rows(std::string_view& lines, std::size_t most) {
  pairs_.clear();
  attempts_.clear();
  while (!lines.empty() && pairs_.size() < most) {
    WordPair& pair = pairs_.emplace_back();
    if (!has_attempts_ && take_plain_pair(lines, pair)) continue;
    std::string_view rest = lines;
    const PairLine line = split_(take_line(rest), alphabet_);
    if (line.kind != PairLine::Kind::pair) {
      pairs_.pop_back();
      break;
    }
    pair = line.pair;
    if (has_attempts_) attempts_.push_back({pair.from, pair.to, line.answer});
    lines = rest;
  }
  return pairs_.size();
}

void ChunkAnswerer::answer_rows(std::string& out) {
  if (has_attempts_) return question_.batch_of_attempts(searcher_, attempts_, options_.format, out);
  question_.batch(searcher_, pairs_, options_.format, out);
}

void ChunkAnswerer::answer_alone(std::string_view& lines, std::uint64_t number, Answers& answers) {
  take_rows(lines, 1);
  try {
    answer_rows(answers.lines);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::invalid_word) throw;
    complain(number, error.what(), answers);
  }
}

void ChunkAnswerer::complain(std::uint64_t line, std::string_view problem, Answers& answers) const {
  answers.complaints.push_back({line, std::string{problem}});
  if (options_.format == Format::json) {
    return JsonObject{answers.lines}.add("error", problem).add("line", line).end_line();
  }
  if (options_.format == Format::tsv) answers.lines.append(question_.batch_columns - 1, '\t');
  answers.lines += '\n';
}

}  // namespace ladder
