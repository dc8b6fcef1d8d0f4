#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace ladder {

/// Some words, by their positions in the word list.
using Positions = std::span<const std::uint32_t>;

/// Edges, as sets of words that are all one step from each other: bat, cat, hat. No edge is in two
/// sets. This takes memory in step with the words' letters, however many edges they make, so the
/// edges can be counted before any is stored.
class Cliques {
 public:
  /// Fewer than two words make no edge, and are ignored.
  void add(Positions words) {
    if (words.size() < 2) return;
    items_.push_back(static_cast<std::uint32_t>(words.size()));
    items_.insert(items_.end(), words.begin(), words.end());
    edges_ += std::uint64_t{words.size()} * (words.size() - 1) / 2;
  }

  void add(const Cliques& others) {
    items_.insert(items_.end(), others.items_.begin(), others.items_.end());
    edges_ += others.edges_;
  }

  /// From now on, each number that was added stands for all the words of `homophones[number]`,
  /// which are not neighbors of each other. Add nothing after this.
  void expand(std::vector<std::vector<std::uint32_t>> homophones) {
    if (homophones.empty()) return;
    edges_ = 0;
    for_each([&](Positions forms) {
      std::uint64_t earlier = 0;
      for (const std::uint32_t form : forms) {
        edges_ += earlier * homophones[form].size();
        earlier += homophones[form].size();
      }
    });
    homophones_ = std::move(homophones);
  }

  [[nodiscard]] std::uint64_t edges() const { return edges_; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t at = 0; at < items_.size(); at += items_[at] + 1) {
      const Positions clique = std::span{items_}.subspan(at + 1, items_[at]);
      homophones_.empty() ? visit(clique) : for_each_pair(clique, visit);
    }
  }

 private:
  template <class Visit>
  void for_each_pair(Positions forms, Visit& visit) const {
    for (std::size_t i = 1; i < forms.size(); ++i) {
      for (const std::uint32_t earlier : forms.first(i)) {
        for (const std::uint32_t a : homophones_[earlier]) {
          for (const std::uint32_t b : homophones_[forms[i]]) visit(Positions{std::array{a, b}});
        }
      }
    }
  }

  std::vector<std::vector<std::uint32_t>> homophones_;
  std::vector<std::uint32_t> items_;  // Each set's size, and then its words.
  std::uint64_t edges_ = 0;
};

}  // namespace ladder
