#!/bin/sh
# Double-click this to start Tallydeck on a Mac. docs/hosts/installing.md explains it.
# With no suitable Python at hand, it fetches uv into this folder, and uv fetches a Python.

release=${UV_DOWNLOAD_URL:-https://github.com/astral-sh/uv/releases/download/0.12.5}
case $(uname -m) in
arm64)
    build=uv-aarch64-apple-darwin
    sha256=5bb0e5fe008a773c3dbcb97ff79cd89e1241464fe9d2f986d52ad8f1b037bd62
    ;;
*)
    build=uv-x86_64-apple-darwin
    sha256=b3b2137477cf96c9686ebfb71524614cec780c673fd73e59bce099aef02e70e8
    ;;
esac

give_up() {
    printf '\n%s\n' "$@" "Press Return to finish." >&2
    read -r _
    exit 1
}

# Numba has no build for Python 3.14 on an Intel Mac.
is_suitable() {
    # Apple's own python3 is too old, or else a stub that offers to install the developer tools.
    [ -x "$1" ] && [ "$1" != /usr/bin/python3 ] &&
        "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null
}

fetch_uv() {
    echo "Fetching uv, which installs Python for Tallydeck..." >&2
    archive=.tools/$build.tar.gz
    mkdir -p .tools/bin
    curl --fail --location --progress-bar --connect-timeout 30 --output "$archive" \
        "$release/$build.tar.gz" ||
        give_up "The download failed. The first start needs the internet." \
            "If the school's network blocks downloads, start Tallydeck once at home."
    [ "$(shasum -a 256 <"$archive")" = "$sha256  -" ] ||
        give_up "The download is not the expected file, so it was not used." \
            "If this network asks you to sign in, do that, and start Tallydeck again."
    { tar -xzf "$archive" -C .tools && mv ".tools/$build/uv" .tools/bin/uv; } ||
        give_up "The download could not be unpacked. Check that the disk has 1 GB free."
    rm -rf "$archive" ".tools/$build"
}

start() {
    for name in .venv/bin/python python3.13 python3.12 python3.11 python3; do
        if python=$(command -v "$name") && is_suitable "$python"; then
            "$python" run.py "$@"
            return
        fi
    done
    [ -x .tools/bin/uv ] || fetch_uv
    .tools/bin/uv run --no-project --managed-python --python 3.13 run.py "$@"
}

{ cd "$(dirname "$0")" && [ -f run.py ]; } ||
    give_up "This file must stay in Tallydeck's folder, beside run.py." \
        "Double-click the ZIP file to unpack it, and start Tallydeck from the new folder."
[ -w . ] ||
    give_up "Nothing can be saved in this folder. Copy it to your home folder, and start it there."

# All that is fetched stays in this folder, and a school's own certificates are trusted.
export UV_PYTHON_INSTALL_DIR="$PWD/.tools/python" UV_SYSTEM_CERTS=1
export UV_CACHE_DIR="${UV_CACHE_DIR:-$PWD/.tools/cache}"

start "$@"
case $? in
0 | 129 | 130 | 143) ;; # It was asked to stop.
*)
    give_up "Tallydeck has stopped, and the lines above say why." \
        "The first start needs the internet and 1 GB of free space. Check both, and try again." \
        "If it stops again, show this window to whoever looks after the computer."
    ;;
esac
