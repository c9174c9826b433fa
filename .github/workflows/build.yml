name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked

  pack:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container's glibc, 2.28, is the oldest that the program will start with.
          - { name: linux, system: ubuntu-latest, container: "almalinux:8" }
          - { name: windows, system: windows-latest }
          - { name: macos, system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - name: Give the container a C compiler and rustup
        if: matrix.container
        run: |
          dnf install --assumeyes gcc git-core gzip tar
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/pack/${{ matrix.name }}/pack
      - uses: actions/upload-artifact@v4
        with:
          name: map4x-${{ matrix.name }}
          path: |
            target/archives/*.zip
            target/archives/*.tar.gz
          if-no-files-found: error
