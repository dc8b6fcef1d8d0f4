ladder_add_program(ladder-query)
ladder_add_folders(ladder-query .)
target_link_libraries(ladder-query PRIVATE ladder_batch ladder_indexer ladder_text ladder_cli)
ladder_link_dependency(ladder-query PRIVATE Boost::serialization boost_serialization)

# The line editor for the interactive prompt. Linking it statically needs three more libraries.
find_library(LADDER_LIBEDIT edit REQUIRED)
find_library(LADDER_ARCHIVE_edit libedit.a)
mark_as_advanced(LADDER_LIBEDIT LADDER_ARCHIVE_edit)
if(LADDER_STATIC_PROGRAMS AND LADDER_ARCHIVE_edit)
  target_link_libraries(ladder-query PRIVATE "${LADDER_ARCHIVE_edit}" libtinfo.a libbsd.a libmd.a)
else()
  target_link_libraries(ladder-query PRIVATE "${LADDER_LIBEDIT}")
endif()

# Loading libm adds 5% to start-up, and only unused code in libstdc++ refers to it. Renaming those
# references lets the linker drop it, unless a shared C++ library keeps that code in use.
if(LADDER_STATIC_PROGRAMS AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND LADDER_ARCHIVE_hunspell
    AND LADDER_ARCHIVE_boost_serialization AND LADDER_ARCHIVE_boost_program_options)
  target_link_options(ladder-query PRIVATE LINKER:--wrap=fegetround,--wrap=fesetround)
endif()
