#!/usr/bin/env bash
# The npm package works under Vite with no settings, in a page and in a worker.
./dev npm || exit
source tests/embedding/javascript/install.bash

npm install --silent --no-audit vite@8
node --test --test-reporter spec vite/check.js
