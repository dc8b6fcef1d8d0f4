#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/ladder_graph.hpp>
#include <ladder/ladder_view.hpp>
#include <ladder/search_options.hpp>

namespace ladder {

struct WordPair {
  std::string_view from;
  std::string_view to;
};

/// The length and cost of a pair's best ladder. A later release may add fields.
struct PairLength {
  std::string_view from;
  std::string_view to;
  std::size_t length = 0;               ///< In words; 0 with no ladder.
  std::optional<std::uint64_t> cost{};  ///< As Searcher::cost returns it.
  Reason reason = Reason::none;
};

/// How many shortest ladders a pair has.
struct PairCount {
  std::string_view from;
  std::string_view to;
  std::string count;  ///< In decimal, since it may exceed 64 bits.
  Reason reason = Reason::none;
};

/// The possible next words on a shortest ladder.
struct Hint {
  std::string from;
  std::string to;
  std::vector<std::string> words;  ///< Empty if there is no ladder, or if `from` is `to`.
  Reason reason = Reason::none;
};

/// Why a submitted ladder is illegal. A later release may add more.
enum class Fault {
  none,
  not_in_dictionary,
  not_one_step,  ///< It is not one step from the previous word.
  repeated,
  not_allowed,  ///< avoid, top, only_familiar or avoid_sensitive excludes it.
  empty,        ///< The answer has no words.
  wrong_start,  ///< The first word is not the start that was asked for.
  wrong_end,    ///< The ladder is legal, but its last word is not the goal.
};

/// The enumerator's name, as a static null-terminated string.
std::string_view to_string(Fault fault);

/// The result of checking a submitted ladder. A plain value that owns its words.
struct Verdict {
  std::vector<std::string> words;   ///< The ladder, normalized.
  Fault fault = Fault::none;        ///< The first fault found.
  std::size_t position = 0;         ///< The faulty word's position, from 1; 0 if none.
  std::size_t shortest_length = 0;  ///< In words, between its ends; 0 if no ladder joins them.
  /// The steps to the goal from the last word of the answer's longest legal prefix. nullopt if
  /// there is no goal, no such prefix or no ladder.
  std::optional<std::uint32_t> steps_left{};

  [[nodiscard]] bool valid() const { return fault == Fault::none; }
};

/// A submitted answer, with the start and the goal that it must have. It does not own its text.
struct Attempt {
  std::optional<std::string_view> from;  ///< The required first word, if any.
  std::optional<std::string_view> to;    ///< The required last word, if any.
  /// Any bytes. White space, commas, semicolons, "->", "=>" and "→" separate the words.
  std::string_view text;
};

struct Distance {
  std::string_view word;
  std::uint32_t steps = 0;
};

/// A span that shares ownership of its items, and keeps their index alive. Copies are cheap.
class Distances : public std::span<const Distance> {
 public:
  Distances() = default;
  Distances(std::span<const Distance> items, std::shared_ptr<const void> owner)
      : std::span<const Distance>{items}, owner_{std::move(owner)} {}

 private:
  std::shared_ptr<const void> owner_;
};

/// Answers questions about ladders. Not thread-safe: it reuses its buffers, so create one per
/// thread and share the Index, which it keeps alive. A moved-from Searcher can only be assigned to.
///
/// Words are normalized as Index does, and the ends need not be in the dictionary. No result points
/// into the arguments, and an argument may point into the previous result. Results may outlive the
/// Searcher, except those of the *_each calls, which are valid until its next call.
///
/// Every query can throw Error: invalid_word as Index does, and damaged_index. The Searcher stays
/// usable. Options that a query would have to ignore throw invalid_argument: `cost` in all, count,
/// hint, check, grade and distances; `prefer` in those except hint; `via` in the last three.
class Searcher {
 public:
  /// Cheap: buffers grow when they are first needed. Throws as set_options does.
  explicit Searcher(const Index& index, const SearchOptions& options = {});
  Searcher(Searcher&& other) noexcept;
  Searcher& operator=(Searcher&& other) noexcept;
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  ~Searcher();

  [[nodiscard]] const Index& index() const;

  /// Replaces the options, and keeps the buffers. On failure it changes nothing, and throws Error:
  /// needs_ranks, invalid_word, or invalid_argument for a `top` of 0, a `via` word that is avoided
  /// or not in the dictionary, or a role that the index has no list for.
  void set_options(const SearchOptions& options);

  /// The alphabetically first of the shortest ladders, or the best by `prefer` and `cost`; empty if
  /// there is none. With no options and both ends in the dictionary, a warmed-up Searcher does not
  /// allocate, except for one block per few hundred ladders while earlier results are still held.
  LadderView shortest(std::string_view from, std::string_view to);

  /// Like shortest() for each pair, in order, but faster, since their memory accesses overlap. One
  /// invalid word fails the whole call. Valid until the next call on this Searcher.
  std::span<const LadderView> shortest_each(std::span<const WordPair> pairs);

  /// The number of words in shortest(from, to): 0 with no ladder, and 1 from a word to itself.
  std::size_t length(std::string_view from, std::string_view to);

  /// The length and cost of each ladder of shortest_each. Valid until the next call.
  std::span<const PairLength> length_each(std::span<const WordPair> pairs);

  /// The cost of a ladder from this index under the option `cost`; nullopt if the ladder is empty,
  /// or with Cost::steps. This call does not invalidate the result of a *_each call.
  [[nodiscard]] std::optional<std::uint64_t> cost(const LadderView& ladder) const;

  /// Every shortest ladder.
  LadderGraph all(std::string_view from, std::string_view to);

  /// The same as all(from, to).count(), but several times faster.
  std::string count(std::string_view from, std::string_view to);

  /// Like count() for each pair, in order. Valid until the next call on this Searcher.
  std::span<const PairCount> count_each(std::span<const WordPair> pairs);

  /// The words are sorted alphabetically or, with Prefer::common, most common first.
  Hint hint(std::string_view from, std::string_view to);

  /// Checks that `words` are a legal ladder, shortest or not. By default the first word need not be
  /// in the dictionary, but the last must be. Throws Error (invalid_argument) if `words` is empty.
  Verdict check(std::span<const std::string> words);

  /// Like check(), for raw text that must begin at `answer.from` and end at `answer.to`. Those need
  /// not be in the dictionary unless `require` says so, and shortest_length is between them. Any
  /// text gets a verdict: only an invalid start or goal throws invalid_word.
  Verdict grade(const Attempt& answer);

  /// Like grade() for each answer, in order, but faster. Valid until this Searcher's next call.
  std::span<const Verdict> grade_each(std::span<const Attempt> answers);

  /// `word` and every dictionary word reachable from it, sorted by steps and then alphabetically.
  /// Empty if `word` is empty or fails `require`. Words that the options exclude can still be
  /// reached as ends, except with Require::allowed.
  Distances distances(std::string_view word);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ladder
