#pragma once

#include <span>
#include <string_view>

namespace ladder::server {

struct BuiltInFile {
  std::string_view path;  ///< As in "/solve.js".
  std::string_view type;
  std::string_view bytes;
};

/// The page. EmbedFiles.cmake writes the definition.
std::span<const BuiltInFile> built_in_files();

}  // namespace ladder::server
