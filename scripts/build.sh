#!/bin/bash
# Usage: scripts/build.sh PRESET TARGET [CMAKE_OPTION]...
# Configures if needed, and builds. With POOLBENCH_STRICT set, warnings become errors.
set -euo pipefail
exec </dev/null >&2
cd "$(dirname "$0")/.."

preset=$1 target=$2
options=("${@:3}" ${POOLBENCH_STRICT:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON})
folder=build-$preset
[[ $preset != release ]] || folder=build

# Commands that start together must not build into one folder at once.
mkdir -p "$folder"
exec 9>"$folder/.lock"
flock 9

if [[ ! -f $folder/build.ninja ]] || ((${#options[@]} > 0)); then
  cmake --preset "$preset" "${options[@]}"
fi

# Allow each compiler 1.5 GiB.
jobs=$(awk -v cores="$(nproc)" '/^MemAvailable:/ {
  jobs = int($2 / 1572864); print (jobs < 1 ? 1 : jobs < cores ? jobs : cores) }' /proc/meminfo)
cmake --build "$folder" --target "$target" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}" 9>&-
