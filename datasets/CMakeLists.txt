# The bundled index, at the place beside bin/ where an install puts it too.
if(TARGET ladder-index)
  set(index "${PROJECT_BINARY_DIR}/share/ladder/english.ladder")
  add_custom_command(OUTPUT "${index}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/share/ladder"
    COMMAND ladder-index --quiet "${CMAKE_CURRENT_SOURCE_DIR}/english.tsv" -o "${index}"
    DEPENDS ladder-index english.tsv
    COMMENT "Indexing the English list"
    VERBATIM)
  add_custom_target(english_index ALL DEPENDS "${index}")
endif()
