// Where the bundled index is. common/cmake/BundledIndex.cmake defines the macros.

#include <atomic>

#include <ladder/index.hpp>

#include "common/os/process.hpp"

namespace ladder {
namespace {

constinit std::atomic<const char*> linked_index{""};

}  // namespace

bool detail::note_linked_index(const char* path) noexcept {
  linked_index = path;
  return true;
}

std::filesystem::path Index::default_path() {
  if (const std::string_view chosen = environment("LADDER_INDEX"); !chosen.empty()) return chosen;
  if (const std::filesystem::path own = own_folder(); !own.empty()) {
    for (const char* const folder : {".", LADDER_DATA_FROM_BIN, LADDER_DATA_FROM_LIB,
                                     "../share/ladder", "../../share/ladder"}) {
      std::filesystem::path path = (own / folder / "english.ladder").lexically_normal();
      if (file_exists(path)) return path;
    }
  }
  for (const char* const path : {linked_index.load(), "/usr/local/share/ladder/english.ladder",
                                 "/usr/share/ladder/english.ladder"}) {
    if (file_exists(path)) return path;
  }
  throw Error{ErrorCode::io,
              "cannot find the bundled index, english.ladder. Put it beside the program, or name "
              "an index in $LADDER_INDEX."};
}

}  // namespace ladder
