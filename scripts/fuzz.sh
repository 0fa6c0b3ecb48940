#!/usr/bin/env bash
# fuzz.sh BUILD [TARGET] [SECONDS] [LIBFUZZER OPTION...] runs one fuzzer, or with "all" each in turn.
# BUILD/fuzz/TARGET keeps the corpus between runs, and an input that fails is saved beside it.
set -euo pipefail
build=$1 targets=${2:-all} seconds=${3:-600}
[ "$targets" != all ] || targets=$(ls tests/fuzz/inputs)

# dictionary FILE... prints the short words that the sources have in quotes.
dictionary() {
    cat "$@" | grep -v '^#include' | grep -oE '"[][A-Za-z0-9_.<>=#/-]{2,40}"' | sort -u
}

for target in $targets; do
    folder=$build/fuzz/$target
    case $target in
    scene | script) sources=(src/file/*.c src/{graphic,input,layout,text,tree,widget,widget/*/}/*.c) ;;
    unity) sources=(src/unity/*.c src/unity/text/text.c) ;;
    meta) sources=(src/unity/{sprite,sprite_outline,texture,meta}.c) ;;
    font) sources=(src/unity/text/*.c) ;;
    text) sources=(src/text/*tags.c) ;;
    *)
        echo "There is no target '$target': tests/fuzz/inputs has a folder for each" >&2
        exit 2
        ;;
    esac
    mkdir -p "$folder"
    dictionary "${sources[@]}" >"$folder.dict"
    [ "$target" != scene ] || cp examples/*.gesso.yaml "$folder"
    GESSO_FUZZ=$target "$build/tests/gesso_fuzz" "$folder" "tests/fuzz/inputs/$target" -dict="$folder.dict" \
        -artifact_prefix="$folder-" -max_total_time="$seconds" -max_len=8192 -timeout=20 -print_final_stats=1 "${@:4}"
done
