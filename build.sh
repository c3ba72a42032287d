#!/usr/bin/env bash
# Builds each target that is named, after installing the tools that are missing.
#   (none)   dist/: the wasm, the API for Node and the command line
#   package  dist/ in full: also the API for browsers, the embed script and the declarations
#   site     site/: the app as static files
set -euo pipefail
cd "$(dirname "$0")"
exec >&2

bundle() { node_modules/.bin/vite build --config "scripts/build/$1.config.ts" --logLevel warn; }

declare_types() {
  node_modules/.bin/tsc -p scripts/build/tsconfig.declarations.json
  node scripts/run.js scripts/build/declarations.ts
}

scripts/setup.sh packages emscripten
make -s -j"$(getconf _NPROCESSORS_ONLN)" -f core/Makefile wasm
bundle node

for target in "$@"; do
  case $target in
  package)
    bundle browser
    declare_types
    ;;
  site) bundle site ;;
  *) echo "build.sh: there is no target '$target'. Try package or site." && exit 2 ;;
  esac
done
