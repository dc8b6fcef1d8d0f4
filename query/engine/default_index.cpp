#include <cstdlib>

#include <ladder/index.hpp>

namespace ladder {

std::filesystem::path Index::default_path() {
  namespace fs = std::filesystem;
  const char* const chosen = std::getenv("LADDER_INDEX");
  if (chosen != nullptr && *chosen != '\0') return chosen;

  std::error_code ignored;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", ignored).parent_path().parent_path();
  for (const fs::path& path : {prefix / "share/ladder/english.ladder", fs::path{LADDER_BUILT_INDEX},
                               fs::path{LADDER_INSTALLED_INDEX}}) {
    if (fs::exists(path, ignored)) return path;
  }
  throw Error{ErrorCode::io,
              "cannot find the bundled index, english.ladder. Name an index in $LADDER_INDEX."};
}

}  // namespace ladder
