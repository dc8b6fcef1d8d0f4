# The libraries that Ladder builds on.

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options serialization)
find_package(nlohmann_json 3.9 REQUIRED)
find_path(LADDER_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(LADDER_UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(LADDER_UTF8PROC_LIBRARY utf8proc REQUIRED)

add_library(Ladder::utf8proc UNKNOWN IMPORTED)
set_target_properties(Ladder::utf8proc PROPERTIES
  IMPORTED_LOCATION "${LADDER_UTF8PROC_LIBRARY}"
  INTERFACE_INCLUDE_DIRECTORIES "${LADDER_UTF8PROC_INCLUDE_DIR}")

# Links `target` to the imported library `dependency`, whose file is lib<name>.
#
# Loading a shared library costs more than answering a query, so our own programs take the static
# archive where there is one. Everything else takes the shared library, because distributions do
# not compile their archives to go into one.
function(ladder_link_dependency target scope dependency name)
  find_library(LADDER_ARCHIVE_${name} "lib${name}.a")
  mark_as_advanced(LADDER_ARCHIVE_${name})
  set(choice ${dependency})
  if(LADDER_STATIC_PROGRAMS AND LADDER_ARCHIVE_${name})
    set(is_program "$<BOOL:$<TARGET_PROPERTY:LADDER_PROGRAM>>")
    set(choice "$<IF:${is_program},${LADDER_ARCHIVE_${name}},${dependency}>")
  endif()
  target_link_libraries(${target} ${scope}
    "$<BUILD_INTERFACE:${choice}>" "$<INSTALL_INTERFACE:${dependency}>")
endfunction()
