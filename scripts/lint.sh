#!/usr/bin/env bash
# Runs every linter, and fails if any of them does.
set -uo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh packages compiler clang-format clang-tidy || exit

status=0
node_modules/.bin/biome check --error-on-warnings . || status=1
find core tests -name '*.[ch]' -print0 | xargs -0 clang-format --dry-run --Werror || status=1
# The static analyser would spend minutes on the searches' loops, so each function has a budget.
find core tests -name '*.c' -print0 |
  xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -I{} clang-tidy --quiet {} -- -std=c11 -Icore -Itests \
    -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=30000 || status=1
exit $status
