#pragma once

#include <functional>

#include <ladder/index.hpp>
#include <ladder/searcher.hpp>

namespace ladder::cli {

/// Asks a person for pairs, and gives each to `answer`, until the input ends or says "quit".
/// A bad line or word gets a note, and the prompt goes on. Any other Error passes through.
void run_prompt(const Index& index, const std::function<void(WordPair)>& answer);

}  // namespace ladder::cli
