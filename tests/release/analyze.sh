#!/usr/bin/env bash
# Clang's static analyzer on the product's code. It is too slow for every CI run.
# Packages: clang-tidy-16
set -euo pipefail
find common indexer query -name '*.cpp' -print0 |
  xargs -0 -n 1 -P "$(nproc)" clang-tidy-16 --quiet -p build --extra-arg=-w \
    --checks='-*,clang-analyzer-*,-clang-analyzer-optin.*'
