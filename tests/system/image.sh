#!/usr/bin/env bash
# Builds the images of the Dockerfile and of the two web graders, and runs them with podman. Needs
# root, but no daemon or registry.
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
    --build-arg BASE=localhost/base "$@" >"$work/build.log" 2>&1 ||
    fail "the build failed: $(tail -n 30 "$work/build.log")"
}
# Both targets use one build of the program.
build_image --target build --tag build .
built=(--build-context build=container-image://localhost/build)
build_image "${built[@]}" --tag solverd .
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

build_image "${built[@]}" --target runner --tag runner .
"${podman[@]}" rmi build >/dev/null
[[ $("${podman[@]}" image inspect --format '{{.Config.User}}' runner) == [1-9]* ]] || fail "runner runs as root"
run_once() {
  "${podman[@]}" run --rm --pull=never "${limits[@]}" --network none "$@"
}
[[ $(run_once --env SOLVERD_TOKEN=secret --security-opt 'unmask=/proc/*' runner 2>&1) == *"Set SOLVERD_SEED"* ]] ||
  fail "runner does not ask for a seed"
export SOLVERD_SEED=918273645546372819
start_server --security-opt 'unmask=/proc/*' --env SOLVERD_TOKEN=secret --env SOLVERD_SEED runner
for source in delivery=solvers/delivery/solution.c reactor=tests/programs/reactor.cpp \
  delivery=tests/programs/delivery.{java,js} siege=tests/programs/siege.py; do
  report=$(curl -sS --noproxy '*' -H 'Authorization: Bearer secret' -F "source=@${source#*=}" "$url/${source%=*}/submit")
  [[ $report == '{"score": 100,'* ]] || fail "${source#*=} got $report"
done
stop_server
echo "image: the target runner gives full marks to a program in each language"

# Both graders start a container with no security options, and need its exit code to be 0.
mkdir -p "$work"/submissions/{right,wrong,curious,empty}
cp tests/programs/siege.py "$work/submissions/right"
echo 'int main(void) { return 1; }' >"$work/submissions/wrong/main.c"
cp tests/programs/curious.py "$work/submissions/curious"
assert_report() {
  python3 -c 'import json, sys; text = open(sys.argv[1]).read(); r = json.loads(text); sys.exit(not eval(sys.argv[2]))' \
    "$1" "$2" || fail "$2 does not hold for $(head -c 2000 "$1")"
}
declare -A expected=(
  [right]='r["score"] == FULL'
  [wrong]='r["score"] == 0'
  [curious]='r["score"] == 0 and "within reach: nothing" in text'
  [empty]='r.get("score", 0) == 0 and "no source" in text'
)

build_image --build-arg RUNNER=localhost/runner --tag prairielearn deploy/prairielearn
for name in "${!expected[@]}"; do
  job=$work/prairielearn-$name
  mkdir -p "$job/tests"
  echo "$SOLVERD_SEED" >"$job/tests/seed"
  cp -r "$work/submissions/$name" "$job/student"
  run_once --volume "$job:/grade" prairielearn siege || fail "PrairieLearn's script fails for $name"
  assert_report "$job/results/results.json" "${expected[$name]/FULL/1}"
done
cp -r docs/examples/sum "$job/tests"
rm -r "$job"/{tests/seed,student}
cp -r docs/examples/sum/wrong "$job/student"
run_once --volume "$job:/grade" prairielearn tests/sum || fail "PrairieLearn's script fails for a teacher's problem"
assert_report "$job/results/results.json" 'r["score"] == 0.6 and "too large for 32 bits" in text'
"${podman[@]}" rmi --force prairielearn runner >/dev/null
echo "image: PrairieLearn's script gives a report for each kind of submission, and keeps its secrets"

mkdir "$work/gradescope"
deploy/gradescope/pack siege >"$work/gradescope/autograder.zip" 2>"$work/build.log" ||
  fail "pack failed: $(tail -n 30 "$work/build.log")"
[ "$(stat -c %a "$work/gradescope/autograder.zip")" = 600 ] || fail "others can read the zip with the seed"
unzip -q -d "$work/gradescope/source" "$work/gradescope/autograder.zip"
chmod -R a+rX "$work/gradescope"
cat >"$work/gradescope/Dockerfile" <<'END'
ARG BASE
FROM ${BASE}
COPY autograder.zip /tmp/
COPY source /autograder/source
RUN cp /autograder/source/run_autograder /autograder/ && bash /autograder/source/setup.sh
END
build_image --tag gradescope "$work/gradescope"
for name in "${!expected[@]}"; do
  job=$work/gradescope-$name
  mkdir "$job"
  run_once --volume "$work/submissions/$name:/autograder/submission" --volume "$job:/autograder/results" \
    gradescope /autograder/run_autograder || fail "Gradescope's script fails for $name"
  assert_report "$job/results.json" "${expected[$name]/FULL/100}"
done
echo "image: Gradescope's scripts give a report for each kind of submission, and keep their secrets"
