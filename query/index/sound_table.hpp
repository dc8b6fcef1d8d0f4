#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/format/layout.hpp"
#include "common/format/word_table.hpp"
#include "common/words/letters.hpp"

namespace ladder {

/// Finds the words of an index of sounds by their phonemes. It is immutable, and refers to the
/// index.
class SoundTable {
 public:
  /// Takes a pass over the words.
  SoundTable(const layout::Contents& contents, Letters alphabet, const Spelling& spelling);
  SoundTable(const SoundTable&) = delete;
  SoundTable& operator=(const SoundTable&) = delete;
  ~SoundTable() = default;

  /// Each word's form. find() gives the alphabetically first of any homophones.
  [[nodiscard]] const WordTable& forms() const { return forms_; }

  /// The form of a transcription, in the phonemes that this index has. Throws Error (invalid_word).
  [[nodiscard]] std::string form_of(std::string_view transcription) const;

 private:
  std::vector<std::uint32_t> slots_;
  WordTable forms_;
  Letters alphabet_;
  Spelling spelling_;  // Its digraphs are the phonemes of alphabet_.
};

}  // namespace ladder
