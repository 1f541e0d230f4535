#!/bin/bash
# Builds build/poolbench_*.deb and build/libpoolbench-dev_*.deb.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/install-packages.sh build deb
scripts/build.sh release poolbench
cd build
umask 022
cpack
