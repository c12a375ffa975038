name: CI

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's packages. Ubuntu has its browsers only as snaps.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install what .ci/run expects
        run: |
          git config --global --add safe.directory '*'
          rustup component add clippy rustfmt
          curl -fsSL -o /usr/local/bin/micromamba \
            https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64
          chmod +x /usr/local/bin/micromamba
      - run: .ci/run
