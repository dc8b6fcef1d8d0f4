#include "query/search/referee.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"

namespace ladder {
namespace {

/// The id given to text that cannot be a word.
constexpr WordId not_a_word = no_word - 1;

/// The bytes of the delimiter that `text` begins with; 0 if it begins with none.
std::size_t delimiter_size(std::string_view text) {
  if (text.front() == ',' || text.front() == ' ' || text.front() == ';') return 1;
  if (text.starts_with("->") || text.starts_with("=>")) return 2;
  const CodePoint next = first_code_point(text);
  return next.value == U'→' || is_white_space(next.value) ? next.bytes : 0;
}

/// Calls visit(start, size) for each word of an answer.
void for_each_word(std::string_view text, bool has_sounds, auto visit) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    // Spaces between slashes separate phonemes.
    if (has_sounds && text[start] == '/') end = std::max(start, text.find('/', start + 1) + 1);
    std::size_t delimiter = 0;
    for (; end < text.size(); ++end) {
      if (text[end] >= 'A' && text[end] <= 'z') continue;
      delimiter = delimiter_size(text.substr(end));
      if (delimiter > 0) break;
    }
    if (end > start) visit(start, end - start);
    end += delimiter;
  }
}

/// The last word of a ladder's legal prefix; empty if there is none.
std::string_view last_legal_word(const Verdict& verdict) {
  if (verdict.valid() || verdict.fault == Fault::wrong_end) return verdict.words.back();
  return verdict.position < 2 ? std::string_view{} : verdict.words[verdict.position - 2];
}

}  // namespace

std::string_view to_string(Fault fault) {
  constexpr std::array names{"none",        "not_in_dictionary", "not_one_step",
                             "repeated",    "not_allowed",       "empty",
                             "wrong_start", "wrong_end"};
  const auto nth = static_cast<std::size_t>(fault);
  return names[nth < names.size() ? nth : 0];
}

Verdict Referee::check(std::span<const std::string> words, Searcher& searcher) {
  if (words.empty()) refuse("check needs the words of a ladder.");
  Verdict verdict;
  store_.begin_question();
  ids_.clear();
  for (const std::string& text : words) {
    check_cancelled(ids_.size());
    const AnyWord word = store_.read(text);
    verdict.words.emplace_back(word.text);
    ids_.push_back(word.id);
  }
  find_first_fault({}, verdict);
  verdict.shortest_length = searcher.length(words.front(), words.back());
  return verdict;
}

std::span<const Verdict> Referee::grade_each(std::span<const Attempt> answers, Searcher& searcher) {
  verdicts_.swap(previous_);  // The answers may point into them.
  verdicts_.resize(std::max(verdicts_.size(), answers.size()));
  store_.begin_question();
  // The pairs to measure: each answer's ends, then each faulty answer's last legal word and goal.
  pairs_.resize(answers.size());
  for (std::size_t i = 0; i < answers.size(); ++i) {
    check_cancelled(i);
    Verdict& verdict = verdicts_[i];
    Attempt task = answers[i];
    read_words(task.text, verdict.words);
    // Normalizes an end of the task, which is usually the same text as the answer's word.
    const auto read_end = [&](std::optional<std::string_view>& given, std::size_t nth) {
      const bool is_word = nth < ids_.size() && ids_[nth] != not_a_word;
      const std::string_view word = is_word ? verdict.words[nth] : std::string_view{};
      if (!given) return word;
      const bool is_same =
          is_word && (same_text(*given, tokens_[nth].text) || same_text(*given, word));
      return given.emplace(is_same ? word : store_.read(*given).text);
    };
    pairs_[i] = {read_end(task.from, 0), read_end(task.to, ids_.size() - 1)};
    find_first_fault(task, verdict);
    if (task.to && !verdict.valid()) pairs_.push_back({last_legal_word(verdict), *task.to});
  }

  const std::span<const PairLength> lengths = searcher.length_each(pairs_);
  for (std::size_t i = 0, faulty = answers.size(); i < answers.size(); ++i) {
    Verdict& verdict = verdicts_[i];
    verdict.shortest_length = lengths[i].length;
    verdict.steps_left.reset();
    if (!answers[i].to) continue;
    const std::size_t length = verdict.valid() ? 1 : lengths[faulty++].length;
    if (length > 0) verdict.steps_left = static_cast<std::uint32_t>(length - 1);
  }
  return std::span{verdicts_}.first(answers.size());
}

/// Sets `words` and ids_ to those of an answer.
void Referee::read_words(std::string_view text, std::vector<std::string>& words) {
  const Spelling& spelling = index_.info().spelling;
  // Lowercasing ASCII is all the normalization that most words need.
  const char shift = spelling.keep_case || spelling.turkish ? 0 : 'a' - 'A';
  if (lowered_.size() < text.size()) lowered_.resize(text.size());
  std::ranges::transform(text, lowered_.data(), [shift](char byte) {
    return static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte + shift : byte);
  });
  const WordTable table = index_.words();
  tokens_.clear();
  for_each_word(text, spelling.sounds, [&](std::size_t start, std::size_t size) {
    check_cancelled(tokens_.size());
    Token& token = tokens_.emplace_back();
    token.text = {text.data() + start, size};
    token.hash = table.prepare({lowered_.data() + start, size});
  });

  words.resize(tokens_.size());
  ids_.resize(tokens_.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view lowered{lowered_.data() + (tokens_[i].text.data() - text.data()),
                                   tokens_[i].text.size()};
    if (words[i].size() != lowered.size()) words[i].resize(lowered.size());
    copy_text(lowered, words[i].data());
    ids_[i] = table.find(lowered, tokens_[i].hash);
    if (ids_[i] != no_word) continue;
    check_cancelled();
    try {
      ids_[i] = index_.find(tokens_[i].text, words[i]);
      if (ids_[i] != no_word) words[i] = table[ids_[i]];
    } catch (const Error& error) {
      if (error.code() != ErrorCode::invalid_word) throw;
      words[i] = printable(tokens_[i].text.substr(0, max_letters));
      ids_[i] = not_a_word;
    }
  }
}

void Referee::find_first_fault(const Attempt& task, Verdict& verdict) {
  used_.resize(index_.words().size());
  verdict.fault = ids_.empty() ? Fault::empty : Fault::none;
  std::size_t read = 0;
  for (; read < ids_.size() && verdict.valid(); ++read) {
    verdict.fault = fault_at(read, task, verdict);
    if (ids_[read] < used_.size()) used_[ids_[read]] = true;
  }
  verdict.position = verdict.valid() ? 0 : read;
  for (const WordId id : std::span{ids_}.first(read)) {
    if (id < used_.size()) used_[id] = false;
  }
}

/// The words before the ith are legal, and are in used_. The ends of `task` are normalized.
Fault Referee::fault_at(std::size_t i, const Attempt& task, const Verdict& verdict) const {
  const std::vector<std::string>& words = verdict.words;
  const AnyWord word{words[i], ids_[i]};
  if (i == 0 && task.from && !same_text(word.text, *task.from)) return Fault::wrong_start;
  if (word.id == not_a_word) return Fault::not_in_dictionary;

  // The requested start and goal are validated as when solving. Every other word is a move.
  const bool is_last = i + 1 == words.size();
  const bool is_start = i == 0 && (!is_last || task.from);
  const bool is_goal =
      is_last && (task.to ? same_text(word.text, *task.to) : !route_.checks_last_word);
  const bool is_move = !is_start && !is_goal;
  const Reason objection = route_.objection_to(word, is_goal);
  if (objection == Reason::not_in_dictionary || (is_move && !word.listed())) {
    return Fault::not_in_dictionary;
  }
  if (i > 0 && !index_.lettering().one_step_apart(words[i - 1], word.text, index_.info().moves)) {
    return Fault::not_one_step;
  }
  if (word.listed() ? used_[word.id] : i > 0 && word.text == words[0]) return Fault::repeated;
  if (objection != Reason::none || (is_move && !route_.filter.allows(word.id))) {
    return Fault::not_allowed;
  }
  return is_last && task.to && !is_goal ? Fault::wrong_end : Fault::none;
}

}  // namespace ladder
