# A tag such as v0.1.0 tests and builds `prune` for Windows, both kinds of Mac and Linux, zips the
# site, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  prune:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-15-intel, target: x86_64-apple-darwin, name: macos-x86_64 }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: prune-${{ matrix.name }}
      # A student's Windows may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add "$TARGET"
      # tree-sitter is C.
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq musl-tools
      - run: cargo test --locked -p pruning-search -p pruning-cli -p pruning-prune
      - run: cargo build --locked --release -p pruning-prune --target "$TARGET"
      - name: Pack
        run: |
          mkdir dist
          cp LICENSE "target/$TARGET/release/"
          cd "target/$TARGET/release"
          ./prune list
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../../dist/$ARCHIVE.zip" prune.exe LICENSE
          else
            tar czf "../../../dist/$ARCHIVE.tar.gz" prune LICENSE
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: prune-${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add wasm32-unknown-unknown
      # npm fetches the Python and the editor of the page "Your program".
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: cargo book build
        env:
          # The site links to the source and to the releases there.
          PRUNING_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - name: Pack
        run: |
          mkdir dist
          cp -r target/site pruning-step-by-step
          cp LICENSE pruning-step-by-step/
          zip -qr dist/pruning-step-by-step-site.zip pruning-step-by-step
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [prune, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
