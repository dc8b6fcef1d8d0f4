#pragma once

// The parts of ladder-query that main.cpp puts together. Any of them may throw Error.

#include <unistd.h>

#include <algorithm>
#include <memory>

#include "common/cli/command_line.hpp"
#include "common/cli/output.hpp"
#include "common/os/process.hpp"
#include "common/text/decode.hpp"
#include "common/words/quote.hpp"
#include "query/questions/options.hpp"
#include "query/questions/parameters.hpp"

namespace ladder {
class ScheduleFiles;
}

namespace ladder::cli {

/// The options of ladder-query, and the text of its help.
Manual query_manual();

/// Refuses words or options that do not go with the question, before any file is opened.
Parameters read_question(const Arguments& arguments);

/// The index that --index, --dictionary, --list or --words chooses. An index of a list is built in
/// memory, and may lack words that the question cannot reach.
/// A file is mapped, to start quickly. If another program then overwrites it, this one ends with a
/// message and status 2, rather than print a wrong result or crash.
Index open_chosen_index(const Arguments& arguments, const Parameters& given);

/// Ends the program with that message and status if the mapped file has changed.
void stop_if_overwritten();

/// The result refers to `query`.
std::unique_ptr<ScheduleFiles> make_schedule_files(Query& query);

/// Asks a person for pairs, and gives each to `answer`, until the input ends or says "quit".
/// A bad line or word gets a note, and the prompt goes on. Any other Error passes through.
void run_prompt(const Index& index, const std::function<void(WordPair)>& answer);

/// The batch as lines of a start, a goal and perhaps an answer, separated by tabs. `columns` is
/// "A,B" or "A,B,C", each a number or a heading. A heading implies a header. Without `columns`,
/// headings such as "from" and "to" say where the fields are. Throws Error for a column that is not
/// there.
ByteSource pairs_of_table(ByteSource batch, const std::string& name, bool header,
                          std::optional<std::string_view> columns, bool with_answers);

/// The batch as it is, with a note if its first line looks like a header.
ByteSource noting_header(ByteSource batch, const std::string& name);

/// Prints the graph as a stock boost::archive::text_oarchive of an
/// adjacency_list<vecS, vecS, undirectedS, std::string>, with the words in alphabetical order.
/// This is in the command so that the library need not link a compiled Boost library.
void print_boost_archive(const Index& index);

/// Whether `descriptor` is a terminal that understands escape sequences.
inline bool is_smart_terminal(int descriptor) {
  return environment("TERM") != "dumb" && ::isatty(descriptor) == 1;
}

}  // namespace ladder::cli
