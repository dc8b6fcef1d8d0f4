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

/// What a pair's best ladder measures. A later release may add more.
struct PairLength {
  std::string_view from;
  std::string_view to;
  std::size_t length = 0;               ///< In words; 0 with no ladder.
  std::optional<std::uint64_t> cost{};  ///< As Searcher::cost gives it.
  Reason reason = Reason::none;
};

/// How many shortest ladders a pair has.
struct PairCount {
  std::string_view from;
  std::string_view to;
  std::string count;  ///< Exactly, in decimal: it may pass 64 bits.
  Reason reason = Reason::none;
};

/// The words that can come second in a shortest ladder.
struct Hint {
  std::string from;
  std::string to;
  std::vector<std::string> words;  ///< Empty with no ladder, or one of one word.
  Reason reason = Reason::none;
};

/// What is wrong with a word of a ladder that somebody offers. A later release may add more.
enum class Fault {
  none,
  not_in_dictionary,
  not_one_step,  ///< From the word before it.
  repeated,
  not_allowed,  ///< An option that bars words rules it out.
  empty,        ///< The answer has no words.
  wrong_start,  ///< The first word is not the start that was asked for.
  wrong_end,    ///< The ladder is legal, but its last word is not the goal.
};

/// The name above, as static text that ends in a null character.
std::string_view to_string(Fault fault);

/// The judgment on a ladder that somebody offers.
struct Verdict {
  std::vector<std::string> words;   ///< The ladder, normalized.
  Fault fault = Fault::none;        ///< The first one.
  std::size_t position = 0;         ///< Of the word at fault, from 1; 0 if there is none.
  std::size_t shortest_length = 0;  ///< The par between its ends; 0 if no ladder joins them.
  /// The steps to the goal from the last word of the answer's legal beginning. Nothing with no
  /// goal, no such word or no ladder.
  std::optional<std::uint32_t> steps_left{};

  [[nodiscard]] bool valid() const { return fault == Fault::none; }
};

/// A ladder that somebody offers for a task.
struct Attempt {
  std::optional<std::string_view> from;  ///< The task's start, if it has one.
  std::optional<std::string_view> to;    ///< Its goal, if it has one.
  /// Any bytes. White space, commas, semicolons, "->", "=>" and "→" separate the words.
  std::string_view text;
};

struct Distance {
  std::string_view word;
  std::uint32_t steps = 0;
};

/// A span that shares its items, and keeps their index alive. Copies are cheap.
class Distances : public std::span<const Distance> {
 public:
  Distances() = default;
  Distances(std::span<const Distance> items, std::shared_ptr<const void> owner)
      : std::span<const Distance>{items}, owner_{std::move(owner)} {}

 private:
  std::shared_ptr<const void> owner_;
};

/// Answers questions about ladders. It holds one thread's buffers: make one for each thread, and
/// share the Index, which it keeps alive. A Searcher that was moved from can only be assigned to.
///
/// Words are normalized as the dictionary was, and the ends need not be in it. No result points
/// into the arguments, though an argument may point into the previous result. A result may be kept,
/// even past the Searcher; but that of a call named *_each lasts only until the next call.
///
/// Each question throws Error: invalid_word as Index does, and damaged_index for a damaged row of
/// a table. The Searcher stays usable. all, count, hint, check, grade and distances are about
/// shortest ladders, so they throw invalid_argument under `cost`; all but hint under `prefer`, and
/// the last three under `via`.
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

  /// Replaces the options, and keeps the buffers. Throws Error and changes nothing: needs_ranks,
  /// invalid_word, or invalid_argument for a `top` of 0, a `via` that is unlisted or avoided, or a
  /// role that the index has no list of.
  void set_options(const SearchOptions& options);

  /// The alphabetically first of the shortest ladders, or the best by `prefer` and `cost`; empty if
  /// there is none. With no options and both ends in the dictionary, it allocates nothing once
  /// warm, except for one block for every few hundred ladders while earlier ones are kept.
  LadderView shortest(std::string_view from, std::string_view to);

  /// shortest() of each pair, in order, and faster, since the pairs' memory accesses overlap.
  /// One invalid word fails the whole call. Valid until the next call on this Searcher.
  std::span<const LadderView> shortest_each(std::span<const WordPair> pairs);

  /// The number of words in shortest(from, to): 0 with no ladder, and 1 from a word to itself.
  std::size_t length(std::string_view from, std::string_view to);

  /// The length of each pair's ladder, as shortest_each gives it and never slower.
  std::span<const PairLength> length_each(std::span<const WordPair> pairs);

  /// What a ladder of this index costs under the option `cost`; nothing if it is empty, or under
  /// Cost::steps. It leaves the result of a batch valid.
  [[nodiscard]] std::optional<std::uint64_t> cost(const LadderView& ladder) const;

  /// Every shortest ladder.
  LadderGraph all(std::string_view from, std::string_view to);

  /// all(from, to).count(), and several times faster.
  std::string count(std::string_view from, std::string_view to);

  /// count() of each pair, with its ends and any reason. Valid until the next call on this
  /// Searcher.
  std::span<const PairCount> count_each(std::span<const WordPair> pairs);

  /// The words come alphabetically or, under Prefer::common, the commonest first.
  Hint hint(std::string_view from, std::string_view to);

  /// Accepts any legal ladder, shortest or not. By default its first word need not be in the
  /// dictionary, and its last must be. Throws Error (invalid_argument) for no words.
  Verdict check(std::span<const std::string> words);

  /// check() of raw text, which must begin at the task's start and end at its goal. Those need not
  /// be in the dictionary unless `require` says so, and the par is between them. Any text gets a
  /// verdict: only an invalid start or goal throws invalid_word.
  Verdict grade(const Attempt& answer);

  /// grade() of each answer, in order, and faster. Valid until the next call on this Searcher.
  std::span<const Verdict> grade_each(std::span<const Attempt> answers);

  /// `word`, and every dictionary word that a ladder from it reaches: by steps, then
  /// alphabetically. Empty if `word` is empty, or `require` rules it out. Under Require::allowed,
  /// barred words are left out.
  Distances distances(std::string_view word);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ladder
