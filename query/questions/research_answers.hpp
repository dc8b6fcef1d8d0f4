#pragma once

// Puzzles, statistics and measures as text, TSV or JSON, for the command and the server alike.
// Every function appends whole lines to `out`. In JSON, a line is one object.

#include <string>

#include <ladder/measures.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/stats.hpp>

#include "query/questions/answers.hpp"

namespace ladder {

/// One line. Text is the ladder, after "2027-01-31: " if it has a date. TSV is a ladder's four
/// fields, and then the date if it has one. JSON is a ladder's object with "count", "rarest_rank"
/// and any "date".
void render_puzzle(std::string& out, Format format, const Puzzle& puzzle);

/// Text is a report. TSV is a header, a row whose letters are "all", and a row for each length.
/// JSON is one object.
void render_stats(std::string& out, Format format, const Stats& stats);

/// The row of names that comes before render_measures. JSON has none.
void render_measures_header(std::string& out, Format format);

/// One line. A missing figure is "-" in text, empty in TSV, and null in JSON. Only text rounds.
void render_measures(std::string& out, Format format, const Measures& measures);

}  // namespace ladder
