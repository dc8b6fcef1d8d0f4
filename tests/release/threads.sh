#!/usr/bin/env bash
# ThreadSanitizer finds no race in the suites that start threads.
exec ./dev sanitize tsan
