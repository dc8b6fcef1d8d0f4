#!/usr/bin/env bash
# Builds the fuzz targets under ASan and UBSan, and runs each in turn.
#   tests/fuzz/run.sh [SECONDS [TARGET...]]     10 seconds each of lists, batch and index by default
# The run is seeded: set LADDER_FUZZ_SEED to vary it. The corpus grows in build/fuzz/corpus.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

seconds=${1:-10}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(lists batch index)
build=build/fuzz

cmake -S . -B "$build" -G Ninja --log-level=WARNING \
  -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all" \
  -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24 \
  -DLADDER_BUILD_FUZZERS=ON -DLADDER_BUILD_SERVER=OFF -DLADDER_STATIC_PROGRAMS=OFF
cmake --build "$build" --parallel "$(nproc)" --target "${targets[@]/#/fuzz_}"

# Copies the seeds, and adds one list in other encodings. The index target generates its own seeds.
seed_corpus() {
  local target=$1 corpus=$2 seeds=tests/fuzz/seeds/$1
  mkdir -p "$corpus"
  [[ ! -d $seeds ]] || cp "$seeds"/* "$corpus"
  [[ $target == lists ]] || return 0
  gzip -n <"$seeds/plain.txt" >"$corpus/gzip"
  # A last byte of 2 asks for --sounds.
  for name in sounds.txt table.csv; do { cat "$seeds/$name" && printf '\2'; } >"$corpus/2$name"; done
  for encoding in UTF-16 UTF-16BE UTF-32LE WINDOWS-1252; do
    iconv -f UTF-8 -t "$encoding" "$seeds/plain.txt" >"$corpus/$encoding"
  done
}

status=0
for target in "${targets[@]}"; do
  corpus=$build/corpus/$target log=$build/$target.log max_len=1024
  [[ $target != index ]] || max_len=49152
  seed_corpus "$target" "$corpus"
  if "$build/tests/fuzz/fuzz_$target" "$corpus" -seed="${LADDER_FUZZ_SEED:-1}" \
    -max_total_time="$seconds" -max_len="$max_len" -timeout=30 \
    -artifact_prefix="$build/$target-" >"$log" 2>&1; then
    echo "fuzz_$target: $(tail -n 1 "$log")"
  else
    tail -n 80 "$log"
    echo "fuzz_$target failed. To repeat it: $build/tests/fuzz/fuzz_$target $build/$target-*-*"
    status=1
  fi
done
exit $status
