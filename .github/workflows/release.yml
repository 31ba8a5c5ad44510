name: Release

on:
  push:
    tags: ["v*"]

jobs:
  program:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux }
          - { os: windows-latest, name: windows }
          - { os: macos-latest, name: macos }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked
      - run: cargo install --locked --path . --root foxrook
      - name: Pack
        run: |
          cp README.md LICENSE-* foxrook/bin
          cp assets/fonts/LICENSE.txt foxrook/bin/LICENSE-FONTS
          if [ "$RUNNER_OS" = Windows ]; then
            7z a foxrook-windows.zip ./foxrook/bin/*
          else
            tar -czf "foxrook-${{ matrix.name }}.tar.gz" -C foxrook/bin .
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: foxrook-${{ matrix.name }}.*

  publish:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask hand-in
      - uses: actions/download-artifact@v4
        with:
          path: programs
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes programs/* target/foxrook.html target/i363.zip
        env:
          GH_TOKEN: ${{ github.token }}
