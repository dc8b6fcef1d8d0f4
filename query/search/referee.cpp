#include "query/search/referee.hpp"

#include <unordered_set>

#include "common/os/cancel.hpp"

namespace ladder {

std::string_view to_string(Fault fault) {
  switch (fault) {
    case Fault::not_in_dictionary:
      return "not_in_dictionary";
    case Fault::not_one_step:
      return "not_one_step";
    case Fault::repeated:
      return "repeated";
    case Fault::not_allowed:
      return "not_allowed";
    case Fault::none:
      break;
  }
  return "none";
}

void find_first_fault(const IndexData& index, const Route& route, Verdict& verdict) {
  const std::vector<std::string>& words = verdict.words;
  std::unordered_set<std::string_view> used;
  const auto fault_at = [&](std::size_t i) {
    const bool is_last = i + 1 == words.size();
    const bool is_between = i > 0 && !is_last;
    const WordId id = index.words().find(words[i]);
    const Reason objection = route.objection_to({words[i], id}, is_last);
    if (id == no_word && (is_between || objection != Reason::none)) return Fault::not_in_dictionary;
    if (i > 0 && !index.lettering().one_step_apart(words[i - 1], words[i], index.info().moves)) {
      return Fault::not_one_step;
    }
    if (!used.insert(words[i]).second) return Fault::repeated;
    const bool is_barred = is_between ? !route.filter.allows(id) : objection != Reason::none;
    return is_barred ? Fault::not_allowed : Fault::none;
  };

  for (std::size_t i = 0; i < words.size() && verdict.valid(); ++i) {
    check_cancelled(i);
    verdict.fault = fault_at(i);
    if (!verdict.valid()) verdict.position = i + 1;
  }
}

}  // namespace ladder
