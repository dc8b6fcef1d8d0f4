#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// How the frequencies of duplicates combine.
enum class Merge { sum, max };

/// The distinct, normalized words that an index is built from, in insertion order.
/// Threads may share one that nobody changes. One that was moved from can only be assigned to.
class WordList {
 public:
  /// The limits on the number of words, and on their total size.
  static constexpr std::size_t max_words = 20'000'000;
  static constexpr std::size_t max_text_bytes = std::size_t{512} << 20;

  /// The result of adding an entry. All but the first two are reasons for skipping it, and a later
  /// release may add more.
  enum class Outcome {
    added,
    duplicate,
    empty,
    invalid_utf8,
    white_space,
    control,
    too_long,
    outside_alphabet,
  };

  /// Throws Error (invalid_argument) for invalid rules.
  explicit WordList(const Spelling& spelling = {});

  /// Adds each entry, skipping those that are not words.
  WordList(std::initializer_list<std::string_view> entries, const Spelling& spelling = {});

  /// Normalizes `entry`, and adds it if it is a word. Entries for one word merge their frequencies.
  /// Throws Error: limit past the sizes above, invalid_argument for a frequency that is negative
  /// or not finite.
  Outcome add(std::string_view entry, std::optional<double> frequency = std::nullopt);

  /// Adds to the frequency of the word at `position`, which must be below size(). Throws as add()
  /// does.
  void add_frequency(std::size_t position, double frequency);

  /// Sets a word's pronunciation, which Spelling::sounds requires for every word. Throws Error
  /// (invalid_argument) without that option, and for no phonemes or too many.
  void set_sounds(std::size_t position, std::string_view pronunciation, Notation notation);

  /// Sets how later frequencies of the same word are merged. The default is Merge::sum.
  void merge_by(Merge merge) { merge_ = merge; }

  /// Ranks the words by their order, the most common first, and not by any frequencies.
  void rank_by_order() { ranked_by_order_ = true; }

  /// The position of a word that is normalized already.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view word) const;

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] bool empty() const { return size() == 0; }

  /// Valid until the next add(). `position` must be below size().
  [[nodiscard]] std::string_view operator[](std::size_t position) const {
    return {text_.data() + starts_[position], starts_[position + 1] - starts_[position]};
  }

  /// The word at `position` as its index will show it. Where entries differ only in what the rules
  /// ignore, that is the first of them. Valid until the next add().
  [[nodiscard]] std::string_view shown(std::size_t position) const {
    return position < shown_.size() ? shown_[position] : (*this)[position];
  }

  /// Its phonemes, as they are compared. Valid until the next set_sounds().
  [[nodiscard]] std::string_view sounds(std::size_t position) const {
    return position < sounds_.size() ? sounds_[position] : std::string_view{};
  }

  /// The merged frequency of the word at `position`, if any was given.
  [[nodiscard]] std::optional<double> frequency(std::size_t position) const;
  /// The largest single frequency that was given for that word; 0 if there is none.
  [[nodiscard]] double largest_frequency(std::size_t position) const {
    return frequency(position) ? largest_[position] : 0;
  }
  [[nodiscard]] bool has_frequencies() const { return !frequencies_.empty(); }
  [[nodiscard]] bool ranked_by_order() const { return ranked_by_order_; }
  [[nodiscard]] const Spelling& spelling() const { return spelling_; }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t end = 0;  // One past the word's position; 0 in an empty slot.
  };

  [[nodiscard]] std::size_t probe(std::string_view word, std::uint32_t hash) const;

  Spelling spelling_;
  bool ranked_by_order_ = false;
  std::string text_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<double> frequencies_;  // Negative, or past the end, where unknown.
  std::vector<double> largest_;
  Merge merge_ = Merge::sum;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::string scratch_;
  std::vector<std::string> shown_;  // Empty unless the index shows original spellings.
  std::vector<std::string> sounds_;
};

}  // namespace ladder
