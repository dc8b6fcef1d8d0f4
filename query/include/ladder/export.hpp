#pragma once

// Graphs in other programs' formats, as UTF-8. Words are escaped as each format needs.
// Any thread may call these functions, and they keep no reference to anything.

#include <functional>
#include <string>
#include <string_view>

#include <ladder/index.hpp>
#include <ladder/ladder_graph.hpp>

namespace ladder {

enum class ExportFormat {
  edges,    ///< A line of "a<TAB>b" for each edge, with a before b. Isolated words do not appear.
  dot,      ///< An undirected Graphviz graph of every word.
  graphml,  ///< Every word as a node's id, with its letters, and any rank and frequency.
};

/// Reads the name of a value above. Throws Error (invalid_argument), listing the names.
ExportFormat parse_export_format(std::string_view name);

/// Gives the whole graph to `write`, some lines at a time, with words and edges in alphabetical
/// order. Each piece is valid during the call. Throws only what `write` throws.
void export_graph(const Index& index, ExportFormat format,
                  const std::function<void(std::string_view lines)>& write);

/// All the shortest ladders as a layered Graphviz digraph, with the changed letters marked.
/// With no ladder, it has no nodes. Throws no Error.
std::string draw_dot(const LadderGraph& ladders);

/// All the shortest ladders as one <svg> element: rows of letter tiles from the start down to the
/// end, with each letter marked that some step to its word changes. With no ladder, it says so.
/// Throws no Error.
///
/// It has no script and no style, only presentation attributes, which any CSS overrides:
///
///     svg.ladders
///       path.step[data-from][data-to]
///       g.word[data-word]              also .start or .end
///         rect.tile, text.letter       also .changed
std::string draw_svg(const LadderGraph& ladders);

}  // namespace ladder
