# Users' text files as UTF-8. The indexer and the programs link this; the query library does not.
ladder_add_library(ladder_text)
ladder_add_folders(ladder_text .)
target_link_libraries(ladder_text PUBLIC ladder_common PRIVATE Boost::headers)
ladder_link_dependency(ladder_text PRIVATE Boost::iostreams boost_iostreams)
ladder_link_dependency(ladder_text PRIVATE Ladder::zlib z)
ladder_link_dependency(ladder_text PRIVATE Ladder::pcre2 pcre2-8)
ladder_link_dependency(ladder_text PRIVATE Ladder::icui18n icui18n)
ladder_link_dependency(ladder_text PRIVATE Ladder::icuuc icuuc)

# ICU's archive names its 30 MB of data, which the detector never reads.
if(LADDER_STATIC_PROGRAMS AND LADDER_ARCHIVE_icuuc)
  file(STRINGS "${LADDER_icuuc_INCLUDE_DIR}/unicode/uvernum.h" major REGEX "define U_ICU_VERSION_MAJOR_NUM")
  string(REGEX MATCH "[0-9]+$" major "${major}")
  target_link_options(ladder_text INTERFACE
    "$<BUILD_INTERFACE:$<$<BOOL:$<TARGET_PROPERTY:LADDER_PROGRAM>>:LINKER:--defsym=icudt${major}_dat=main>>")
endif()
