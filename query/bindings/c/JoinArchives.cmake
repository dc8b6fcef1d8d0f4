# cmake -DAR=ar -DARCHIVES="a.a;b.a" -DOUTPUT=all.a -P JoinArchives.cmake
#
# An ar script cannot quote paths, so the archives are first copied here under plain names.

set(script "CREATE joined.a\n")
foreach(archive IN ITEMS ${ARCHIVES})
  string(MD5 name "${archive}")
  file(COPY_FILE "${archive}" part${name}.a)
  string(APPEND script "ADDLIB part${name}.a\n")
  list(APPEND copies part${name}.a)
endforeach()
file(WRITE join.mri "${script}SAVE\nEND\n")
execute_process(COMMAND "${AR}" -M INPUT_FILE join.mri COMMAND_ERROR_IS_FATAL ANY)
file(RENAME joined.a "${OUTPUT}")
file(REMOVE ${copies})
