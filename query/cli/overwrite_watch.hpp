#pragma once

// The command maps its index, to start quickly. Another program may then overwrite or truncate the
// file, after which nothing that is read from it can be trusted.

#include <ladder/index.hpp>

namespace ladder::cli {

/// From now on, the program ends with a message and status 2, rather than print a result or an
/// error, or crash, if the index's file has changed.
void watch_for_overwrite(const Index& index);

/// Ends the program in that way now, if the file has changed.
void stop_if_overwritten();

}  // namespace ladder::cli
