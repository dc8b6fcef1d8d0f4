#!/usr/bin/env bash
# The benchmark's worst-case jobs still scale in proportion at ten times the size. Needs 10 GB.
exec /usr/bin/python3 -B tests/bench/growth.py
