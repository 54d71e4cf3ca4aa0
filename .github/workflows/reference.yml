# Repeats the reference run from the public addresses. No data is cached, so a dead address shows.
name: reference

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  reproduce:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: ./triptych reproduce --from reference
      - run: ./triptych runs diff reference latest
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: run
          path: results/runs
