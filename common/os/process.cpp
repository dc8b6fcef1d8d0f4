#include "common/os/process.hpp"

#if defined(_WIN32)
#include <windows.h>
#else
#include <dlfcn.h>
#endif
#if defined(__linux__)
#include <sys/auxv.h>
#endif

#include <cstdlib>
#include <string>
#include <system_error>

namespace ladder {
namespace {

#if defined(_WIN32)

std::filesystem::path loaded_file() {
  constexpr DWORD longest_path = 32'768;
  HMODULE own = nullptr;
  GetModuleHandleExW(
      GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
      reinterpret_cast<LPCWSTR>(&loaded_file), &own);
  std::wstring name(longest_path, L'\0');
  name.resize(GetModuleFileNameW(own, name.data(), longest_path));
  return name;
}

#else

Dl_info module_at(const void* address) {
  Dl_info module{};
  dladdr(address, &module);
  return module;
}

std::filesystem::path loaded_file() {
  const Dl_info own = module_at(reinterpret_cast<void*>(&loaded_file));
  std::error_code ignored;
#if defined(__linux__)
  const Dl_info program = module_at(reinterpret_cast<void*>(getauxval(AT_PHDR)));
  if (own.dli_fbase == program.dli_fbase)
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
  return std::filesystem::canonical(own.dli_fname, ignored);
}

#endif

#if !defined(__EMSCRIPTEN__)
/// Resolves the path at load time: it may be relative, and the program may later call chdir.
[[gnu::constructor]] void resolve_own_folder() { own_folder(); }
#endif

}  // namespace

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path own_folder() {
  static const std::filesystem::path folder = loaded_file().parent_path();
  return folder;
}

}  // namespace ladder
