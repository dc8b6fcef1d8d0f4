#pragma once

#include "query/server/settings.hpp"

namespace ladder::server {

/// Loads the index, listens, says where, and serves until SIGTERM or SIGINT; it then finishes the
/// open requests and returns. SIGHUP loads the index again. Throws Error if it cannot start.
void serve(const Settings& settings);

}  // namespace ladder::server
