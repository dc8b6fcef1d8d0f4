# api/ turns a request into a response, and knows nothing of sockets. http/ is the network.
# ../page/ is embedded in the program, with the credits for the definitions that it shows.

file(GLOB built_in CONFIGURE_DEPENDS
  ../page/*.css ../page/*.html ../page/*.js ../page/*.svg)
configure_file("${PROJECT_SOURCE_DIR}/datasets/NOTICE" NOTICE.txt COPYONLY)
list(APPEND built_in "${CMAKE_CURRENT_BINARY_DIR}/NOTICE.txt")
add_custom_command(OUTPUT files.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${built_in}" -DOUTPUT=files.cpp
          -P "${CMAKE_CURRENT_SOURCE_DIR}/EmbedFiles.cmake"
  DEPENDS ${built_in} EmbedFiles.cmake
  COMMENT "Embedding the page"
  VERBATIM)

set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/files.cpp" PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

ladder_add_program(ladder-serve "${CMAKE_CURRENT_BINARY_DIR}/files.cpp")
ladder_add_folders(ladder-serve .)
target_link_libraries(ladder-serve PRIVATE ladder_cli ladder_questions Threads::Threads)

# GCC warns that ThreadSanitizer cannot see Asio's fences. Our threads share data only under locks.
target_compile_options(ladder-serve PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
