# What `cpack` builds: a tarball, and a .deb where Debian's tools are found.

set(CPACK_PACKAGE_NAME ladder)
set(CPACK_PACKAGE_VENDOR "The Ladder project")
set(CPACK_PACKAGE_CONTACT "The Ladder project")
set(CPACK_PACKAGE_DESCRIPTION
  "Ladder indexes a word list once, and then finds the shortest ladders between
words, checks them, sets puzzles and measures the graph. This package has the
commands, two English indexes, and the libraries for C and C++.")
string(TOLOWER "ladder-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")

find_program(LADDER_DPKG_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(LADDER_DPKG_SHLIBDEPS)
if(LADDER_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# dpkg-shlibdeps cannot see what the static libraries need.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcsv-dev, libhunspell-dev, libpcre2-dev, \
libutf8proc-dev, pkgconf, zlib1g-dev, \
libboost-serialization${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev")

include(CPack)
