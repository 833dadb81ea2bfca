#!/usr/bin/env bash
# Installs what is committed, outside the checkout, with cmake --install and as a .deb. Needs root.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r tests/cases "$work/cases"
git clone --quiet "file://$PWD" "$work/clone"
cd "$work"

cmake -S clone -B build -DBUILD_TESTING=OFF >/dev/null
cmake --build build --parallel "$(nproc)" >/dev/null
cmake --install build --prefix "$work/prefix" >/dev/null
cpack --config build/CPackConfig.cmake >/dev/null
rm -rf clone build

expect() {
  grep -qE "$2" <<<"$3" || {
    echo "package: $1" >&2
    exit 1
  }
}

try() {
  for sample in cases/*/sample*.in; do
    "$1" solve "$(basename "$(dirname "$sample")")" "$sample" | cmp - "${sample%.in}.ans"
  done
  local elf
  elf=$(readelf --wide --program-headers --dynamic --dyn-syms "$1")
  expect "$1 is not position-independent" 'FLAGS_1.*PIE' "$elf"
  expect "$1 has no RELRO" GNU_RELRO "$elf"
  expect "$1 binds lazily" BIND_NOW "$elf"
  expect "$1 has no stack protector" __stack_chk_fail "$elf"
  expect "$1 is not fortified" 'printf_chk' "$elf"
  echo "package: $1 is hardened and solves the samples"
}

try prefix/bin/solverd

# Debian wants a copyright file, which waits for the project's licence.
findings=$(lintian --allow-root --suppress-tags no-copyright-file --fail-on error,warning ./*.deb 2>&1) || {
  echo "package: $findings" >&2
  exit 1
}

# dpkg installs into a root of its own, and checks the dependencies against this machine's packages.
mkdir -p root/var/lib/dpkg/{info,updates}
cp /var/lib/dpkg/status root/var/lib/dpkg/
cp /var/lib/dpkg/info/format root/var/lib/dpkg/info/
expect "the .deb lacks a dependency" 'libjansson.*libmicrohttpd' "$(dpkg-deb --field ./*.deb Depends)"
dpkg --root=root --install ./*.deb >dpkg.log 2>&1 || {
  tail dpkg.log
  exit 1
}
try root/usr/bin/solverd
