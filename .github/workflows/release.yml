# On a version tag: builds the program for each system, plays a game on it, and publishes a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, program: snakes-and-ladders.exe }
          # Node supports a single executable on no other Mac.
          - { system: mac-apple-silicon, runner: macos-latest, program: snakes-and-ladders }
          - { system: linux, runner: ubuntu-latest, program: snakes-and-ladders }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: ${{ matrix.program }}
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22.22.2
      - run: npm run app
      - name: Play a game, kill the program, resume and back up
        run: npm run test:app -- "release/$PROGRAM"
      # A download loses its leave to run unless it is in an archive.
      - name: Pack
        run: |
          mkdir downloads
          case "$SYSTEM" in
            windows) cp "release/$PROGRAM" downloads ;;
            mac-*) zip --junk-paths "downloads/snakes-and-ladders-$SYSTEM.zip" "release/$PROGRAM" ;;
            linux) tar --create --gzip --file downloads/snakes-and-ladders-linux.tar.gz --directory release "$PROGRAM" ;;
          esac
          cp release/snakes-and-ladders-licenses.md "downloads/snakes-and-ladders-$SYSTEM-licenses.md"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: downloads
          if-no-files-found: error

  # A system that fails is left out, and does not hold back the others or the single file.
  publish:
    needs: build
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: node scripts/ready.js && cp dist/snakes-and-ladders.html .
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum snakes-and-ladders* > SHA256SUMS.txt
      - run: gh release create "$GITHUB_REF_NAME" snakes-and-ladders* SHA256SUMS.txt --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
