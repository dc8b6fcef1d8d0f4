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
#if defined(__linux__)
  const Dl_info program = module_at(reinterpret_cast<void*>(getauxval(AT_PHDR)));
  if (own.dli_fbase == program.dli_fbase) return "/proc/self/exe";
#endif
  return own.dli_fname;
}

#endif

const std::filesystem::path& own_file() {
  std::error_code ignored;
  static const std::filesystem::path file = std::filesystem::absolute(loaded_file(), ignored);
  return file;
}

#if !defined(__EMSCRIPTEN__)
/// A library may be loaded by a relative path, which means nothing after a chdir.
[[gnu::constructor]] void note_own_file() { own_file(); }
#endif

}  // namespace

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path own_folder() {
  std::error_code ignored;
  return std::filesystem::canonical(own_file(), ignored).parent_path();
}

bool file_exists(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

}  // namespace ladder
