#!/usr/bin/env bash
# Compiles the modules and packs build/wordladder-VERSION.tgz. `./dev npm` builds the indexes first.
set -euo pipefail
source common/cmake/cross/tools.bash

here=query/bindings/js
package=build-wasm/package

# The notices of everything that is compiled into the modules.
print_licenses() {
  local emscripten
  emscripten=$(em-config EMSCRIPTEN_ROOT)
  section() { printf '\n\n==== %s ====\n\n' "$1" && cat "${@:2}"; }
  echo "wordladder.wasm holds Ladder and parts of the other works below."
  section Ladder LICENSE
  section utf8proc "$utf8proc_source/LICENSE.md"
  section xxHash <(sed '/\*\//q' "$cache/include/xxhash.h")
  section "JSON for Modern C++" <(grep -rh SPDX "$cache/include/nlohmann/" | sort -u) \
    <(sed -n '/^Permission/,$p' LICENSE)
  section Boost <<<"Boost Software License, Version 1.0: https://www.boost.org/LICENSE_1_0.txt"
  section Emscripten "$emscripten/LICENSE"
  section musl "$emscripten/system/lib/libc/musl/COPYRIGHT"
  section "The LLVM runtime libraries" "$emscripten/system/lib/libcxx/LICENSE.TXT"
}

use_libraries
rm -rf "$package"
mkdir -p build-wasm
cp -r "$here/package" "$package"

# Emscripten brings a Node of its own, which nothing else should see.
(
  use_emscripten
  emcmake cmake -S . -B build-wasm -G Ninja --log-level=WARNING \
    "-DLADDER_UTF8PROC_SOURCE=$utf8proc_source" "-DLADDER_HEADERS=$cache/include" \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_CXX_FLAGS=-fwasm-exceptions \
    -DCMAKE_{C,CXX}_FLAGS_MINSIZEREL="-Oz -DNDEBUG" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24 \
    -DLADDER_BUILD_INDEXER=OFF -DLADDER_BUILD_C_LIBRARY=OFF -DLADDER_INSTALL=OFF \
    "-DLADDER_WERROR=${LADDER_WERROR:-OFF}" >/dev/null
  cmake --build build-wasm -- -k 0
  print_licenses >"$package/LICENSES"
)

install -m 644 build-wasm/wordladder.wasm build/share/ladder/{english,games}.ladder \
  datasets/NOTICE LICENSE "$package"
install -m 644 docs/javascript.md "$package/README.md"

# page/ is what `wordladder site` publishes.
esbuild query/page/{{main,worker,service-worker}.js,*.css} "wordladder=$package/parts.js" \
  --bundle --minify --format=esm --log-level=warning "--outdir=$package/page"
install -m 644 query/page/*.{html,svg} "$package/page"
install -m 644 build-wasm/site.wasm "$package/page/wordladder.wasm"

cd "$package"
node "../../$here/complete.js"
tsc index.js --allowJs --declaration --emitDeclarationOnly --strict --skipLibCheck \
  --target es2022 --moduleResolution node
npm pkg set "version=$(sed -n 's/^CMAKE_PROJECT_VERSION:[A-Z]*=//p' ../CMakeCache.txt)"
rm -f ../../build/wordladder-*.tgz
echo "build/$(npm pack --silent --pack-destination ../../build)"
