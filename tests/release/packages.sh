#!/usr/bin/env bash
# CPack's tarball works wherever it is unpacked, and its .deb declares every library that it loads.
# Packages: dpkg-dev file pkg-config
source tests/release/common.bash

cmake --build build
cpack --config build/CPackConfig.cmake -B "$scratch"
cd "$scratch"

# check_tree PREFIX
check_tree() {
  local library flags
  same_index "$1/share/ladder/english.ladder"
  [[ $("$1/bin/ladder-query" --length cold warm) == 5 ]] || fail "ladder-query fails in $1"
  library=$(dirname "$(find "$1" -name libladder.so)")
  read -ra flags <<<"$(PKG_CONFIG_PATH=$library/pkgconfig pkg-config --cflags --libs ladder)"
  cc "$examples/c/game.c" "${flags[@]}" -o game
  LD_LIBRARY_PATH=$library ./game | diff - "$examples/c/output.txt"
}

mkdir tarball
tar -xf ladder-*.tar.gz -C tarball --strip-components 1
check_tree tarball

dpkg-deb --extract ladder_*.deb deb
check_tree deb/usr
apt-get --simulate --quiet install ./ladder_*.deb

depends=$(dpkg-deb --field ladder_*.deb Depends)
for needed in $(objdump -p deb/usr/bin/* "$(find deb -name libladder.so)" | sed -n 's/^ *NEEDED *//p' | sort -u); do
  owner=$(dpkg-query --search "*-linux-gnu/$needed" | sed -n '1s/:.*//p')
  [[ ", $depends," == *", $owner"[\ ,]* ]] || fail "the .deb loads $needed, and lacks $owner"
done
