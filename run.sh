#!/bin/bash
# ./run.sh            install what is missing, build, and open the sample dataset
# ./run.sh test ...   install, build, and run the tests; further arguments go to CTest
# ./run.sh ARGS...    install, build, and run `poolbench ARGS...`
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")

if [[ ${1-} == test ]]; then
  "$root/scripts/install-packages.sh" build test
  "$root/scripts/build.sh" release all -DPOOLBENCH_TESTS=ON
  exec "$root/scripts/test.sh" release "${@:2}"
fi

"$root/scripts/install-packages.sh" build
"$root/scripts/build.sh" release poolbench
exec "$root/build/poolbench" "${@:---sample}"
