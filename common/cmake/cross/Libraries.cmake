# Dependencies for a target system that has none installed. LADDER_HEADERS is a folder with boost/
# and xxhash.h, and LADDER_UTF8PROC_SOURCE is a folder with utf8proc.c.

add_library(Boost::headers INTERFACE IMPORTED GLOBAL)
target_include_directories(Boost::headers INTERFACE "${LADDER_HEADERS}")
# Boost 1.74 does not know that libc++ has dropped std::unary_function.
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
set(LADDER_XXHASH_INCLUDE_DIR "${LADDER_HEADERS}")

add_library(ladder_utf8proc STATIC "${LADDER_UTF8PROC_SOURCE}/utf8proc.c")
add_library(Ladder::utf8proc ALIAS ladder_utf8proc)
target_include_directories(ladder_utf8proc SYSTEM INTERFACE "${LADDER_UTF8PROC_SOURCE}")
target_compile_definitions(ladder_utf8proc PUBLIC UTF8PROC_STATIC)
set_target_properties(ladder_utf8proc PROPERTIES POSITION_INDEPENDENT_CODE ON)
