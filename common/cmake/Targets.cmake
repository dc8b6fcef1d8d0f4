# Compiler settings for Ladder's own targets. They do not propagate to projects that link them.

function(ladder_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
    -ffunction-sections -fdata-sections $<$<BOOL:${LADDER_WERROR}>:-Werror>)
  # Most of a file's compile time goes on standard headers, so files are compiled in batches unless
  # CMAKE_UNITY_BUILD is OFF.
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)
  endif()
  if(CMAKE_UNITY_BUILD OR NOT DEFINED CMAKE_UNITY_BUILD)
    # In a unity build, files see each other's private names, and GCC treats them as headers.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  else()
    target_compile_options(${target} PRIVATE -Wshadow)
  endif()
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    # Sizes in an index file are 64-bit, and are checked against the file's length before use.
    target_compile_options(${target} PRIVATE
      -Wno-shorten-64-to-32 -Wno-c++11-narrowing -Wno-sign-compare)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 gives false warnings for correct uses of std::string and std::optional.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  endif()
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
endfunction()

# Adds every source under these folders, so that a new file needs no line in a CMakeLists.txt.
function(ladder_add_folders target)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
endfunction()

# A static library that can be linked into a shared one.
function(ladder_add_library target)
  add_library(${target} STATIC ${ARGN})
  ladder_configure(${target})
  target_compile_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES
      POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
  endif()
endfunction()

# A program in bin/, linked to start quickly.
function(ladder_add_program target)
  add_executable(${target} ${ARGN})
  ladder_configure(${target})
  set_target_properties(${target} PROPERTIES
    LADDER_PROGRAM ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  if(LADDER_STATIC_PROGRAMS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(${target} PRIVATE
      -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
  endif()
endfunction()
