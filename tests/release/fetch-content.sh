#!/usr/bin/env bash
# A project that uses the current commit through FetchContent gets only the libraries and the index.
# Packages: git
source tests/release/common.bash

cp "$examples/fetch_content/CMakeLists.txt" "$examples/find_package/solve.cpp" "$scratch"
cd "$scratch"
cmake -S . -B build -DLADDER_URL="file://$root" -DLADDER_COMMIT="$(git -C "$root" rev-parse HEAD)" \
  -DCMAKE_EXPORT_COMPILE_COMMANDS=ON

grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt || fail "Ladder set the build type"
if grep -E '"file": .*/ladder-src/(tests|query/(cli|server|bindings))/' build/compile_commands.json; then
  fail "Ladder builds more than its libraries and its index"
fi
if grep '"command": .*/solve\.cpp' build/compile_commands.json | grep -E ' -[WOfm]'; then
  fail "Ladder's flags reach the project"
fi

cmake --build build --target solve
build/solve | diff - "$examples/find_package/output.txt"
same_index build/_deps/ladder-build/share/ladder/english.ladder
cmake --install build --prefix installed
[[ ! -e installed ]] || fail "Ladder adds to the project's install"

# The query library alone needs none of the indexer's dependencies.
cmake -S "$root" -B query-only -DLADDER_BUILD_INDEXER=OFF --no-warn-unused-cli \
  -DCMAKE_DISABLE_FIND_PACKAGE_{boost_serialization,boost_program_options}=ON
