ladder_add_program(ladder-query)
ladder_add_folders(ladder-query .)
target_link_libraries(ladder-query PRIVATE
  ladder_batch ladder_text ladder_cli ${CMAKE_DL_LIBS})
ladder_link_dependency(ladder-query PRIVATE Boost::serialization boost_serialization)

# The static libstdc++ names two functions of libm, and loading libm for them would add 7% to the
# start. Take just those two from its archive.
find_library(LADDER_ARCHIVE_m libm.a)
mark_as_advanced(LADDER_ARCHIVE_m)
if(LADDER_STATIC_PROGRAMS AND LADDER_ARCHIVE_m)
  target_link_options(ladder-query PRIVATE
    LINKER:--undefined=fegetround,--undefined=fesetround "${LADDER_ARCHIVE_m}")
endif()
