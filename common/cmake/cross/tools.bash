# Downloads the tools for cross-compiling into $LADDER_CACHE. Source it from the checkout's root.
# shellcheck shell=bash

cache=${LADDER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ladder}

give_up() {
  echo "dev: $*" >&2
  exit 2
}

# once FOLDER COMMAND... runs the command in a new cache folder, unless it has already succeeded.
once() {
  local folder=$cache/$1
  [[ -e $folder/.complete ]] && return
  echo "dev: fetching $1 into $cache" >&2
  rm -rf "$folder"
  mkdir -p "$folder"
  (cd "$folder" && "${@:2}") </dev/null >&2 || give_up "could not fetch $1"
  touch "$folder/.complete"
}

# from_conda PACKAGE VERSION PROGRAM adds the package to the PATH, unless PROGRAM is already on it.
from_conda() {
  command -v "$3" >/dev/null && return
  [[ -e $cache/$1-$2/.complete ]] || command -v micromamba >/dev/null ||
    give_up "this needs $1 $2. Install it and put $3 on the PATH;" \
      "or install micromamba, and it will be fetched from conda-forge."
  once "$1-$2" micromamba create --yes --quiet --prefix "$cache/$1-$2/env" --channel conda-forge "$1=$2"
  PATH=$cache/$1-$2/env/bin:$PATH
}

# Gets the source of the utf8proc version that the native build links: normalization depends on it.
download_utf8proc() {
  local address suite apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list"
    -o Dir::Etc::SourceParts=/dev/null -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD"
    -o "APT::Sandbox::User=$(id -un)")
  read -r _ _ _ _ address suite _ < <(apt-cache madison libutf8proc-dev) ||
    give_up "apt does not know where utf8proc comes from. Run apt-get update, and try again."
  mkdir lists
  echo "deb-src $address ${suite%/*} ${suite##*/}" >sources.list
  "${apt[@]}" update && "${apt[@]}" source --download-only "utf8proc=$1" &&
    tar --extract --strip-components 1 --file utf8proc_*.orig.tar.*z
}

# Sets $utf8proc_source, and links only the needed headers from /usr/include into $cache/include.
use_libraries() {
  local version
  utf8proc_source=${LADDER_UTF8PROC_SOURCE:-}
  if [[ -z $utf8proc_source ]]; then
    # shellcheck disable=SC2016
    version=$(dpkg-query -W -f '${source:Version}' libutf8proc-dev) ||
      give_up "this needs utf8proc's source. Name its folder in LADDER_UTF8PROC_SOURCE."
    once "utf8proc-$version" download_utf8proc "$version"
    utf8proc_source=$cache/utf8proc-$version
  fi
  mkdir -p "$cache/include"
  ln -sf "${LADDER_HEADERS:-/usr/include}"/{boost,nlohmann,xxhash.h} "$cache/include"
}

use_emscripten() {
  command -v emcmake >/dev/null && return
  from_conda emscripten 4.0.9 emcmake
  # conda-forge's binaryen is too old to optimize this Emscripten's output.
  once binaryen-123 npm install --silent --prefix . binaryen@123
  export EM_BINARYEN_ROOT=$cache/binaryen-123/node_modules/binaryen
}

use_zig() { from_conda zig 0.15.2 zig; }
