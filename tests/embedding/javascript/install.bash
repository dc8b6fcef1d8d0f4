# Installs the packed package in a new folder outside the checkout, with these tests, and goes there.
# shellcheck shell=bash
set -euo pipefail
unset LADDER_INDEX
export LADDER_ROOT=$PWD LADDER_BUILD=${LADDER_BUILD:-$PWD/build}

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp -r tests/embedding/javascript/. "$project"
cd "$project"
npm install --silent --offline --no-audit "$LADDER_BUILD"/wordladder-*.tgz
