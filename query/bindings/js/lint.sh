#!/bin/sh
# Checks the package, its tests and its benchmark with ESLint, and the package's types.
set -eu
cd "$(dirname "$0")/../../.."
here=query/bindings/js

# Debian's ESLint finds its modules here; a Node.js from elsewhere does not look there by itself.
export NODE_PATH="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs:/usr/lib/nodejs"

eslint --max-warnings 0 --format unix --no-eslintrc --config $here/.eslintrc.json \
  $here tests/embedding/javascript tests/bench/*.mjs
tsc --project $here/jsconfig.json
