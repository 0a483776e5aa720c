#!/bin/sh
# Cross-builds, from Debian's source packages, the libraries that Debian has not built for Windows,
# and gathers the licences of all that the program holds. A library that is there is not rebuilt.
# Usage: windows-libraries.sh PREFIX JOBS
set -eu
mkdir -p "$1"
prefix=$(realpath "$1") jobs=$2
toolchain=$(realpath "$(dirname "$0")/../cmake/mingw.cmake")
work=$prefix/work
mkdir -p "$prefix/include/minizip" "$prefix/lib" "$prefix/licences" "$prefix/share/cmake"

# apt on a private copy of the system's sources, as deb-src, which needs no root and changes nothing.
private_apt() {
  apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
  mkdir -p "$work/sources" "$work/lists/partial" "$work/cache"
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources; do
    [ -f "$list" ] || continue
    sed -e 's/^Types:.*/Types: deb-src/' -e '/^deb-src /d' -e 's/^deb /deb-src /' "$list" \
      >"$work/sources/${list##*/}"
  done
  private_apt update
}

# libxlsxwriter cuts paths off at 260 characters. It brings minizip, but builds only its writer.
prepare_libxlsxwriter() {
  sed -i 's/\b_MAX_PATH\b/32767/g' src/packager.c
  cp third_party/minizip/ioapi.h third_party/minizip/unzip.h "$prefix/include/minizip/"
  x86_64-w64-mingw32-gcc-posix -O2 -DNOUNCRYPT -c third_party/minizip/unzip.c
  x86_64-w64-mingw32-ar rcs "$prefix/lib/libminizip.a" unzip.o
}

# Usage: library SOURCE_PACKAGE [CMAKE_OPTIONS...]
library() (
  name=$1
  shift
  [ ! -f "$prefix/licences/$name.txt" ] || exit 0
  echo "Building $name for Windows" >&2
  [ -d "$work/lists" ] || list_sources
  mkdir "$work/$name"
  cd "$work/$name"
  private_apt source "$name" >/dev/null
  cd ./*/
  if [ "$name" = libxlsxwriter ]; then prepare_libxlsxwriter; fi
  cmake -S . -B ../build -G Ninja --log-level=ERROR -Wno-dev --toolchain "$toolchain" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "$@" >/dev/null
  cmake --build ../build -j "$jobs" --target install >../log || { cat ../log >&2; exit 1; }
  cp debian/copyright "$prefix/licences/$name.txt"
)

rm -rf "$work"
library fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF
library utf8proc
library simdjson
library libxlsxwriter
library yaml-cpp -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF -DYAML_CPP_BUILD_CONTRIB=OFF
library onetbb -DTBB_TEST=OFF -DTBB_STRICT=OFF -DTBBMALLOC_BUILD=OFF
rm -rf "$work"

# These are headers alone, the same on every system.
cp -Rp /usr/include/CLI /usr/include/libfccp /usr/include/nlohmann "$prefix/include/"
cp -Rp /usr/share/cmake/nlohmann_json "$prefix/share/cmake/"

# g++ 12.2 gives a path's string as UTF-8, but makes a path from a string as if it were Latin-1.
# This copy of its header comes first in the search, and uses UTF-8 both ways.
header=$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++/bits/fs_path.h)
mkdir -p "$prefix/include/bits"
sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
  "$header" >"$prefix/include/bits/fs_path.h"
touch -r "$header" "$prefix/include/bits/fs_path.h"

for package in libcli11-dev libfccp-dev nlohmann-json3-dev libz-mingw-w64-dev \
  mingw-w64-common gcc-mingw-w64-base libc++-16-dev-wasm32 wasi-libc; do
  cp "/usr/share/doc/$package/copyright" "$prefix/licences/${package%-dev}.txt"
done
# Debian's notices refer to these by name.
cp /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/GPL-3 "$prefix/licences/"
