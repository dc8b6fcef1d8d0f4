#!/usr/bin/env bash
# zig builds the libraries for Windows, ARM and macOS. Their tests run under Wine and QEMU.
# Packages: libc6-arm64-cross qemu-user wine wine64
source tests/release/common.bash
source common/cmake/cross/tools.bash

use_libraries
use_zig
export WINEPREFIX=$cache/wine WINEDEBUG=-all QEMU_LD_PREFIX=/usr/aarch64-linux-gnu

# check TARGET [EMULATOR]
check() {
  local folder=build-$1 game
  cmake -S tests/cross -B "$folder" --log-level=WARNING \
    "-DLADDER_UTF8PROC_SOURCE=$utf8proc_source" "-DLADDER_HEADERS=$cache/include" \
    --toolchain "$root/common/cmake/cross/Zig.cmake" "-DLADDER_TARGET=$1" \
    "-DCMAKE_CROSSCOMPILING_EMULATOR=${2:-}" -DCMAKE_{C,CXX}_FLAGS=-O1 -DLADDER_WERROR=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24
  if [[ -z ${2:-} ]]; then
    cmake --build "$folder" --target game_shared game_static
    return
  fi
  cmake --build "$folder"
  ctest --test-dir "$folder" --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" --output-on-failure
  cp -r build/share "$folder/ladder"
  for game in "$folder"/ladder/bin/game_{shared,static}; do
    [[ -e $game ]] || game+=.exe
    "$2" "$game" | diff --strip-trailing-cr - "$examples/c/output.txt"
  done
}

# Set $LADDER_SYSTEMS to check only some of the systems.
for system in ${LADDER_SYSTEMS:-windows arm macos}; do
  case $system in
    windows)
      wineboot --init # Otherwise the first two tests race to create Wine's folder.
      check x86_64-windows-gnu wine
      ;;
    arm) check aarch64-linux-gnu qemu-aarch64 ;;
    macos) check aarch64-macos ;;
    *) fail "there is no system $system. Choose from: windows arm macos" ;;
  esac
  echo "$system passed"
done
