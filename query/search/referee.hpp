#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/searcher.hpp>

#include "query/search/result_store.hpp"
#include "query/search/route.hpp"

namespace ladder {

/// Validates and grades ladders that users submit. It holds one thread's buffers.
class Referee {
 public:
  /// All three must outlive it. Later changes to `route` take effect.
  Referee(const IndexData& index, const Route& route, ResultStore& store)
      : index_{index}, route_{route}, store_{store} {}

  /// These implement the Searcher's calls of the same names, and ask it for shortest lengths.
  Verdict check(std::span<const std::string> words, Searcher& searcher);
  std::span<const Verdict> grade_each(std::span<const Attempt> answers, Searcher& searcher);

 private:
  struct Token {
    std::string_view text;
    std::uint64_t hash = 0;
  };

  void read_words(std::string_view text, std::vector<std::string>& words);
  void find_first_fault(const Attempt& task, Verdict& verdict);
  [[nodiscard]] Fault fault_at(std::size_t i, const Attempt& task, const Verdict& verdict) const;

  const IndexData& index_;
  const Route& route_;
  ResultStore& store_;
  std::string lowered_;
  std::vector<Token> tokens_;
  std::vector<WordId> ids_;  // Of the words of the current ladder.
  std::vector<bool> used_;   // By id.
  std::vector<Verdict> verdicts_, previous_;
  std::vector<WordPair> pairs_;
};

}  // namespace ladder
