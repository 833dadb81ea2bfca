#!/usr/bin/env bash
# Gradescope runs this script once, as root, to make its image. `pack` puts the files beside it.
set -euo pipefail

checkout=$(mktemp -d)
tar -xf /autograder/source/solverd.tar -C "$checkout"
# shellcheck source=../../scripts/packages.sh
source "$checkout/scripts/packages.sh"
need 'c++=g++' javac=default-jdk-headless node=nodejs python3
build release OFF solverd

# Students' programs run as the user nobody, with no sandbox. So that user must not be able to reach
# solverd, its model solutions, the seed or the tests.
install -s -m 700 build/release/solverd /usr/local/bin/solverd
cd /autograder/source
if [ -e problem.tar ]; then
  mkdir own
  tar -xf problem.tar --no-same-owner -C own
fi
rm -rf "$checkout" solverd.tar problem.tar /tmp/autograder.zip
chmod go= .
