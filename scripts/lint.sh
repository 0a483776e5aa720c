#!/bin/sh
# Checks the format of all code, tests too, and runs each language's linter.
# Usage: lint.sh BUILD_DIR JOBS, where BUILD_DIR was configured without precompiled headers.
set -eu

files() { git ls-files --cached --others --exclude-standard -- "$@"; }

files '*.cpp' '*.hpp' | xargs clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs shellcheck
files '*.py' | xargs /usr/bin/python3 -m flake8 --max-line-length 100
# Debian's eslint finds its own modules only on Debian's path.
files '*.js' | NODE_PATH=/usr/share/nodejs xargs eslint --format unix
actionlint
files '*.cpp' | xargs -P "$2" -n 1 clang-tidy --quiet -p "$1" 2>"$1/clang-tidy.log" || {
  grep -v 'warnings\{0,1\} generated' "$1/clang-tidy.log" >&2
  exit 1
}
