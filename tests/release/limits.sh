#!/usr/bin/env bash
# With memory capped at 2 GB, input over each limit gets an error that names it, and Polish builds.
# Packages: wpolish time
set -euo pipefail
indexer=$PWD/build/bin/ladder-index
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
status=0

# expect NAME STATUS PHRASE ARGUMENT...
expect() {
  local name=$1 wanted=$2 phrase=$3 got=0
  (ulimit -v 2000000 && /usr/bin/time -o cost -f '%e s, %M KiB' \
    timeout 120 "$indexer" -o out.ladder "${@:4}" >said 2>&1) || got=$?
  if ((got == wanted)) && grep -qF -- "$phrase" said; then
    printf '%-28s %s\n' "$name" "$(tail -n 1 cost)"
  else
    printf '%-28s FAILED with status %d: %s\n' "$name" "$got" "$(cat said)"
    status=1
  fi
}

repeated() { head -c "$1" /dev/zero | tr '\0' "$2"; }

expect "endless input" 2 "256" - < <(yes cat)
repeated 20M a | gzip >part.gz
for _ in {1..500}; do cat part.gz; done >bomb.gz
expect "10 GiB, gzipped" 2 "256" bomb.gz
repeated 200M '\351' >list
expect "too large as UTF-8" 2 "256" list --encoding latin1
repeated 200M a >list
expect "a word of 200 MiB" 2 "too long" list
repeated 200M '[' >list
expect "nesting" 2 "nested" list
{ echo '[' && head -c 200M < <(yes 1,); } >list
expect "values" 2 "25,000,000 values" list
repeated 20M , | sed 's/,/a,/g' >list
expect "cells" 2 "1,024 cells" list --column 1
seq 21000000 | tr 0-9 a-j >list
expect "words" 2 "20,000,000" list
perl -CO -e 'print chr, "\n" for 0x4E00 .. 0x4E00 + 19999' >list
expect "edges" 2 "max-edges" list
expect "Polish (not refused)" 0 "4,279,620 words" /usr/share/dict/polish
exit $status
