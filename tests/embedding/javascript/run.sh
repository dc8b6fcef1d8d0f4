#!/usr/bin/env bash
# Tests build/wordladder-VERSION.tgz as a user would get it. Run it from the checkout's root.
source tests/embedding/javascript/install.bash

PYTHONPATH=$LADDER_ROOT/tests/query/server /usr/bin/python3 -B -c \
  'import json, shlex, samples
print(json.dumps({url: shlex.split(args) for url, args in samples.SAMPLES.items()}))' >samples.json
node --test --test-reporter spec ./*.test.js
tsc --noEmit --strict --target es2022 --module node16 types.ts

cd "$LADDER_ROOT"
/usr/bin/python3 -B -m pytest -q -p no:cacheprovider tests/query/page/test_site.py
