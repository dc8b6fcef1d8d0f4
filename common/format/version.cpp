#include <ladder/version.hpp>

namespace ladder {

const char* version() noexcept { return LADDER_VERSION; }

}  // namespace ladder
