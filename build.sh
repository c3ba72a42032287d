#!/usr/bin/env bash
# Builds each target that is named, after installing the tools that are missing.
#   (none)   dist/: the wasm, the API for Node and the command line
#   package  dist/ in full: also the API for browsers, the embed script and the declarations
#   site     site/: the app as static files
set -euo pipefail
cd "$(dirname "$0")"
exec >&2

bundle() { node_modules/.bin/vite build --config "$1" --logLevel warn; }

scripts/setup.sh packages emscripten
make -s -j"$(getconf _NPROCESSORS_ONLN)" -f core/Makefile wasm
bundle wasm/vite.config.ts

for target in "$@"; do
  case $target in
  package) ;;
  site) bundle web/vite.config.ts ;;
  *) echo "build.sh: there is no target '$target'. Try package or site." && exit 2 ;;
  esac
done
