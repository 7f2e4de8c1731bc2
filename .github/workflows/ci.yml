name: CI

on:
  pull_request:
  push:
    branches: [main]
  # For the version pull request: see release.yml.
  workflow_dispatch:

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
        include:
          - { node: "20.19", script: test }
          - { node: "20.19", script: "test:slow" }
          - { node: "24", script: "test:runtime" }
          # These two Nodes come with different majors of npm.
          - { node: "20.19", script: "test:consumers" }
          - { node: "24", script: "test:consumers" }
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

  servers:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: "20.19"
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: servers
          create-args: --override-channels --channel conda-forge gitea=1.25.5 fastapi=0.136 uvicorn python-multipart
      - run: npm run test:servers
        shell: bash -el {0}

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
