#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

class IndexData;

/// Why there is no ladder. A later release may add more.
enum class Reason {
  none,               ///< There is a ladder.
  different_lengths,  ///< The ends differ in length, and no move changes a word's length.
  not_in_dictionary,  ///< An end is empty, has unknown sounds, or fails `require`.
  not_connected,
  not_allowed,  ///< With Require::allowed, the options exclude an end.
};

/// The enumerator's name, as a static null-terminated string.
std::string_view to_string(Reason reason);

/// The words of one ladder, or the reason why there is none. Copies are cheap, and any thread may
/// read one. No member throws an Error.
///
/// A view from Searcher::shortest or a LadderGraph shares ownership of its words and its index, so
/// it may be kept. One from Searcher::shortest_each is valid until that Searcher's next call.
class LadderView {
 public:
  class Iterator;

  LadderView() = default;

  /// The two ends, normalized, whether or not a ladder joins them.
  [[nodiscard]] std::string_view from() const { return from_; }
  [[nodiscard]] std::string_view to() const { return to_; }

  [[nodiscard]] Reason reason() const { return reason_; }

  /// The number of words, both ends included. 0 if there is no ladder.
  [[nodiscard]] std::size_t size() const { return length_; }
  [[nodiscard]] bool empty() const { return length_ == 0; }

  /// `position` must be below size().
  [[nodiscard]] std::string_view operator[](std::size_t position) const;

  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] Iterator end() const;

  /// The ids of the words between the ends.
  [[nodiscard]] std::span<const WordId> between() const {
    return {between_, length_ < 2 ? 0 : length_ - 2};
  }

  /// A copy of the words.
  [[nodiscard]] std::vector<std::string> words() const;

 private:
  friend class LadderGraph;
  friend class ResultStore;
  friend class Searcher;

  explicit LadderView(std::shared_ptr<const void> owner) : owner_{std::move(owner)} {}

  /// Leaves the ladder empty until set_words is called.
  void set_ends(std::string_view from, std::string_view to, Reason reason) {
    from_ = from;
    to_ = to;
    length_ = 0;
    reason_ = reason;
  }
  void set_words(const IndexData& index, const WordId* between, std::size_t length) {
    index_ = &index;
    between_ = between;
    length_ = length;
  }

  const IndexData* index_ = nullptr;
  std::string_view from_, to_;
  const WordId* between_ = nullptr;
  std::size_t length_ = 0;
  Reason reason_ = Reason::not_connected;
  std::shared_ptr<const void> owner_;  // Owns what the pointers refer to; null in a batch.
};

/// Valid as long as the LadderView object that it came from.
class LadderView::Iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using iterator_concept = std::forward_iterator_tag;
  using value_type = std::string_view;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = std::string_view;

  Iterator() = default;
  Iterator(const LadderView& ladder, std::size_t position)
      : ladder_{&ladder}, position_{position} {}

  std::string_view operator*() const { return (*ladder_)[position_]; }
  Iterator& operator++() {
    ++position_;
    return *this;
  }
  Iterator operator++(int) { return {*ladder_, position_++}; }
  bool operator==(const Iterator& other) const { return position_ == other.position_; }

 private:
  const LadderView* ladder_ = nullptr;
  std::size_t position_ = 0;
};

inline LadderView::Iterator LadderView::begin() const { return {*this, 0}; }
inline LadderView::Iterator LadderView::end() const { return {*this, length_}; }

}  // namespace ladder
