#!/bin/bash
# Usage: scripts/test.sh PRESET [CTEST_OPTION]...
# Runs the built tests, and names the skipped ones, which CTest counts as passed.
set -euo pipefail
cd "$(dirname "$0")/.."

log=$(mktemp)
trap 'rm -f "$log"' EXIT
status=0
ctest --preset "$1" --parallel "$(nproc)" --output-junit "$log" "${@:2}" || status=$?

if skipped=$(grep -a '^SKIP ' "$log"); then
  printf '\nSkipped:\n%s\n' "$skipped"
else
  echo "No test was skipped."
fi
exit "$status"
