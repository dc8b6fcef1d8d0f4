#!/usr/bin/env bash
# The committed English list is what its script derives from SCOWL.
# Packages: scowl
set -euo pipefail
/usr/bin/python3 datasets/derive_english.py --check
