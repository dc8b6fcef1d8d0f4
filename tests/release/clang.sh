#!/usr/bin/env bash
# Clang builds everything with no warning, passes the tests, and writes the same index bytes. It
# compiles each file alone, which shows a missing #include.
# Packages: clang
source tests/release/common.bash

check_build build-clang -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DLADDER_WERROR=ON \
  -DCMAKE_UNITY_BUILD=OFF
