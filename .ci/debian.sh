#!/usr/bin/env bash
# Sourced by the scripts that need packages of Debian or Ubuntu.

install() {
    dpkg -s "$@" > /dev/null 2>&1 && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" > /dev/null
}

# What xvfb.sh needs to show a window and drive it.
install_display() {
    install xvfb xauth xdotool imagemagick libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libgl1 libglx-mesa0 \
        libgl1-mesa-dri
}
