#pragma once

#include "query/questions/dictionary.hpp"
#include "query/questions/options.hpp"
#include "query/questions/parameters.hpp"
#include "query/questions/schema.hpp"
#include "query/questions/text/row_writer.hpp"

namespace ladder {

class ScheduleFiles;

/// A Handler's context: the parameters, the dictionary and the output. The constructor's arguments
/// must outlive it.
class Query {
 public:
  Query(Dictionary& asked, const Parameters& parameters)
      : dictionary{asked}, index{asked.index()}, given{parameters} {}
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  Dictionary& dictionary;
  const Index& index;
  const Parameters& given;
  Format format = Format::json;  ///< Always JSON outside the command.
  bool color = false;
  WorkOptions work;
  std::size_t max_bytes = SIZE_MAX;  ///< The size limit of an answer.

  /// Receives the lines of each item of a list. Returns false if they exceed the size limit.
  std::function<bool(std::string_view lines)> write;

  // Only ladder-query sets these three: the other front ends have no standard error or file names.
  std::function<void(const std::string& message)> warn = [](const std::string&) {};
  /// Reads a word list. With `keep_all`, rows that are not valid words are returned too.
  std::function<std::vector<std::string>(std::string_view path, bool keep_all)> read_list;
  ScheduleFiles* schedule_files = nullptr;

  std::string out;  ///< Append whole lines here. In JSON, a line is one object.
  std::string_view media_type = json_type;  ///< Set it for non-JSON output. A static string.
  bool is_truncated = false;

  /// Runs the question's handler, and returns whether it found something. Output that was not yet
  /// passed to `write` is left in `out`.
  bool answer();

  /// Appends a line of JSON: the fields that for_each_field gives for `result`.
  void append_json(const auto& result) { append_result(out, index, result); }

  /// Appends `result` as JSON, or else as a row of TSV.
  void append(const auto& result) {
    format == Format::json ? append_json(result) : append_cells(out, result);
  }

  /// Call this after each item of a list, or chunk of a file. It passes `out` to `write`. Once the
  /// `limit` option or the size limit is exceeded, it ends the handler by throwing.
  void end_item();
  void append_item(const auto& result) {
    append(result);
    end_item();
  }

  /// A Searcher with this query's options. The first call reads any files that they name.
  Searcher& searcher();
  SearchOptions read_search_options();

  /// Calls `warn`, but only in text format. The other formats are for programs.
  void note(const std::string& message) const {
    if (format == Format::text) warn(message);
  }

  /// Notes a word that is not in the dictionary, since that is often a typo.
  void note_if_unlisted(std::string_view word) const;

  /// Notes the ends that are not in the dictionary, and why there is no ladder, if there is none.
  void note_ends(std::string_view from, std::string_view to, Reason reason) const;

 private:
  std::optional<Dictionary::Loan> loan_;
  std::optional<std::uint64_t> limit_;
  std::uint64_t items_ = 0;
};

}  // namespace ladder
