#!/usr/bin/env bash
# Compiles the module and packs build/wordladder-VERSION.tgz. `./dev npm` builds the indexes first.
set -euo pipefail
source common/cmake/cross/tools.bash

here=query/bindings/js
package=build-wasm/package

use_libraries

# A copy of utf8proc whose tables compress better.
pack_unicode() {
  [[ build-wasm/utf8proc/utf8proc_data.c -nt $here/pack_unicode.c ]] && return
  mkdir -p build-wasm/utf8proc
  cp "$1"/utf8proc.[ch] build-wasm/utf8proc
  cp "$1/utf8proc_data.c" build-wasm/utf8proc/plain_data.c
  cc -I"$1" -DPACK_UNICODE "$here/pack_unicode.c" -o build-wasm/pack_unicode
  build-wasm/pack_unicode >build-wasm/utf8proc/utf8proc_data.c
}

# Emscripten brings a Node of its own, which nothing else should see.
(
  use_emscripten
  pack_unicode "$utf8proc_source"
  emcmake cmake -S . -B build-wasm -G Ninja --log-level=WARNING \
    "-DLADDER_UTF8PROC_SOURCE=$PWD/build-wasm/utf8proc" "-DLADDER_HEADERS=$cache/include" \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_CXX_FLAGS=-fwasm-exceptions \
    -DCMAKE_{C,CXX}_FLAGS_MINSIZEREL="-Oz -DNDEBUG" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24 \
    -DLADDER_BUILD_INDEXER=OFF -DLADDER_BUILD_C_LIBRARY=OFF -DLADDER_INSTALL=OFF \
    "-DLADDER_WERROR=${LADDER_WERROR:-OFF}" >/dev/null
  cmake --build build-wasm --target ladder_wasm -- -k 0
)

rm -rf "$package"
cp -r "$here/package" "$package"
mkdir "$package/page"
cp query/page/*.{css,html,js,svg} "$package/page"
cp build-wasm/wordladder.wasm datasets/NOTICE docs/javascript.md LICENSE "$package"
for dictionary in english games; do
  cp "build/share/ladder/$dictionary.ladder" "$package/$dictionary-tables.ladder"
done
# The module holds code from these libraries, whose licenses ask that their notices go with it.
cp "$utf8proc_source/LICENSE.md" "$package/LICENSE.utf8proc"
sed '/\*\//q' "$cache/include/xxhash.h" >"$package/LICENSE.xxhash"

cd "$package"
chmod -x wordladder.wasm
node "../../$here/complete.js"
tsc index.js --allowJs --declaration --emitDeclarationOnly --strict --skipLibCheck \
  --target es2022 --moduleResolution node
# A site's first visit downloads these, and a third of that would be comments and indentation.
lean() {
  tsc "${@:2}" --allowJs --removeComments --skipLibCheck --target es2022 --moduleResolution node \
    --outDir "$1"
  sed -i 's/^ *//' "$1"/*.js
}
lean lean {building,engine,index,parameters,parts}.js
lean lean-page page/*.js
mv lean-page/*.js page
npm pkg set "version=$(sed -n 's/^CMAKE_PROJECT_VERSION:[A-Z]*=//p' ../CMakeCache.txt)"
rm -f ../../build/wordladder-*.tgz
echo "build/$(npm pack --silent --pack-destination ../../build)"
