#!/usr/bin/env bash
# conda-forge's newest GCC builds everything, passes the tests, and writes the same index bytes.
# Warnings are allowed, since an older Boost.Test gives some.
source tests/release/common.bash

command -v micromamba >/dev/null || fail "this check gets GCC with micromamba. Install that."
gcc=$root/build-gcc/conda
rm -rf "$root/build-gcc"
micromamba create --yes --quiet --prefix "$gcc" --channel conda-forge gxx_impl_linux-64
export CXX=$gcc/bin/x86_64-conda-linux-gnu-g++
"$CXX" --version | head -n 1

# Use the system's libraries, including libc, instead of those in the compiler's sysroot.
# Environment variables also apply to the projects that the tests configure.
system=x86_64-linux-gnu
export CXXFLAGS="--sysroot=/ -idirafter /usr/include/$system -B/usr/lib/$system"
export LDFLAGS="-Wl,-rpath,$gcc/lib -Wl,-rpath-link,$gcc/lib:/usr/lib/$system"
check_build build-gcc
