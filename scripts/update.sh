#!/bin/sh
# Imports a dump, regenerates the tables, and writes what changed to build/changelog.md.
# Usage: update.sh DUMP [further flags for `arkshift import`]
set -eu

if [ -z "${1:-}" ]; then
  echo "Name the folder of the game's data: make update DUMP=path/to/dump" >&2
  exit 2
fi

# Without the subfolders, of which `diff` would warn.
copy_tables() {
  mkdir "$1"
  find output -maxdepth 1 -type f -exec cp {} "$1" \;
}

before=build/before-update
rm -rf "$before"
mkdir -p "$before/pits" output
cp -R config/rosters "$before/rosters"
copy_tables "$before/tables"

# The atlas is not kept in the repository. If the old rosters are broken, all of it counts as new.
build/arkshift generate config/pits.yaml -o "$before/pits" 2>/dev/null || true

import_status=0
build/arkshift import "$@" -o config/rosters 2>"$before/import.log" || import_status=$?
cat "$before/import.log" >&2
[ "$import_status" -eq 0 ] || exit "$import_status"

# The rosters are built into the program, so this rebuilds it as well.
"${MAKE:-make}" --no-print-directory tables >&2

# Status 1 only means that something changed.
compare() { build/arkshift diff "$1" "$2" || [ $? -eq 1 ]; }
copy_tables "$before/new-tables"
compare "$before/tables" "$before/new-tables" >"$before/tables.md"
compare "$before/pits" output/pits >"$before/pits.md"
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
  excerpt "$before/tables.md" 400000
  printf '\n# Pit atlas\n\n'
  excerpt "$before/pits.md" 250000
  printf '\n# Rosters\n\n'
  excerpt "$before/rosters.md" 300000
  printf '\n# Import\n\n'
  excerpt "$before/import.log" 50000 | sed 's/^/    /'
} >build/changelog.md
cat build/changelog.md
echo "The changelog is also in build/changelog.md" >&2
