#!/bin/sh
# Written by 'cinderpath project'. Tiled's commands run it in the project's folder.
# Usage: sh templates/cinderpath.sh play|check [--OPTION] MAP
program=../build/cinderpath
if [ ! -x "$program" ] && ! program=$(command -v cinderpath); then
    echo "The game was not found. Put it on the PATH, or run: cinderpath project '$PWD'" >&2
    exit 2
fi

verb=$1
shift
option=
case $1 in --*)
    option=$1
    shift
    ;;
esac

map=$*
if [ -z "$map" ]; then
    echo "Save the map first, as a JSON map (.tmj)." >&2
    exit 2
fi

# Tiled drops the double quotes in a path, and may split it at its spaces.
plain() {
    printf %s "$1" | tr -d '" '
}
if [ ! -f "$map" ]; then
    found=$(find "$PWD" -name '*.tmj' -o -name '*.json' | while IFS= read -r file; do
        if [ "$(plain "$file")" = "$(plain "$map")" ]; then printf '%s\n' "$file"; fi
    done)
    map=${found:-$map}
fi

exec "$program" "$verb" "$map" ${option:+"$option"}
