#!/bin/bash
# Usage: tests/benchmarks/run.sh DATA [CASE]... [--avx2]
# Installs the peer's packages, builds, and prints the tables of docs/performance.md.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..

"$root/scripts/install-packages.sh" build test benchmark
"$root/scripts/build.sh" release all -DPOOLBENCH_TESTS=ON
exec /usr/bin/python3 -B "$root/tests/benchmarks/benchmark.py" "$@"
