name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: ${{ matrix.script }} on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "24"]
        script: [test, "test:consumers"]
        include:
          # The runner comes with Chrome.
          - { node: "24", script: "test:browser" }
          - { node: "24", script: "release:rehearse" }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: npm run ${{ matrix.script }}
      - name: The tree is clean
        run: git status --porcelain | (! grep .)

  workflows:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: actionlint
          create-args: --override-channels --channel conda-forge actionlint
      - run: actionlint
        shell: bash -el {0}
