#include "query/render/ladder_rows.hpp"

namespace ladder {

void append_ladder_rows(std::string& out, std::span<const LadderView> ladders, bool with_words) {
  for (const LadderView& ladder : ladders) {
    out.append(ladder.from()).append("\t").append(ladder.to()).append("\t");
    out += std::to_string(ladder.size());
    if (with_words) {
      out += '\t';
      for (const std::string_view word : ladder) out.append(word).append(" ");
      if (!ladder.empty()) out.pop_back();
    }
    out += '\n';
  }
}

}  // namespace ladder
