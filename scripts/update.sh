#!/bin/sh
# Imports a dump, regenerates the tables, and writes what changed to build/changelog.md.
# Usage: update.sh DUMP [further flags for `arkshift import`]
set -eu

if [ -z "${1:-}" ]; then
  echo "Name the folder of the game's data: make update DUMP=path/to/dump" >&2
  exit 2
fi

before=build/before-update
rm -rf "$before"
mkdir -p "$before/tables" output
cp -R config/rosters "$before/rosters"
find output -maxdepth 1 -type f -exec cp {} "$before/tables" \;

import_status=0
build/arkshift import "$@" -o config/rosters 2>"$before/import.log" || import_status=$?
cat "$before/import.log" >&2
[ "$import_status" -eq 0 ] || exit "$import_status"

# The rosters are built into the program, so this rebuilds it as well.
"${MAKE:-make}" --no-print-directory tables >&2

# Status 1 only means that something changed.
compare() { build/arkshift diff "$1" "$2" || [ $? -eq 1 ]; }
compare "$before/tables" output >"$before/tables.md"
compare "$before/rosters" config/rosters >"$before/rosters.md"

# Each part is cut between lines, so that together they fit the 1 MiB of a CI summary.
excerpt() {
  LC_ALL=C awk -v room="$2" '
    (size += length + 1) <= room { print; next }
    { rest++ }
    END { if (rest) print "\n… and " rest " more lines." }' "$1"
}
{
  printf '# Tables\n\n'
  excerpt "$before/tables.md" 500000
  printf '\n# Rosters\n\n'
  excerpt "$before/rosters.md" 400000
  printf '\n# Import\n\n'
  excerpt "$before/import.log" 50000 | sed 's/^/    /'
} >build/changelog.md
cat build/changelog.md
echo "The changelog is also in build/changelog.md" >&2
