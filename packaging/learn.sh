#!/bin/sh
# Makes the files in variants/learnt/ again, with build/ferz and all cores: for the games named, or
# else for every original game. A game in which learning wins no match gets none. The work is kept in
# build/learning, so a second run goes on from the first.
# Usage: packaging/learn.sh MINUTES [GAME...]
set -eu
cd "$(dirname "$(readlink -f "$0")")/.."
minutes=${1:?usage: packaging/learn.sh MINUTES [GAME...]}
shift
most_kib=5120
work=$PWD/build/learning

# Ferz is shown the games without today's learnt files, which would have to be beaten.
export FERZ_DATA="$work/ferz" XDG_DATA_HOME="$work/data" XDG_STATE_HOME="$work/state"
rm -rf "$FERZ_DATA"
mkdir -p "$FERZ_DATA" variants/learnt
cp -R variants rules "$FERZ_DATA"
rm -r "$FERZ_DATA/variants/learnt"

# Those that others extend come first, so that the others can build on them.
if [ $# -eq 0 ]; then
    # shellcheck disable=SC2046 # one word a game
    set -- $({
        printf '%s\n' chess shatranj shogi cylinder byzantine
        basename -s .yaml variants/*.yaml
    } | awk '!seen[$0]++')
fi

hash='????????????????'
for game; do
    build/ferz learn "$game" --minutes "$minutes"
    echo
    # The journal that was just written names the hash of today's rules.
    # shellcheck disable=SC2012,SC2086 # the names are plain, and $hash is a pattern
    name=$(basename "$(ls -t "$XDG_STATE_HOME/ferz/learning/$game"-$hash.jsonl | head -n 1)" .jsonl)
    # shellcheck disable=SC2086
    rm -f "variants/learnt/$game"-$hash.learnt
    if [ -e "$XDG_DATA_HOME/ferz/learnt/$name.learnt" ]; then
        cp "$XDG_DATA_HOME/ferz/learnt/$name.learnt" variants/learnt/
    fi
done

kib=$(($(find variants/learnt -name '*.learnt' -exec cat {} + | wc -c) / 1024))
echo "variants/learnt holds $kib KiB, and may hold $most_kib"
[ "$kib" -le $most_kib ]
