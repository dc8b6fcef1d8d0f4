#!/usr/bin/env bash
# Clang builds everything with no warning, passes the tests, and writes the same index bytes. The
# unity build is off, so that a missing #include is an error.
# Packages: clang
source tests/release/common.bash

check_build build-clang -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DLADDER_WERROR=ON \
  -DCMAKE_UNITY_BUILD=OFF
