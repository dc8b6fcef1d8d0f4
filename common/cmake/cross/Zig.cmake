# A toolchain file for zig, which must be on the PATH. LADDER_TARGET is one of its targets, such as
# x86_64-windows-gnu, aarch64-macos or aarch64-linux-gnu.

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES LADDER_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR "${LADDER_TARGET}")
if(LADDER_TARGET MATCHES windows)
  set(CMAKE_SYSTEM_NAME Windows)
elseif(LADDER_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_INSTALL_NAME_TOOL true)
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()

# CMake expects each tool to be a single executable, so wrap each zig subcommand in a script.
function(ladder_zig_tool variable name)
  set(script "${CMAKE_BINARY_DIR}/zig/${name}")
  list(JOIN ARGN " " options)
  file(CONFIGURE OUTPUT "${script}" CONTENT "#!/bin/sh\nexec zig ${name} ${options} \"$@\"\n" @ONLY)
  file(CHMOD "${script}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(${variable} "${script}" CACHE FILEPATH "")
endfunction()

# By default, zig adds UndefinedBehaviorSanitizer and debugging information.
set(options -target ${LADDER_TARGET} -fno-sanitize=undefined -g0)
ladder_zig_tool(CMAKE_C_COMPILER cc ${options})
ladder_zig_tool(CMAKE_CXX_COMPILER c++ ${options})
ladder_zig_tool(CMAKE_AR ar)
ladder_zig_tool(CMAKE_RANLIB ranlib)
