#!/usr/bin/env bash
# The npm package works under Vite, webpack, esbuild, Vitest with jsdom, and Deno.
./dev npm || exit
source tests/embedding/javascript/install.bash

npm install --silent --no-audit vite@8 webpack@5 esbuild@0 vitest@4 jsdom@26 deno@2
DENO_NO_UPDATE_CHECK=1 node --test --test-reporter spec vite/check.js bundlers/check.js
