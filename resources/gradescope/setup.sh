#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

apt-get update
apt-get install --yes bubblewrap gcc ocl-icd-opencl-dev
if [ -f package.deb ]; then
    apt-get install --yes ./package.deb pocl-opencl-icd clang
else
    mkdir -p /opt/clworkbench
    tar --extract --file package.tar.gz --directory /opt/clworkbench --strip-components 1
    ln -s /opt/clworkbench/bin/clwb /usr/local/bin/clwb
fi
clwb devices
