#!/usr/bin/env bash
# pip installs the current commit from a git URL, and from the wheel built by that install.
# Packages: git python3-setuptools python3-venv python3-wheel
source tests/release/common.bash

cd "$scratch"
export PIP_NO_INDEX=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_CACHE_DIR=$scratch/cache

# check_install VENV
check_install() {
  "$1/bin/python" "$examples/python/tour.py" | diff - "$examples/python/output.txt"
  local index file
  index=$("$1/bin/python" -c 'import wordladder; print(wordladder.default_path())')
  [[ $index == */$1/*/wordladder/english.ladder ]] || fail "the package uses the index $index"
  same_index "$index"
  for file in NOTICE py.typed _core.pyi; do
    [[ -e ${index%/*}/$file ]] || fail "the package lacks $file"
  done
}

/usr/bin/python3 -m venv --system-site-packages from-git
from-git/bin/pip install --no-build-isolation "git+file://$root@$(git -C "$root" rev-parse HEAD)"
check_install from-git

# pip caches the wheel that it builds from a commit.
/usr/bin/python3 -m venv from-wheel
from-wheel/bin/pip install "$(find cache -name 'wordladder-*.whl')"
check_install from-wheel
