#include "common/os/process.hpp"

#include <dlfcn.h>
#include <sys/auxv.h>

#include <cstdlib>
#include <system_error>

namespace ladder {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path own_folder() {
  const auto module_at = [](auto* address) {
    Dl_info module{};
    dladdr(reinterpret_cast<void*>(address), &module);
    return module;
  };
  const Dl_info own = module_at(&own_folder);
  const Dl_info program = module_at(reinterpret_cast<char*>(getauxval(AT_PHDR)));
  std::error_code ignored;
  const bool in_program = own.dli_fbase == program.dli_fbase;
  return std::filesystem::canonical(in_program ? "/proc/self/exe" : own.dli_fname, ignored)
      .parent_path();
}

bool file_exists(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

}  // namespace ladder
