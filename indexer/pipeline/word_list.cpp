#include <ladder/word_list.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "common/format/hash.hpp"
#include "common/words/letter_rules.hpp"
#include "common/words/quote.hpp"
#include "common/words/sounds.hpp"
#include "common/words/spelling.hpp"

namespace ladder {
namespace {

constexpr double unknown = -1;

void check_frequency(std::string_view word, double frequency) {
  if (std::isfinite(frequency) && frequency >= 0) return;
  refuse("the frequency of " + quote(word) + " must be a finite number, and not negative.");
}

}  // namespace

WordList::WordList(const Spelling& spelling) : spelling_{checked_spelling(spelling)} {}

WordList::WordList(std::initializer_list<std::string_view> entries, const Spelling& spelling)
    : WordList{spelling} {
  for (const std::string_view entry : entries) add(entry);
}

WordList::Outcome WordList::add(std::string_view entry, std::optional<double> frequency) {
  if (frequency) check_frequency(entry, *frequency);
  const Flaw flaw = normalize(entry, spelling_, scratch_);
  if (flaw == Flaw::invalid_utf8) return Outcome::invalid_utf8;
  if (flaw == Flaw::white_space) return Outcome::white_space;
  if (flaw != Flaw::none) return flaw == Flaw::control ? Outcome::control : Outcome::too_long;
  if (scratch_.empty()) return Outcome::empty;
  if (!in_alphabet(scratch_, spelling_)) return Outcome::outside_alphabet;

  if (4 * size() >= 3 * slots_.size()) {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.end != 0) slots_[probe("", slot.hash)] = slot;  // No word is empty, so none matches.
    }
  }
  const auto hash = static_cast<std::uint32_t>(hash_text(scratch_));
  Slot& slot = slots_[probe(scratch_, hash)];
  const bool is_new = slot.end == 0;
  if (is_new) {
    if (size() == max_words || text_.size() + scratch_.size() > max_text_bytes) {
      throw Error{ErrorCode::limit, "an index holds at most " + counted(max_words, "word") +
                                        ", in " + byte_size(max_text_bytes) +
                                        ". Keep fewer, as with max-letters."};
    }
    text_ += scratch_;
    starts_.push_back(static_cast<std::uint32_t>(text_.size()));
    slot = {hash, static_cast<std::uint32_t>(size())};
  }
  if (frequency) add_frequency(slot.end - 1, *frequency);
  if (is_new && keeps_original_spelling(spelling_)) {
    const Spelling only_case{.keep_case = spelling_.keep_case, .turkish = spelling_.turkish};
    if (normalize(entry, only_case, shown_.emplace_back()) != Flaw::none) shown_.back() = scratch_;
  }
  return is_new ? Outcome::added : Outcome::duplicate;
}

void WordList::add_frequency(std::size_t position, double frequency) {
  check_frequency((*this)[position], frequency);
  if (position >= frequencies_.size()) frequencies_.resize(position + 1, unknown);
  largest_.resize(frequencies_.size());
  largest_[position] = std::max(largest_[position], frequency);
  double& merged = frequencies_[position];
  merged = merge_ == Merge::max
               ? std::max(merged, frequency)
               : std::min(std::max(merged, 0.0) + frequency, std::numeric_limits<double>::max());
}

void WordList::set_sounds(std::size_t position, std::string_view pronunciation, Notation notation) {
  std::string form = spelling_.sounds ? phonemes_of(pronunciation, notation, spelling_) : "";
  if (form.empty()) {
    refuse(quote(pronunciation) + " cannot be the sounds of " + quote((*this)[position]) +
           ". Give 1 to 255 phonemes, to a list made with Spelling::sounds.");
  }
  if (position >= sounds_.size()) sounds_.resize(position + 1);
  sounds_[position] = std::move(form);
}

std::optional<std::size_t> WordList::find(std::string_view word) const {
  const Slot& slot = slots_[probe(word, static_cast<std::uint32_t>(hash_text(word)))];
  return slot.end == 0 ? std::nullopt : std::optional{slot.end - 1};
}

std::optional<double> WordList::frequency(std::size_t position) const {
  if (position >= frequencies_.size() || frequencies_[position] < 0) return std::nullopt;
  return frequencies_[position];
}

/// The slot that has `word`, or the empty one where it belongs.
std::size_t WordList::probe(std::string_view word, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
    const Slot& slot = slots_[at];
    if (slot.end == 0 || (slot.hash == hash && (*this)[slot.end - 1] == word)) return at;
  }
}

}  // namespace ladder
