# Attaches the offline file, and `applese` for three systems, to a release when it is published.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: npm run build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist/applese-maze.html
          if-no-files-found: error

  command:
    strategy:
      matrix:
        include:
          # Linked statically, these two run without a particular C library.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, rustflags: -Ctarget-feature=+crt-static }
          - { os: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup target add "$TARGET"
      - run: cargo install --locked --path . --target "$TARGET" --root built
      - name: Solve a maze
        run: test "$(printf '1 3\nS.T\n' | built/bin/applese | tr -d '\r')" = 2
      - name: Pack
        run: |
          mkdir packed
          cp LICENSE-* built/bin
          cd built/bin
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "../../packed/applese-$TARGET.zip" ./*
          else
            tar -czf "../../packed/applese-$TARGET.tar.gz" -- *
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: packed
          if-no-files-found: error

  attach:
    needs: [page, command]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release upload "$TAG" files/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
