# Shared by the release checks. They run from the checkout's root, with the default build in build/.
# shellcheck shell=bash
set -euo pipefail
unset LADDER_INDEX PYTHONPATH

root=$PWD
examples=$root/tests/embedding/examples
export examples
export CMAKE_GENERATOR=Ninja
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "$0: $*" >&2
  exit 1
}

# same_index FILE checks that FILE, and games.ladder in the same folder, are byte for byte the
# default build's indexes.
same_index() {
  cmp "$1" "$root/build/share/ladder/english.ladder" || fail "$1 is not the default build's index"
  cmp "${1%/*}/games.ladder" "$root/build/share/ladder/games.ladder" ||
    fail "the games index beside $1 is not the default build's"
}

# check_build FOLDER [CMAKE-ARGS...] builds everything, compares its indexes and runs its tests.
check_build() {
  local folder=$1 build
  cmake -S "$root" -B "$@"
  cmake --build "$folder"
  same_index "$folder/share/ladder/english.ladder"
  for build in "$root/build" "$folder"; do
    "$build/bin/ladder-index" --quiet --moves change,add-drop,anagram --max-letters 5 \
      "$root/datasets/english.tsv" -o "$scratch/${build##*/}.ladder"
  done
  cmp "$scratch/build.ladder" "$scratch/${folder##*/}.ladder"
  ctest --test-dir "$folder" --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" --output-on-failure
}
