#!/bin/bash
# Makes the pictures in docs/images from the built-in sample.
# Usage: scripts/screenshots.sh [PROGRAM [FOLDER]]. It needs xvfb, xdotool and imagemagick.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
program=${1:-$root/build/poolbench}
out=${2:-$root/docs/images}
if [ -z "${POOLBENCH_OWN_DISPLAY:-}" ]; then
  POOLBENCH_OWN_DISPLAY=1 exec xvfb-run -a -s "-screen 0 1366x768x24" "$0" "$program" "$out"
fi

scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config POOLBENCH_WORKSPACE=$scratch/workspace
export QT_QPA_PLATFORM=xcb LANG=C.UTF-8 LC_ALL=C.UTF-8
mkdir -p "$out"

"$program" &
window=$!
trap 'kill $window; wait $window || true; rm -rf "$scratch"' EXIT
xdotool search --sync --onlyvisible --name Poolbench windowfocus --sync

# Waits until the program has used no processor time for half a second.
settle() {
  local before="" now
  while now=$(cut -d' ' -f14,15 "/proc/$window/stat") && [ "$now" != "$before" ]; do
    before=$now
    sleep 0.5
  done
}
keys() { xdotool key --delay 80 "$@"; }
click() { xdotool mousemove "$1" "$2" click 1; }
shoot() {
  settle
  import -window root "$scratch/shot.png"
  convert "$scratch/shot.png" +dither -colors 255 -strip "PNG8:$out/$1.png"
}
layout() {
  click 600 76
  keys ctrl+a
  xdotool type "$1"
  keys Return
  settle
}

keys alt+f t
settle
layout 1x1+3x3@2x2+1x3
xdotool mousemove 640 290
shoot editor
click 354 108
shoot coverage
click 496 108
shoot norms
click 279 108
click 120 508
sleep 3
shoot suggestion

# Every offered layout, under separate and hierarchical normalization.
keys ctrl+4
click 1000 520
click 100 141
click 545 192
click 100 97
shoot sweep
click 1200 497
settle
keys ctrl+5
shoot results
