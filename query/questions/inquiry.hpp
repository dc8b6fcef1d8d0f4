#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/schedule.hpp>
#include <ladder/work_options.hpp>

#include "query/questions/dictionary.hpp"
#include "query/questions/parameters.hpp"

namespace ladder {

inline constexpr std::string_view json_type = "application/json";

/// All that a Handler works with: what was asked, of which dictionary, and where the answer goes.
/// The command and ask() each derive one. It refers to its two arguments.
class Inquiry {
 public:
  Inquiry(Dictionary& asked, const Parameters& parameters)
      : dictionary{asked}, index{asked.index()}, given{parameters} {}
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;
  virtual ~Inquiry() = default;

  Dictionary& dictionary;
  const Index& index;
  const Parameters& given;
  Format format = Format::json;  ///< Always JSON by name.
  bool color = false;
  WorkOptions work;
  std::size_t most_bytes = SIZE_MAX;  ///< A longer answer would be refused.

  std::string out;  ///< Append whole lines here. In JSON, a line is one object.
  std::string_view media_type = json_type;  ///< Set it for a picture or a file. Static text.

  /// Runs the question's handler, and returns whether it found something.
  bool answer();

  /// Call this after each item of a list, or piece of a file. It passes `out` on, and ends the
  /// handler, by throwing, once `limit` or the room for the answer runs out.
  void end_item();

  /// A searcher with the given options. The first call reads any files, and notes idle options.
  Searcher& searcher();
  SearchOptions read_search_options();

  /// Tells a person something, in text mode. The other formats are for programs.
  void note(const std::string& message) {
    if (format == Format::text) warn(message);
  }

  /// Notes a word that is not in the dictionary, since that is often a typo.
  void note_if_unlisted(std::string_view word);

  /// Notes each end that is not in the dictionary, and why there is no ladder, if there is none.
  void note_ends(std::string_view from, std::string_view to, Reason reason);

  /// Notes how many words `top` admits, if it was given.
  void note_top();

  // Only the command has these: standard error, files, and seeds that nobody chose.
  virtual void warn(const std::string& /*message*/) {}
  virtual std::vector<std::string> read_list(const std::string& /*path*/) { return {}; }
  virtual std::vector<OwnPair> read_pairs(const std::string& /*path*/) { return {}; }
  virtual std::vector<Puzzle> read_schedule(const std::string& /*path*/) { return {}; }
  virtual void extend_schedule_file(const std::string& /*path*/, std::string_view /*lines*/) {}
  virtual std::uint64_t pick_seed() { return 0; }

 protected:
  /// Takes what is in `out`, or returns false if there is no room for it.
  virtual bool take_output() = 0;

  std::uint64_t items = 0;
  bool truncated = false;

 private:
  std::optional<Dictionary::Loan> loan_;
  std::optional<std::uint64_t> limit_;
};

}  // namespace ladder
