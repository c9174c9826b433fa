#!/usr/bin/env bash
# Sourced by the scripts that make release archives. PROFILE chooses another Cargo profile than `release`.

cd "$(dirname "$0")/../../.." || exit
profile=${PROFILE:-release}
target_folder=${CARGO_TARGET_DIR:-target}
archives=$target_folder/archives
version=$(cargo pkgid | sed 's/.*[#@]//')

# The path of the given program that Cargo has built. The `dev` profile's folder is called `debug`.
built() {
    echo "$target_folder/${CARGO_BUILD_TARGET:-.}/${profile/#dev/debug}/$1"
}

# Sets `package` to a fresh folder of the given name, with what every archive holds.
start_package() {
    package=$archives/$1
    rm -rf "$package" "$package.zip" "$package.tar.gz"
    mkdir -p "$package"
    cp -R README.md LICENSE docs screenshots "$package"
}

# Copies a file to standard output, with this version of map4x filled in.
with_version() {
    sed -e "s/@VERSION@/$version/" -e "s/@VERSION_NUMBERS@/$(echo "${version%%[-+]*}" | tr . ,),0/" "$1"
}

fail() {
    echo "$0: $1" >&2
    exit 1
}
