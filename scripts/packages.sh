# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root and installs what they need.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Whether this machine has something: a command, a library (lib:NAME) or a file (/PATH).
have() {
  case $1 in
    lib:*) pkg-config --exists "${1#lib:}" 2>/dev/null ;;
    /*) compgen -G "$1" >/dev/null ;;
    *) PATH=$PATH:/usr/sbin command -v "$1" >/dev/null ;;
  esac
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Each argument is THING=DEBIAN_PACKAGE, or one word if they have the same name.
need() {
  local item missing=()
  for item in "$@"; do
    have "${item%=*}" || missing+=("${item#*=}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! have apt-get || { [ "$(id -u)" -ne 0 ] && ! have sudo; }; then
    echo "Install these Debian packages, or your system's equivalents: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

BUILD_NEEDS=('cc=gcc' /usr/include/stdio.h=libc6-dev make cmake pkg-config cmark-gfm
  lib:jansson=libjansson-dev lib:libmicrohttpd=libmicrohttpd-dev lib:zlib=zlib1g-dev
  lib:minizip=libminizip-dev /usr/include/unistr.h=libunistring-dev lib:libseccomp=libseccomp-dev
  /usr/include/csv.h=libcsv-dev lib:yaml-0.1=libyaml-dev lib:libcmark-gfm=libcmark-gfm-dev
  /usr/include/cmark-gfm-core-extensions.h=libcmark-gfm-extensions-dev lib:nettle=nettle-dev
  bwrap=bubblewrap setpriv=util-linux)
TEST_NEEDS=(lib:check=check lib:libcurl=libcurl4-openssl-dev curl
  script=bsdutils zip unzip python3 'c++=g++' javac=default-jdk-headless node=nodejs ps=procps)
# shellcheck disable=SC2034 # used by the scripts that source this file
BENCH_NEEDS=('c++=g++' /usr/include/simdjson.h=libsimdjson-dev)

# Configures a preset, with the tests ON or OFF, and builds it. Further arguments name targets.
build() {
  local preset=$1 testing=$2
  local needs=("${BUILD_NEEDS[@]}")
  [ "$testing" = OFF ] || needs+=("${TEST_NEEDS[@]}")
  [ "$preset" = release ] || needs+=(clang '/usr/bin/llvm-symbolizer*=llvm'
    '/usr/lib*/clang/*/lib/*/libclang_rt.fuzzer*=libclang-rt-dev')
  need "${needs[@]}"
  shift 2
  # OFF only spares a new build folder the tests' packages. One that has the tests keeps them.
  [ ! -e "build/$preset/tests/CTestTestfile.cmake" ] || testing=ON
  cmake --preset "$preset" -DBUILD_TESTING="$testing" >/dev/null
  cmake --build --preset "$preset" --parallel "$(nproc)" --target "${@:-all}" >&2
}

# Installs the Node.js tools of tests/package.json.
need_node_modules() {
  need node=nodejs npm
  [ tests/node_modules/.package-lock.json -nt tests/package-lock.json ] ||
    npm ci --prefix tests --ignore-scripts --no-audit --no-fund >&2
}

# Like need, for a program whose package would start a service: unpacks it under build/tools.
need_unpacked() {
  PATH=$PATH:/usr/sbin:$PWD/build/tools/usr/bin:$PWD/build/tools/usr/sbin
  have "${1%=*}" && return
  have apt-get || need "$1"
  mkdir -p build/tools
  as_root apt-get update -qq >&2
  (cd build/tools && apt-get download -qq "${1#*=}" && dpkg-deb --extract ./*.deb . && rm ./*.deb)
}
