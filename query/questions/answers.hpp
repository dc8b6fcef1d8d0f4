#pragma once

// Each answer as text, TSV or JSON, for the command and the server alike.
// Every function appends whole lines to `out`. In JSON, a line is one object.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <ladder/index.hpp>
#include <ladder/searcher.hpp>

#include "query/questions/json.hpp"

namespace ladder {

enum class Format { text, tsv, json };

/// Why there is no ladder, as a sentence.
std::string explain_no_ladder(std::string_view from, std::string_view to, Reason reason);

/// The fields of a ladder object, for an answer that adds more to them.
void add_ladder_fields(JsonObject& object, const LadderView& ladder);

/// In text, one line: "hit -> hot -> dot", or that there is no ladder and why.
void render_ladder(std::string& out, Format format, const LadderView& ladder);

/// In text, the bare number.
void render_length(std::string& out, Format format, const LadderView& ladder);

/// In text, the bare number.
void render_count(std::string& out, Format format, const LadderGraph& ladders);

void render_hint(std::string& out, Format format, const Hint& hint);
void render_verdict(std::string& out, Format format, const Verdict& verdict);
void render_distance(std::string& out, Format format, const Distance& distance);
void render_info(std::string& out, Format format, const IndexInfo& info);
void render_verified(std::string& out, Format format, const IndexInfo& info);

/// These two take the word as it was typed, and throw as Index does.
void render_contains(std::string& out, Format format, const Index& index, std::string_view word);
void render_neighbors(std::string& out, Format format, const Index& index, std::string_view word);

}  // namespace ladder
