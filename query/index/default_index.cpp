// Where the bundled index is. common/cmake/BundledIndex.cmake defines the macros.

#include <dlfcn.h>
#include <sys/auxv.h>

#include <cstdlib>
#include <system_error>

#include <ladder/index.hpp>

namespace ladder {
namespace {

namespace fs = std::filesystem;

// The folder of the shared library that this code was linked into, or else of the program.
fs::path own_folder() {
  const auto module_at = [](auto* address) {
    Dl_info module{};
    dladdr(reinterpret_cast<void*>(address), &module);
    return module;
  };
  const Dl_info own = module_at(&own_folder);
  const Dl_info program = module_at(reinterpret_cast<char*>(getauxval(AT_PHDR)));
  std::error_code ignored;
  return (own.dli_fbase == program.dli_fbase ? fs::read_symlink("/proc/self/exe", ignored)
                                             : fs::canonical(own.dli_fname, ignored))
      .parent_path();
}

}  // namespace

fs::path Index::find_default(const char* linked_index) {
  const char* const chosen = std::getenv("LADDER_INDEX");
  if (chosen != nullptr && *chosen != '\0') return chosen;

  std::error_code ignored;
  if (const fs::path own = own_folder(); !own.empty()) {
    for (const char* const folder : {".", LADDER_DATA_FROM_BIN, LADDER_DATA_FROM_LIB,
                                     "../share/ladder", "../../share/ladder"}) {
      fs::path path = (own / folder / "english.ladder").lexically_normal();
      if (fs::exists(path, ignored)) return path;
    }
  }
  for (const char* const path : {linked_index, "/usr/local/share/ladder/english.ladder",
                                 "/usr/share/ladder/english.ladder"}) {
    if (fs::exists(path, ignored)) return path;
  }
  throw Error{ErrorCode::io,
              "cannot find the bundled index, english.ladder. Put it beside the program, or name "
              "an index in $LADDER_INDEX."};
}

}  // namespace ladder
