#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <ladder/list_reader.hpp>

namespace ladder::lists {

/// Which words to leave out. The defaults leave out none.
struct Filters {
  bool skip_capitalized = false;
  std::size_t min_letters = 1;
  std::size_t max_letters = ladder::max_letters;
  const WordList* excluded = nullptr;
};

/// Takes the entries of one list through the filters into a WordList, and reports on them.
class Collector {
 public:
  /// `words`, `report` and the excluded words must outlive this.
  Collector(WordList& words, const Filters& filters, bool keep_frequencies, ListReport& report);

  void add(std::string_view entry, std::optional<double> frequency = std::nullopt);
  void skip(SkipReason reason, std::string_view entry);

  /// Adds the advice that the list as a whole calls for.
  void finish();

 private:
  std::optional<SkipReason> filter(std::string_view entry);
  [[nodiscard]] std::uint64_t skipped(SkipReason reason) const;

  WordList& words_;
  Filters filters_;
  bool filters_words_;
  bool keep_frequencies_;
  ListReport& report_;
  std::uint64_t capitalized_ = 0;
  std::string first_capitalized_;
  std::string word_;
};

}  // namespace ladder::lists
