#!/usr/bin/env bash
# The benchmark's awkward jobs, ten times as large, cost no more for their size. It needs 10 GB.
exec /usr/bin/python3 -B tests/bench/growth.py
