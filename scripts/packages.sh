#!/bin/sh
# Installs what is missing of the named groups of Debian packages. Elsewhere it names them.
# Usage: packages.sh build|planner|test|readers|lint|fuzz|windows|wine|package|dump ...
set -eu

packages_of() {
  case $1 in
    build) echo g++ cmake ninja-build libcli11-dev libfccp-dev libfmt-dev libminizip-dev \
      libsimdjson-dev libssl-dev libtbb-dev libutf8proc-dev libxlsxwriter-dev libyaml-cpp-dev \
      nlohmann-json3-dev zlib1g-dev ;;
    planner) echo clang-16 libc++-16-dev-wasm32 libc++abi-16-dev-wasm32 libclang-rt-16-dev-wasm32 \
      lld-16 wasi-libc ;;
    test) echo libbox2d-dev libgmock-dev libgtest-dev ;;
    readers) echo chromium chromium-driver cmark-gfm firefox-esr git lua5.1 mediawiki php-cli \
      php-intl php-sqlite3 poppler-utils python3-html5lib python3-jsonschema python3-openpyxl python3-pytest \
      python3-selenium python3-yaml webkit2gtk-driver xvfb ;;
    lint) echo clang-format clang-tidy eslint flake8 git node-typescript shellcheck ;;
    fuzz) echo clang libclang-rt-dev ;;
    windows) echo dpkg-dev g++-mingw-w64-x86-64-posix libz-mingw-w64-dev ;;
    wine) echo python3-pytest wine wine64 ;;
    package) echo dpkg-dev file ;;
    dump) echo ca-certificates git ;;
    *) echo "packages.sh: unknown group '$1'" >&2; exit 2 ;;
  esac
}

wanted=
for group in "$@"; do wanted="$wanted $(packages_of "$group")"; done

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
  echo "This is not Debian or Ubuntu, so nothing is installed. If the build fails, it needs your" >&2
  echo "system's counterparts of:$wanted" >&2
  exit 0
fi

missing=
for package in $wanted; do
  dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
    missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing. As root, run: apt-get install$missing" >&2
    exit 2
  fi
  as_root=sudo
fi
echo "Installing missing packages:$missing" >&2
$as_root apt-get update -qq >&2
# shellcheck disable=SC2086 # the names are meant to be split
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
