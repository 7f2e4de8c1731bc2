name: Release

on:
  push:
    branches: [main]

permissions: {}

concurrency: release

jobs:
  # While there are changesets, keeps a pull request open that versions the packages.
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: write
      contents: write
      pull-requests: write
    outputs:
      # Not `hasChangesets`, which is also true of empty ones, though they open no pull request.
      pull-request: ${{ steps.changesets.outputs.pullRequestNumber }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - run: npm run setup
      - id: changesets
        uses: changesets/action@v1
        with:
          version: npm run release:version
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ github.token }}
      # What a workflow's own token pushes starts no other workflow, but its dispatch does.
      - name: Run CI on the pull request
        if: steps.changesets.outputs.pullRequestNumber != ''
        run: gh workflow run ci.yml --ref "changeset-release/$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}

  # Apart from `publish`, so that what the tests download never runs beside the right to publish.
  check:
    needs: version
    if: needs.version.outputs.pull-request == ''
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - run: npm test
      - run: npm run test:consumers

  # Publishes each version that the registry lacks, as each package's trusted publisher. It holds no token.
  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: npm
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - run: npm run setup
      - name: Name this repository in each package, as provenance requires
        run: |
          for folder in packages/*/*; do
            (cd "$folder" && npm pkg set repository.type=git "repository.directory=$folder" \
              "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      - name: Publish with provenance
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          npm run release:publish
        env:
          NPM_CONFIG_PROVENANCE: "true"
      - name: Push the tags of what was published
        if: ${{ !cancelled() }}
        run: git push origin --tags
