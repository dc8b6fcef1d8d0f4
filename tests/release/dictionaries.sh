#!/usr/bin/env bash
# The committed word lists match what derive.py generates from Debian's packages.
# Packages: scowl wordnet-base wordnet-sense-index pocketsphinx-en-us libsphinxbase3
set -euo pipefail
/usr/bin/python3 -B datasets/derive.py --check
