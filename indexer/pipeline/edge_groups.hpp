#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace ladder {

/// Edges, as groups of words that are one step from each other: bat, cat, hat. Words in the same
/// part of a group, such as homophones, are not. No edge is in two groups. Memory grows with the
/// words' letters, however many edges they make, so the edges are counted before any is stored.
class EdgeGroups {
 public:
  struct Member {
    std::uint32_t part;
    std::uint32_t position;  ///< In the word list.
  };

  /// Sorts `members` by part, and keeps them if they make an edge.
  void add(std::span<Member> members) {
    std::ranges::sort(members, {}, &Member::part);
    if (members.empty() || members.front().part == members.back().part) return;
    for (std::size_t i = 1, earlier = 0; i < members.size(); ++i) {
      if (members[i].part != members[i - 1].part) earlier = i;
      edges_ += earlier;
    }
    members_.insert(members_.end(), members.begin(), members.end());
    sizes_.push_back(static_cast<std::uint32_t>(members.size()));
  }

  void add(const EdgeGroups& others) {
    members_.insert(members_.end(), others.members_.begin(), others.members_.end());
    sizes_.insert(sizes_.end(), others.sizes_.begin(), others.sizes_.end());
    edges_ += others.edges_;
  }

  [[nodiscard]] std::uint64_t edges() const { return edges_; }

  template <class Visit>
  void for_each(Visit visit) const {
    const Member* first = members_.data();
    for (const std::uint32_t size : sizes_)
      visit(std::span{std::exchange(first, first + size), size});
  }

 private:
  std::vector<Member> members_;
  std::vector<std::uint32_t> sizes_;
  std::uint64_t edges_ = 0;
};

}  // namespace ladder
