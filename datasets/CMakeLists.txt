# The bundled indexes, at the place beside bin/ where an install puts them too.

# ladder_bundle(NAME ARGS...) defines the target NAME_index. Files are named from this folder.
function(ladder_bundle name)
  set(index "${PROJECT_BINARY_DIR}/share/ladder/${name}.ladder")
  set(lists ${ARGN})
  list(FILTER lists INCLUDE REGEX "\\.(tsv|txt)$")
  add_custom_command(OUTPUT "${index}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/share/ladder"
    COMMAND ladder-index --quiet ${ARGN} -o "${index}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS ladder-index ${lists}
    COMMENT "Indexing the dictionary ${name}"
    VERBATIM)
  add_custom_target(${name}_index ALL DEPENDS "${index}")
endfunction()

if(TARGET ladder-index)
  set(shared --familiar games/familiar.txt --sensitive sensitive.txt
    --definitions games/definitions.tsv)
  # This budget keeps the file under 32 MB. It holds every distance table, and most next hops.
  ladder_bundle(english english.tsv --tables 26M --answers english-answers.txt ${shared})
  # These budgets give tables to three- and four-letter words, and labels to the largest component.
  ladder_bundle(games games/words.tsv --tables 7M --labels 6M --answers games/answers.txt ${shared})
  # Whatever asks for the default dictionary gets the other too.
  add_dependencies(english_index games_index)
endif()
