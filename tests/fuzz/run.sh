#!/bin/sh
# Builds the fuzz targets with libFuzzer, ASan and UBSan in fuzz/, and runs each. 'make fuzz' calls
# this. What they learn stays in fuzz/corpus/, and an input that fails is saved in fuzz/.
# Usage: run.sh SOURCE_FOLDER SECONDS [TARGET...]
# shellcheck disable=SC2086 # the flags and LIBS are lists of words
set -eu
source=$1
seconds=$2
shift 2
[ $# -gt 0 ] || for file in "$source"/tests/fuzz/*.c; do set -- "$@" "$(basename "$file" .c)"; done
flags="$CPPFLAGS -std=c17 -ffp-contract=off -O2 -g -fno-sanitize-recover=all -fsanitize=address,undefined,float-cast-overflow"

mkdir -p fuzz/objects
rm -f fuzz/objects/*
for file in $(find "$source/src" -name '*.c' ! -path '*/cli/*' ! -path '*/ui/*') bundled_levels.c \
    "$source"/tests/support/arcs.c "$source"/tests/support/generate.c "$source"/tests/support/*_invariants.c; do
    clang $flags -fsanitize=fuzzer-no-link -c "$file" -o "fuzz/objects/$(echo "$file" | tr ./ __).o"
done
ar cr fuzz/objects/all.a fuzz/objects/*.o

for target; do
    clang $flags -fsanitize=fuzzer "$source/tests/fuzz/$target.c" fuzz/objects/all.a $LIBS -o "fuzz/$target"
    mkdir -p "fuzz/corpus/$target"
    seeds=$source/tests/fuzz/seeds/$target
    [ -d "$seeds" ] || seeds=
    echo "fuzzing $target for $seconds s"
    "fuzz/$target" -max_total_time="$seconds" -timeout=20 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
        -artifact_prefix="fuzz/$target-" "fuzz/corpus/$target" $seeds
done
