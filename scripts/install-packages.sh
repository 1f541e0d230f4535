#!/bin/bash
# Usage: scripts/install-packages.sh {build,test,slurm,lint,benchmark,deb}...
# Installs those of the Debian packages for these jobs that are missing. Without apt it names them.
set -euo pipefail
exec </dev/null >&2

# In "a|b" either will do, and a is installed.
declare -A packages=(
  [build]="g++ cmake ninja-build pkgconf|pkg-config
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    qt6-image-formats-plugins qt6-qpa-plugins libqt6sql6-sqlite libqcustomplot-dev
    libboost-math-dev|libboost-dev libcli11-dev libdnnl-dev libeigen3-dev libhwy-dev libjpeg-dev
    libmatio-dev libopencv-core-dev libopencv-imgproc-dev libpng-dev libtiff-dev
    libtomlplusplus-dev libxxhash-dev fonts-dejavu-core fonts-wqy-microhei|fonts-noto-cjk"
  [test]="libvlfeat-dev liblinear-dev liblinear-tools libsvm-tools python3-numpy python3-sklearn"
  [slurm]="munge slurm-client slurmctld slurmd"
  [lint]="clang-format clang-tidy libomp-dev flake8 shellcheck git"
  [benchmark]="libopenblas0 python3-opencv python3-faiss dataset-fashion-mnist"
  [deb]="dpkg-dev file"
)

wanted=()
for job in "$@"; do
  for package in ${packages[$job]}; do wanted+=("$package"); done
done

if ! command -v apt-get >/dev/null; then
  if [[ ! -x $(dirname "$0")/../build/poolbench || $* != build ]]; then
    echo "Poolbench installs packages only with apt. It needs this system's equivalents of:"
    echo "  ${wanted[*]%%|*}" | fold -s -w 100
  fi
  exit 0
fi

# shellcheck disable=SC2016 # The fields are dpkg-query's.
installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')$'\n'
is_installed() {
  for name in ${1//|/ }; do
    [[ $installed != *$'\n'"installed $name"$'\n'* ]] || return 0
  done
  return 1
}

missing=()
for package in "${wanted[@]}"; do
  is_installed "$package" || missing+=("${package%%|*}")
done
((${#missing[@]} > 0)) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)

# The tests start their own daemons, so the packages' services must neither start nor stay enabled.
services=()
for package in "${missing[@]}"; do
  case $package in munge | slurmctld | slurmd) services+=("$package") ;; esac
done
policy=/usr/sbin/policy-rc.d
if ((${#services[@]} > 0)) && [[ ! -e $policy ]]; then
  trap '"${as_root[@]}" rm -f "$policy"' EXIT
  printf '#!/bin/sh\nexit 101\n' | "${as_root[@]}" install -m 755 /dev/stdin "$policy"
fi
for service in "${services[@]}"; do
  verdict=0
  "$policy" "$service" start || verdict=$?
  if ((verdict != 101)); then
    echo "Not installing ${missing[*]}: $policy would let $service start."
    exit 0
  fi
done

echo "Installing ${missing[*]}"
# One unreachable source fails the update, and may have nothing to do with these packages.
"${apt[@]}" update || true
# Debian 13 keeps Qt's SVG plugins in a package of their own.
if [[ " ${missing[*]} " == *" qt6-svg-dev "* ]] && apt-cache show qt6-svg-plugins &>/dev/null; then
  missing+=(qt6-svg-plugins)
fi
if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; then
  echo "The packages could not be installed. As root, run:"
  echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
  exit 1
fi
if ((${#services[@]} > 0)) && command -v systemctl >/dev/null; then
  "${as_root[@]}" systemctl disable "${services[@]}" || true
fi
