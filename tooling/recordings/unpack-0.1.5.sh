#!/bin/sh
# Unpacks DeepSeek's wheel of DSH 0.1.5-rc.1 for Linux x64 into the folder $1, and prints what DSH_BIN is to be.
# As packed it cannot make a session.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"
hash=ad877237382baff4628969a9ebdbfe38486d971b7987c032d0e29775759b5229
echo "deepseek-harness-runtime-bin==0.1.5rc1 --hash=sha256:$hash" >requirements.txt
python3 -m pip install --quiet --no-deps --ignore-requires-python --target wheel --requirement requirements.txt >&2
DSH_HOME="$PWD/home" COPY_TO="$PWD/tree" \
  COPY_FROM=/snapshot/deepseek-harness/python/sdk-runtime/src/deepseek_harness_runtime/runtime/node \
  NODE_OPTIONS="--require \"$here/../harness/src/dsh/copy-snapshot.cjs\"" \
  wheel/deepseek_harness_runtime/runtime/*-linux-x64 --version >&2
{ echo '#!/usr/bin/env node'; cat tree/runtime-bootstrap.mjs; } >tree/dsh.mjs
chmod +x tree/dsh.mjs
echo "$PWD/tree/dsh.mjs"
