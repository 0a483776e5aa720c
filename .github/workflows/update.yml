# Imports the latest public dump, and publishes the tables and what changed. It commits nothing.
name: Update the tables

on:
  schedule:
    - cron: "17 9 * * *"
  workflow_dispatch:
    inputs:
      server:
        description: The server whose data to import
        type: choice
        options: [cn, en, jp, kr]
        default: cn

permissions:
  contents: read

jobs:
  update:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: make dump
        env:
          SERVER: ${{ inputs.server || 'cn' }}
      - run: make update DUMP=dump
      - name: Show the changelog
        run: cat build/changelog.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: tables
          path: output
      - uses: actions/upload-artifact@v4
        with:
          name: rosters
          path: config/rosters
