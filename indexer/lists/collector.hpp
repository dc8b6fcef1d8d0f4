#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/list_reader.hpp>

#include "common/words/lettering.hpp"

namespace ladder::lists {

/// Takes the entries of one list through the filters into a WordList, and reports on them.
class Collector {
 public:
  /// What came of the entries, filters aside.
  struct Tally {
    std::uint64_t entries = 0;
    std::uint64_t not_words = 0;
    std::uint64_t odd = 0;  ///< Those that are further from a word than "don't" and "e-mail" are.
    std::uint64_t splittable = 0;  ///< Of those: with a space or a comma, or from another column.
    std::set<std::string, std::less<>> distinct;  ///< The first few words.
  };
  static constexpr std::size_t most_distinct = 200;

  /// All must outlive this. Only a list of words goes through the filters.
  Collector(WordList& words, const ReadOptions& options, const WordList& excluded,
            bool keep_frequencies, ListReport& report);

  void add(std::string_view entry, std::optional<double> frequency = std::nullopt);
  void skip(SkipReason reason, std::string_view entry);

  /// Takes what the heading of the frequencies says of how they merge, unless --merge said.
  void merge_by(std::optional<Merge> headed);

  /// Adds the advice that the entries as a whole call for.
  void finish();

  Tally tally;
  /// If set, takes every entry that a query could name, in order and with repeats.
  std::vector<std::string>* verbatim = nullptr;
  /// In a pronouncing dictionary, how many letters the next entry has.
  std::optional<std::size_t> phonemes;

 private:
  std::optional<SkipReason> filter(std::string_view entry);
  void report_merging();

  WordList& words_;
  const ReadOptions& options_;
  const WordList& excluded_;
  bool filters_;
  bool keep_frequencies_;
  ListReport& report_;
  std::uint64_t capitalized_ = 0;
  std::string first_capitalized_;
  std::uint64_t turkish_ = 0;
  bool headed_ = false;
  std::string word_;
  Lettering lettering_{words_.spelling()};
};

}  // namespace ladder::lists
