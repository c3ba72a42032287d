#!/usr/bin/env bash
# Builds the wasm, the API and the command line into dist/.
set -euo pipefail
cd "$(dirname "$0")"
[ -d node_modules ] || npm ci >&2
make -s -j2 -f core/Makefile wasm >&2
npx vite build --config wasm/vite.config.ts --logLevel warn >&2
