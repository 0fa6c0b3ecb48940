#!/usr/bin/env bash
# usage: fetch_peer.sh yoga|skia FOLDER
# Gets a peer of the benchmarks that only npm packages, and prints where in FOLDER it is. It runs none of its scripts.
set -euo pipefail

case "$1" in
yoga) package=react-native@0.89.1 ;;
skia) package=@napi-rs/canvas@1.2.1 ;;
*)
    echo "There is no peer $1: name yoga or skia" >&2
    exit 2
    ;;
esac

home=$2/$1-${package##*@}
if [ ! -d "$home" ]; then
    echo "Fetching $package with npm" >&2
    mkdir -p "$2"
    partial=$(mktemp -d "$home.XXXXXX")
    trap 'rm -rf "$partial"' EXIT
    if [ "$1" = yoga ]; then
        archive=$partial/$(cd "$partial" && npm pack --loglevel=error --ignore-scripts "$package")
        tar -xzf "$archive" -C "$partial" --strip-components=3 package/ReactCommon/yoga/yoga
        rm "$archive"
    else
        npm install --loglevel=error --ignore-scripts --no-save --no-audit --no-fund --prefix "$partial" "$package" >&2
    fi
    mv "$partial" "$home"
fi
echo "$home"
