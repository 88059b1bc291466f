#!/bin/sh
# Installs from a clone and from its tarball, deletes both, and runs every bundled level.
# Usage: install.sh SCRATCH_FOLDER
set -eu
work=$1/install
jobs=$(getconf _NPROCESSORS_ONLN)
git clone --quiet "file://$(cd "$(dirname "$0")/.." && pwd)" "$work/clone"

cd "$work/clone"
autoreconf -i 2>/dev/null
./configure --quiet --prefix="$work/prefix"
make -s -j"$jobs" >/dev/null
make -s install dist >/dev/null
tar -xzf carom-*.tar.gz -C "$work"

cd "$work"/carom-*
./configure --quiet --prefix=/usr
make -s -j"$jobs" >/dev/null
make -s install DESTDIR="$work/staged" >/dev/null
make -s install DESTDIR="$work/removed" >/dev/null
make -s uninstall DESTDIR="$work/removed" >/dev/null
test -z "$(find "$work/removed" ! -type d)"

cd /
rm -rf "$work/clone" "$work"/carom-*
for prefix in "$work/prefix" "$work/staged/usr"; do
    test -s "$prefix/share/man/man6/carom.6"
    test -s "$prefix/share/man/man5/carom-level.5"
    test -s "$prefix/share/carom/carom-level.schema.json"
    test -s "$prefix/share/bash-completion/completions/carom"
    levels=$("$prefix/bin/carom" list | cut -d' ' -f1)
    test -n "$levels"
    for level in $levels; do
        "$prefix/bin/carom" trace "$level" >"$work/trace"
        # The playground has no ball, and a game may end with none.
        [ "$level" = playground ] || grep -qE '^(end|win|lose)' "$work/trace"
    done
done

# The library's example: as C and as C++, and with the static library inside a plug-in.
test -s "$work/prefix/share/man/man3/carom.3"
{
    nm -g --defined-only "$work/prefix/lib/libcarom.a"
    nm -D --defined-only "$work/prefix/lib/libcarom.so"
} | awk 'NF == 3 && $3 !~ /^carom_/ { print; wrong = 1 } END { exit wrong }'
export PKG_CONFIG_PATH="$work/prefix/lib/pkgconfig"
example=$work/prefix/share/doc/carom/examples/bounce.c
bounces() {
    "$work/bounce" | grep -qF '1.00 s: at (4.00, 3.00), leaving with (-4.80, 1.40)'
}
flags=$(pkg-config --cflags --libs carom)
for compiler in 'cc -x c' 'c++ -x c++'; do
    # shellcheck disable=SC2086 # both are lists of words
    $compiler -Wall -Wextra -Werror -o "$work/bounce" "$example" $flags
    bounces
done
rm "$work"/prefix/lib/libcarom.so*
flags=$(pkg-config --static --cflags --libs carom)
# shellcheck disable=SC2086 # a list of words
cc -shared -fPIC -o "$work/plugin.so" "$example" $flags
cc -o "$work/bounce" "$work/plugin.so"
bounces
