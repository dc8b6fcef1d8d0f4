# cmake -DFILES=a;b -DOUTPUT=files.cpp -P EmbedFiles.cmake
# Writes the definition of built_in_files(), which serves each file under its own name.

set(type.css "text/css; charset=utf-8")
set(type.html "text/html; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.svg "image/svg+xml")
set(type.txt "text/plain; charset=utf-8")

set(entries "")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  cmake_path(GET file EXTENSION LAST_ONLY extension)
  if(NOT DEFINED type${extension})
    message(FATAL_ERROR "${name} has no media type. Add one to ${CMAKE_CURRENT_LIST_FILE}.")
  endif()
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "      {\"/${name}\", \"${type${extension}}\", \"${bytes}\"sv},\n")
endforeach()

file(WRITE "${OUTPUT}" "// Written by EmbedFiles.cmake.
#include \"query/server/server.hpp\"

std::span<const ladder::server::BuiltInFile> ladder::server::built_in_files() {
  using namespace std::string_view_literals;
  static constexpr BuiltInFile files[] = {
${entries}  };
  return files;
}
")
