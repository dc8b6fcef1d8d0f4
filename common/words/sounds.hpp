#pragma once

// From a pronunciation, as dictionaries write it, to its phonemes.

#include <string>
#include <string_view>

#include <ladder/rules.hpp>

namespace ladder {

/// The phonemes of a pronunciation, parted by single spaces, under `spelling`'s rules on stress and
/// digraphs. Empty if it has none, has too many, or is prose or invalid text.
std::string phonemes_of(std::string_view pronunciation, Notation notation,
                        const Spelling& spelling);

}  // namespace ladder
