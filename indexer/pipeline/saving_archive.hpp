#pragma once

#include <span>

#include "indexer/pipeline/index_writer.hpp"

namespace ladder {

/// Gives `sink` the parts of the file, each padded. Boost.Serialization does it, except where its
/// compiled library is not to be had, as in WebAssembly. The bytes are the same.
void save_archive(const layout::Header& header, std::span<const layout::Entry> directory,
                  layout::Contents& contents, const ByteSink& sink);

}  // namespace ladder
