#!/usr/bin/env bash
# Fuzzes the core under the sanitizers: run.sh [SECONDS [TARGET…]]. It needs Clang with libFuzzer.
# Each target's corpus stays in build/fuzz/ for the next run, and so does an input that fails.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-60}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(notation board)

for target in "${targets[@]}"; do
  make -s -j"$(getconf _NPROCESSORS_ONLN)" -f tests/Makefile "build/fuzz/${target}_fuzz"
  mkdir -p "build/fuzz/$target"
  "build/fuzz/${target}_fuzz" "build/fuzz/$target" -artifact_prefix="build/fuzz/$target-" \
    -dict=tests/fuzz/words.dict -max_len=160 -len_control=0 -timeout=20 -max_total_time="$seconds"
done
