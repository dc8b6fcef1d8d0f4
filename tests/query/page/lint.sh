#!/bin/sh
# Checks the page's JavaScript with ESLint, and its JSDoc types with TypeScript.
set -eu
cd "$(dirname "$0")/../../../query/page"

# Debian's ESLint needs these module folders, which a non-Debian Node.js does not search.
export NODE_PATH="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs:/usr/lib/nodejs"

eslint --max-warnings 0 --format unix ./*.js
tsc --project jsconfig.json
