#include "query/batch/chunk_answerer.hpp"

#include "query/batch/pair_line.hpp"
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

/// Takes lines for as long as each is a pair.
void take_pairs(std::string_view& lines, Alphabet alphabet, std::size_t group_size,
                std::vector<WordPair>& pairs) {
  pairs.clear();
  while (!lines.empty() && pairs.size() < group_size) {
    if (take_plain_pair(lines, pairs.emplace_back())) continue;
    pairs.pop_back();
    std::string_view rest = lines;
    const PairLine line = split_pair_line(take_line(rest), alphabet);
    if (line.kind != PairLine::Kind::pair) return;
    pairs.push_back(line.pair);
    lines = rest;
  }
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
  answer_pairs(std::vector<WordPair>(1), ignored);
}

void ChunkAnswerer::answer(const Chunk& chunk, Answers& answers) {
  std::uint64_t number = chunk.first_line;
  for (std::string_view lines = chunk.lines(); !lines.empty();) {
    std::string_view group = lines;
    take_pairs(lines, alphabet_, group_size_, pairs_);
    if (pairs_.empty()) {
      answer_line(take_line(lines), number++, answers);
      continue;
    }
    const std::size_t had = answers.lines.size();
    try {
      answer_pairs(pairs_, answers.lines);
    } catch (const Error&) {
      // Find the line at fault, and answer the others.
      answers.lines.resize(had);
      for (std::size_t i = 0; i < pairs_.size(); ++i)
        answer_line(take_line(group), number + i, answers);
    }
    number += pairs_.size();
  }
}

void ChunkAnswerer::answer_line(std::string_view line, std::uint64_t number, Answers& answers) {
  const PairLine split = split_pair_line(line, alphabet_);
  if (split.kind == PairLine::Kind::skipped) return;
  if (split.kind == PairLine::Kind::bad) return complain(number, split.problem, answers);
  try {
    answer_pairs({&split.pair, 1}, answers.lines);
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
