# Every test, with the long ones that 'mvn verify' leaves out.
name: long tests

on:
  schedule:
    - cron: "43 2 * * 4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        jdk: [17, 21]
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.jdk }}
          cache: maven
      # Some tests are skipped without these.
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends jupyter-nbconvert r-base-core texlive-latex-recommended
      - run: mvn -B -ntp -DexcludedGroups= verify
