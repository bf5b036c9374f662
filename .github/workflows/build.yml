name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: etude-jar
          path: app/target/etude.jar
          if-no-files-found: error

  package:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, type: deb }
          # The image must have the WiX Toolset 3, which jpackage needs.
          - { os: windows-2022, type: msi }
          - { os: macos-latest, type: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress -Pinstaller -DskipTests package
      - uses: actions/upload-artifact@v4
        with:
          name: etude-${{ matrix.type }}
          path: installer/target/*.${{ matrix.type }}
          if-no-files-found: error
