#!/usr/bin/env bash
# Builds and runs the Dockerfile with buildah, which needs root but no Docker engine or registry.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
server=
clean_up() {
  # buildah run forwards no signal, so end its whole process group.
  [ -z "$server" ] || kill -- "-$server" 2>/dev/null || true
  wait
  rm -rf --one-file-system "$work"
}
trap clean_up EXIT
fail() {
  echo "image: $*" >&2
  exit 1
}
buildah=(buildah --storage-driver vfs --root "$work/storage" --runroot "$work/run")

# The base image is bootstrapped from the mirror that apt already uses.
# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' \
  'Identifier: Packages' | sed -n 1p)
debootstrap --variant=minbase bookworm "$work/base" "$mirror" >/dev/null
base=$("${buildah[@]}" from scratch)
"${buildah[@]}" add --quiet "$base" "$work/base" / >/dev/null
"${buildah[@]}" commit --quiet --rm "$base" localhost/base >/dev/null

"${buildah[@]}" bud --isolation chroot --format docker --pull-never \
  --build-arg BASE=localhost/base --tag solverd . >"$work/build.log" 2>&1 ||
  fail "the build failed: $(tail -n 30 "$work/build.log")"
container=$("${buildah[@]}" from --pull-never solverd)
files=$("${buildah[@]}" mount "$container")
bytes=$(du --summarize --bytes "$files" | cut -f1)
[ "$bytes" -lt 15000000 ] || fail "$bytes bytes is not under 15 MB"
for package in libc6 libjansson4 libmicrohttpd12 zlib1g; do
  [ -s "$files/usr/share/doc/$package/copyright" ] || fail "no licence notice for $package"
done

# buildah run ignores ENTRYPOINT and HEALTHCHECK, so read them from the image.
setting() {
  "${buildah[@]}" inspect --type image solverd | jq -r ".Docker.config | $1"
}
mapfile -t serve < <(setting '.Entrypoint[], .Cmd[]')
mapfile -t health < <(setting '.Healthcheck.Test[1:][]')
[[ $(setting .User) == [1-9]* ]] || fail "it runs as root"
setting '.Env[]' | grep -qx SOLVERD_HOST=0.0.0.0 || fail "a published port would not be reached"

# The container shares this machine's network, so keep it on loopback.
run=("${buildah[@]}" run --isolation chroot --env SOLVERD_HOST=127.0.0.1)
setsid "${run[@]}" --env SOLVERD_PORT=0 "$container" -- "${serve[@]}" >"$work/out" 2>"$work/log" &
server=$!
for _ in $(seq 300); do
  url=$(grep -o 'http://[0-9.:]*' "$work/out") && break
  sleep 0.1
done
[ -n "$url" ] || fail "the server did not start: $(cat "$work/log")"

for sample in tests/cases/*/sample*.in; do
  curl -sS --noproxy '*' -H 'Accept: text/plain' --data-binary "@$sample" \
    "$url/$(basename "$(dirname "$sample")")" | cmp - "${sample%.in}.ans"
done
"${run[@]}" --env "SOLVERD_PORT=${url##*:}" "$container" -- "${health[@]}"
echo "image: $bytes bytes; it solves the samples and passes its health check"
