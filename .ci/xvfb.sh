#!/usr/bin/env bash
# Sourced by the scripts that drive a real window. They run inside an Xvfb of their own, with an empty home.

if [ -z "${MAP4X_INSIDE_XVFB:-}" ]; then
    MAP4X_INSIDE_XVFB=1 exec xvfb-run --auto-servernum --server-args "-screen 0 1280x720x24" "$0" "$@"
fi

program=$(realpath "${1:?give the path of the map4x program}")
project=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
window_pid=
export WINIT_X11_SCALE_FACTOR=1
unset WAYLAND_DISPLAY
trap 'close_window; rm -rf "$scratch"' EXIT
cd "$project" || exit

close_window() {
    if [ -n "$window_pid" ]; then
        kill "$window_pid"
        wait "$window_pid" || true
    fi
    window_pid=
}

# Starts the program afresh with the given arguments, and gives its window the keyboard.
open_window() {
    close_window
    local home
    home=$(mktemp -d -p "$scratch")
    mkdir -p "$home/Desktop/map4xfiles"
    MAP4X_HOME=$home "$program" "$@" &
    window_pid=$!
    xdotool mousemove 640 12 windowfocus "$(timeout 60 xdotool search --sync --onlyvisible --pid "$window_pid")"
}

# Succeeds as soon as the given command does, and fails after about a minute.
eventually() {
    for _ in $(seq 120); do
        "$@" && return
        sleep 0.5
    done
    echo "the real window failed the check: $*" >&2
    return 1
}

# Saves the screen as the given file.
capture() {
    import -window root -strip -define png:exclude-chunks=date,time "$1"
}
