# Attaches the hex, its notices, the site and the package to a release, then publishes its site.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  files:
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run release
      - run: gh release upload "$TAG" --clobber release/*
        env:
          GH_TOKEN: ${{ github.token }}

  # This run belongs to a tag, and by default the github-pages environment takes only the default
  # branch. So it starts a run on that branch, which checks the tag out.
  site:
    needs: files
    if: ${{ !github.event.release.prerelease }}
    runs-on: ubuntu-24.04
    permissions:
      actions: write
      contents: read
    steps:
      - run: gh workflow run site.yml --ref "$BRANCH" --raw-field "tag=$TAG"
        env:
          BRANCH: ${{ github.event.repository.default_branch }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
