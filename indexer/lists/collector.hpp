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

/// The second lists that say which words are kept.
struct Filters {
  WordList excluded;
  std::optional<WordList> only{};
};

/// Takes the entries of one list through the filters into a WordList, and reports on them.
class Collector {
 public:
  /// What came of the entries, filters aside.
  struct Tally {
    std::uint64_t entries = 0;
    std::uint64_t numbers = 0;  ///< Skipped, and with no letter.
    std::uint64_t lost = 0;   ///< Skipped, though a word may be inside. A phrase or "don't" is not.
    std::uint64_t lists = 0;  ///< Of those, the ones with a comma, a semicolon or a tab.
    std::set<std::string, std::less<>> distinct;  ///< The first few words.
  };
  static constexpr std::size_t most_distinct = 200;

  /// All must outlive this. Only a list of words goes through every filter.
  Collector(WordList& words, const ReadOptions& options, const Filters& filters,
            bool keep_frequencies, ListReport& report);

  void add(std::string_view entry, std::optional<double> frequency = std::nullopt);
  void skip(SkipReason reason, std::string_view entry);

  /// Takes what the heading of the frequencies says of how they merge, unless --merge said.
  void merge_by(std::optional<Merge> headed);

  /// Adds the advice that the entries as a whole call for. Throws Error (bad_list) if they are
  /// Turkish, and were not lowered as such.
  void finish();

  Tally tally;
  /// If set, takes every entry that a query could name, in order and with repeats.
  std::vector<std::string>* verbatim = nullptr;
  bool keeps_all = false;  ///< `verbatim` takes the other entries too.
  /// In a pronouncing dictionary, how many letters the next entry has.
  std::optional<std::size_t> phonemes;

 private:
  std::optional<SkipReason> filter(std::string_view entry);
  void report_merging();

  WordList& words_;
  const ReadOptions& options_;
  const Filters& filters_;
  bool is_filtered_;
  bool keep_frequencies_;
  ListReport& report_;
  std::uint64_t capitalized_ = 0;
  std::string first_capitalized_;
  std::uint64_t turkish_ = 0;
  bool has_capital_i_ = false;
  bool headed_ = false;
  bool has_plain_rules_ = report_.role == ListReport::Role::words &&
                          options_.spelling.fold.empty() && options_.spelling.digraphs.empty();
  std::string word_;
  Lettering lettering_{words_.spelling()};
};

}  // namespace ladder::lists
