#pragma once

// Graphs in other programs' formats, as UTF-8, with words escaped as each format requires. The
// functions are thread-safe, and keep no reference to their arguments.

#include <functional>
#include <string>
#include <string_view>

#include <ladder/index.hpp>
#include <ladder/ladder_graph.hpp>

namespace ladder {

enum class ExportFormat {
  edges,    ///< A line of "a<TAB>b" for each edge, with a before b. Isolated words do not appear.
  dot,      ///< An undirected Graphviz graph of every word.
  graphml,  ///< A node for every word, with its length, and any rank, frequency and sounds.
};

/// Parses the name of a format. Throws Error (invalid_argument), listing the valid names.
ExportFormat parse_export_format(std::string_view name);

/// Passes the graph to `write` in chunks of complete lines, with words and edges in alphabetical
/// order. A chunk is valid only during the call. Throws what `write` throws, and Error (cancelled).
void export_graph(const Index& index, ExportFormat format,
                  const std::function<void(std::string_view lines)>& write);

/// All the shortest ladders as a layered Graphviz digraph, with the changed letters marked. With no
/// ladder, it has no nodes. The only Error that it throws is `cancelled`.
std::string draw_dot(const LadderGraph& ladders);

/// All the shortest ladders as one <svg> element: rows of letter tiles from the start down to the
/// end, with the changed letters marked. With no ladder, it shows the text "No ladder". The only
/// Error that it throws is `cancelled`.
///
/// It has no script or style sheet, only presentation attributes, so CSS can restyle it:
///
///     svg.ladders
///       path.step[data-from][data-to]
///       g.word[data-word]              also .start or .end
///         rect.tile, text.letter       also .changed
///       text.note                      a caption, or "No ladder"
std::string draw_svg(const LadderGraph& ladders);

}  // namespace ladder
