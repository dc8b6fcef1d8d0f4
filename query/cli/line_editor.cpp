#include "query/cli/line_editor.hpp"

#include <dlfcn.h>
#include <langinfo.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string_view>

#include "common/cli/output.hpp"
#include "query/cli/terminal.hpp"

namespace ladder::cli {
namespace {

// It is never unloaded, since it has set signal handlers and the terminal's state.
void* load_libedit() {
  for (const char* name : {"libedit.so.2", "libedit.so.0", "libedit.3.dylib"}) {
    if (void* library = ::dlopen(name, RTLD_NOW | RTLD_LOCAL)) return library;
  }
  return nullptr;
}

template <class Symbol>
Symbol* find(void* library, const char* name) {
  return reinterpret_cast<Symbol*>(::dlsym(library, name));
}

// libedit drops what the locale cannot decode, and words are UTF-8 whatever the locale says.
bool use_utf8_locale() {
  for (const char* name : {"", "C.UTF-8", "en_US.UTF-8"}) {
    if (std::setlocale(LC_CTYPE, name) == nullptr) continue;
    if (std::string_view{::nl_langinfo(CODESET)} == "UTF-8") return true;
  }
  return false;
}

std::optional<std::string> read_plainly(const char* prompt) {
  print_error(prompt);
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return std::nullopt;
    line += static_cast<char>(byte);
  }
  return line;
}

}  // namespace

LineEditor::LineEditor() {
  if (!is_smart_terminal(STDERR_FILENO) || !use_utf8_locale()) return;
  void* library = load_libedit();
  if (library == nullptr) return;
  auto* output = find<std::FILE*>(library, "rl_outstream");
  auto* tab_is_text = find<int>(library, "rl_inhibit_completion");
  add_history_ = find<int(const char*)>(library, "add_history");
  if (output == nullptr || tab_is_text == nullptr || add_history_ == nullptr) return;
  *output = stderr;
  *tab_is_text = 1;
  readline_ = find<char*(const char*)>(library, "readline");
}

std::optional<std::string> LineEditor::read(const char* prompt) const {
  if (readline_ == nullptr) return read_plainly(prompt);
  const std::unique_ptr<char, void (*)(void*)> line{readline_(prompt), std::free};
  if (!line) return std::nullopt;
  if (*line != '\0') add_history_(line.get());
  return line.get();
}

}  // namespace ladder::cli
