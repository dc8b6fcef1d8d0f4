#!/usr/bin/env bash
# A build against conda-forge's current Boost passes the tests, and writes the same index bytes.
source tests/release/common.bash

# Set $LADDER_BOOST_PREFIX to use an installed Boost instead.
boost=${LADDER_BOOST_PREFIX:-$root/build-boost/conda}
if [[ -z ${LADDER_BOOST_PREFIX:-} ]]; then
  command -v micromamba >/dev/null ||
    fail "this check gets Boost with micromamba. Install that, or set LADDER_BOOST_PREFIX."
  rm -rf "$root/build-boost"
  micromamba create --yes --quiet --prefix "$boost" --channel conda-forge libboost-devel
fi
configs=("$boost"/lib/cmake/Boost-*)
[[ -d ${configs[0]} ]] || fail "there is no Boost in $boost"
echo "Using ${configs[0]##*/}"

# Environment variables also apply to the projects that the tests configure.
export CMAKE_PREFIX_PATH=$boost
# conda-forge's Boost needs the newer libstdc++ that comes with it.
export LDFLAGS="-L$boost/lib -Wl,-rpath,$boost/lib"
check_build build-boost -DBoost_DIR="${configs[0]}" -DCMAKE_INSTALL_RPATH_USE_LINK_PATH=ON
