#!/bin/bash
# Runs every linter, and fails if any does. clang-tidy needs the build that `./run.sh test` leaves.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/install-packages.sh lint

failed=()
lint() {
  echo "== $1"
  "$@" || failed+=("$1")
}
# Runs a command on the project's files that match the patterns before "--", if there are any.
lint_files() {
  local patterns=() files
  while [[ $1 != -- ]]; do patterns+=("$1") && shift; done
  files=$(git -c safe.directory="$PWD" ls-files --cached --others --exclude-standard "${patterns[@]}")
  [[ -n $files ]] || return 0
  mapfile -t files <<<"$files"
  lint "${@:2}" "${files[@]}"
}

lint_files '*.h' '*.cpp' -- clang-format --dry-run --Werror
lint_files '*.sh' .ci/run -- shellcheck
lint_files '*.py' -- flake8 --max-line-length 100

# Each unit is a whole folder, so that Qt's headers are parsed once a folder and not once a file.
# Units that only hold generated code are left out.
lint run-clang-tidy -p build -j "$(nproc)" -quiet -extra-arg=-Wno-error \
  -extra-arg=-Wno-unknown-warning-option '^(?!.*(/mocs_compilation|/qrc_[^/]*|_init)\.cpp$)'

if ((${#failed[@]} > 0)); then
  echo "Failed: ${failed[*]}"
  exit 1
fi
