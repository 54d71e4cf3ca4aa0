# The README's two commands, on each JDK that runs the engines.
name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        jdk: [17, 21]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.jdk }}
          cache: maven
      - run: ./triptych reproduce
      - run: mvn -B -ntp verify

  # JDK 25 builds and runs the commands, and the engines find an older one.
  newest-jdk:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: sudo apt-get update && sudo apt-get install -y openjdk-21-jdk-headless
      - run: mvn -B -ntp package
      - run: ./triptych reproduce --offline
