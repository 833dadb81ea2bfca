#!/usr/bin/env bash
# Builds the Dockerfile and runs the image with podman. Needs root, but no daemon or registry.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
podman=(podman --runtime runc --storage-driver vfs --root "$work/storage" --runroot "$work/run"
  --tmpdir "$work/tmp" --cgroup-manager cgroupfs --events-backend none)
# podman's own defaults are above what a machine that is itself a container may have.
limits=(--ulimit nofile=1024:1024 --ulimit nproc=1024:1024)
export DISABLE_HC_SYSTEMD=true # the health check is run by hand
clean_up() {
  "${podman[@]}" rm --all --force >/dev/null || true
  rm -rf --one-file-system "$work"
}
trap clean_up EXIT
fail() {
  echo "image: $*" >&2
  exit 1
}

# The base image is bootstrapped from the mirror that apt already uses.
# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' \
  'Identifier: Packages' | sed -n 1p)
debootstrap --variant=minbase bookworm "$work/base" "$mirror" >/dev/null
tar -C "$work/base" -c . | "${podman[@]}" import --quiet - localhost/base >/dev/null

build_image() {
  "${podman[@]}" build --format docker --pull=never --layers=false --network host "${limits[@]}" \
    --build-arg BASE=localhost/base "$@" . >"$work/build.log" 2>&1 ||
    fail "the build failed: $(tail -n 30 "$work/build.log")"
}
build_image --tag solverd
setting() {
  "${podman[@]}" image inspect --format "$1" solverd
}
bytes=$(setting '{{.Size}}')
[ "$bytes" -lt 15000000 ] || fail "$bytes bytes is not under 15 MB"
[[ $(setting '{{.Config.User}}') == [1-9]* ]] || fail "it runs as root"
[[ $(setting '{{.Config.Env}}') == *SOLVERD_HOST=0.0.0.0* ]] || fail "a published port would not be reached"
files=$("${podman[@]}" image mount solverd)
for package in libc6 libjansson4 libmicrohttpd12 zlib1g; do
  [ -s "$files/usr/share/doc/$package/copyright" ] || fail "no licence notice for $package"
done

# The container shares this machine's network, so keep it on loopback and on a free port.
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
url=http://127.0.0.1:$port
start_server() {
  "${podman[@]}" run --detach --replace --name server --pull=never "${limits[@]}" --read-only --cap-drop ALL \
    --network host --env SOLVERD_HOST=127.0.0.1 --env "SOLVERD_PORT=$port" "$@" >/dev/null
  curl -fs --noproxy '*' --retry 30 --retry-delay 1 --retry-connrefused "$url/health" >/dev/null ||
    fail "the server did not start: $("${podman[@]}" logs server 2>&1)"
}
stop_server() {
  "${podman[@]}" healthcheck run server || fail "the health check fails"
  "${podman[@]}" stop server >/dev/null
  code=$("${podman[@]}" inspect --format '{{.State.ExitCode}}' server)
  [ "$code" -eq 0 ] || fail "it stopped with exit code $code"
}

start_server solverd
for sample in tests/cases/*/sample*.in; do
  for encoding in UTF-8 UTF-16; do
    iconv -t "$encoding" "$sample" | curl -sS --noproxy '*' -H 'Accept: text/plain' --data-binary @- \
      "$url/$(basename "$(dirname "$sample")")" | cmp - "${sample%.in}.ans"
  done
done
stop_server
echo "image: $bytes bytes; it solves the samples, passes its health check and stops cleanly"

build_image --target runner --tag runner
[[ $("${podman[@]}" image inspect --format '{{.Config.User}}' runner) == [1-9]* ]] || fail "runner runs as root"
start_server --security-opt 'unmask=/proc/*' --env SOLVERD_TOKEN=secret runner
for source in delivery=solvers/delivery/solution.c reactor=tests/programs/reactor.cpp \
  delivery=tests/programs/delivery.{java,js} siege=tests/programs/siege.py; do
  report=$(curl -sS --noproxy '*' -H 'Authorization: Bearer secret' -F "source=@${source#*=}" "$url/${source%=*}/submit")
  [[ $report == '{"score": 100,'* ]] || fail "${source#*=} got $report"
done
stop_server
echo "image: the target runner gives full marks to a program in each language"
