# What `cmake --install` writes. No installed file names the prefix, so the tree may be moved.

include(CMakePackageConfigHelpers)

set(cmake_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Ladder")
set(doc_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/ladder")
set(generated "${PROJECT_BINARY_DIR}/generated")

# Installs the libraries ladder_<name> as Ladder::<name>, with the headers in `headers`.
function(ladder_install_libraries export headers)
  foreach(name IN LISTS ARGN)
    set_target_properties(ladder_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ladder_${name} EXPORT ${export}
      INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  endforeach()
  install(EXPORT ${export} NAMESPACE Ladder:: DESTINATION "${cmake_folder}")
  list(TRANSFORM headers APPEND /include/ladder)
  install(DIRECTORY ${headers} TYPE INCLUDE)
endfunction()

# Installs a program, with the manual page and the completion that it writes from its own options.
function(ladder_install_program program)
  set(page "${generated}/${program}.1")
  set(completion "${generated}/${program}")
  add_custom_command(OUTPUT "${page}" "${completion}"
    COMMAND ${program} --generate-man > "${page}"
    COMMAND ${program} --generate-completion > "${completion}"
    DEPENDS ${program} VERBATIM)
  add_custom_target(${program}_manual ALL DEPENDS "${page}" "${completion}")
  install(TARGETS ${program})
  install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${completion}"
    DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions")
endfunction()

set(LADDER_PARTS query)
ladder_install_libraries(LadderQueryTargets "common;query" common query)

if(LADDER_BUILD_INDEXER)
  list(APPEND LADDER_PARTS indexer)
  ladder_install_libraries(LadderIndexerTargets indexer text indexer)
  install(FILES ${LADDER_BUNDLED_FILES}
    DESTINATION "${CMAKE_INSTALL_DATADIR}/ladder")
endif()

if(LADDER_BUILD_C_LIBRARY)
  list(APPEND LADDER_PARTS c)
  ladder_install_libraries(LadderCTargets query/bindings/c c)
  install(FILES "${PROJECT_BINARY_DIR}/lib/libladder.a" TYPE LIB OPTIONAL)
  file(RELATIVE_PATH LADDER_INCLUDE_FROM_LIB
    "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  configure_file("${CMAKE_CURRENT_LIST_DIR}/ladder.pc.in" "${generated}/ladder.pc" @ONLY)
  install(FILES "${generated}/ladder.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()

foreach(program ladder-index ladder-query ladder-serve)
  if(TARGET ${program})
    ladder_install_program(${program})
  endif()
endforeach()

list(JOIN LADDER_PARTS "|" LADDER_PARTS_PATTERN)
configure_package_config_file(
  "${CMAKE_CURRENT_LIST_DIR}/LadderConfig.cmake.in" "${generated}/LadderConfig.cmake"
  INSTALL_DESTINATION "${cmake_folder}" PATH_VARS CMAKE_INSTALL_DATADIR NO_SET_AND_CHECK_MACRO)
# A project that asks for 1.0 still builds with 2.
write_basic_package_version_file("${generated}/LadderConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES "${generated}/LadderConfig.cmake" "${generated}/LadderConfigVersion.cmake"
  "${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake" DESTINATION "${cmake_folder}")

# The docs keep their layout, with every file that they link to.
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${doc_folder}")
install(DIRECTORY docs DESTINATION "${doc_folder}")
install(FILES datasets/README.md datasets/NOTICE DESTINATION "${doc_folder}/datasets")
install(FILES LICENSE DESTINATION "${doc_folder}" RENAME copyright)

# The programs hold code from these libraries, whose licenses require their notices.
foreach(library libbsd libcsv libedit libhunspell libmd libncurses libpcre2 libutf8proc
    libxxhash nlohmann-json3)
  string(REGEX REPLACE "^lib" "" name ${library})
  install(FILES "/usr/share/doc/${library}-dev/copyright" OPTIONAL
    DESTINATION "${doc_folder}" RENAME copyright.${name})
endforeach()
