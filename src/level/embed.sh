#!/bin/sh
# Prints the C source of bundled_levels[].   usage: embed.sh FOLDER LEVEL...
set -eu
cd "$1"
shift
echo '#include "level/bundled.h"'
index=0
entries=
for file; do
    name=${file##*/}
    echo "static const unsigned char level_${index}[] = {"
    bytes=$(od -An -v -tu1 "$file")
    echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    entries="$entries{\"${name%.json}\", (const char *)level_$index, sizeof level_$index - 1}, "
    index=$((index + 1))
done
echo "const Bundled bundled_levels[] = {$entries{0}};"
