# Tests every push. A tag such as v0.3.0 is also published: see docs/windows.md.
name: Test and release

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: The README's test command, the linters and the wheel
        if: runner.os == 'Linux'
        run: .ci/run
      # With CI=true, a test that needs one of Linux's programs would fail and not be skipped.
      - name: The README's test command
        if: runner.os == 'macOS'
        run: |
          line=$(grep -m 1 '^python3 -m venv .*pytest' README.md)
          CI=false bash -c "$line"
      - name: The README's test command for Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $env:CI = 'false'
          Invoke-Expression (Select-String '^py -m venv .*pytest' README.md -List).Line

  release:
    if: github.ref_type == 'tag' && startsWith(github.ref_name, 'v')
    needs: test
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    permissions:
      contents: write
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates gh git python3-venv
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build the wheel and the sdist
        run: python3 -m venv .venv && .venv/bin/pip install -q build && .venv/bin/python -m build
      - name: Check that the tag is the package's version
        run: ls "dist/solitario-${GITHUB_REF_NAME#v}.tar.gz"
      - name: Build and check the installer and the zip
        run: .ci/windows
      - name: Attach them to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --notes "CHANGELOG.md says what is new."
          gh release upload "$GITHUB_REF_NAME" dist/solitario-* --clobber
