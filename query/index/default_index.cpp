// Where the bundled indexes are. common/cmake/BundledIndex.cmake defines the macros.

#include <atomic>
#include <filesystem>
#include <string>

#include <ladder/index.hpp>

#include "common/os/process.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

constinit std::atomic<const char*> linked_index{""};

bool file_exists(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

}  // namespace

bool detail::note_linked_index(const char* path) noexcept {
  linked_index = path;
  return true;
}

Index Index::open_default() {
  return environment("LADDER_INDEX").empty() ? open_bundled("english") : open(default_path());
}

FilePath Index::default_path() {
  if (const std::string_view chosen = environment("LADDER_INDEX"); !chosen.empty()) return chosen;
  return bundled_path("english");
}

FilePath Index::bundled_path(std::string_view name) {
  if (name != "english" && name != "games") {
    refuse(quote(name) + " is not a bundled dictionary. Choose english or games.");
  }
  const std::string file = std::string{name} + ".ladder";
  if (const std::filesystem::path own = own_folder(); !own.empty()) {
    for (const char* const folder : {".", LADDER_DATA_FROM_BIN, LADDER_DATA_FROM_LIB,
                                     "../share/ladder", "../../share/ladder"}) {
      std::filesystem::path path = (own / folder / file).lexically_normal();
      if (file_exists(path)) return path;
    }
  }
  std::filesystem::path linked = linked_index.load();
  if (name == "english" && file_exists(linked)) return linked;
  using Path = std::filesystem::path;
  for (const Path& folder :
       {linked.parent_path(), Path{"/usr/local/share/ladder"}, Path{"/usr/share/ladder"}}) {
    if (!folder.empty() && file_exists(folder / file)) return folder / file;
  }
  throw Error{ErrorCode::io, "cannot find the bundled index, " + file +
                                 ". Put it beside the program, or name an index in $LADDER_INDEX."};
}

}  // namespace ladder
