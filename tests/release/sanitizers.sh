#!/usr/bin/env bash
# The suites pass under ASan and UBSan, and those that start threads under ThreadSanitizer.
./dev sanitize asan && ./dev sanitize tsan
