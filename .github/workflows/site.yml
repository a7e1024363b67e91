# Publishes the site, without the memory game's solution, on GitHub Pages. A release starts it; to
# run it by hand, choose the default branch. Pages must be set to deploy from GitHub Actions.
name: Site

on:
  workflow_dispatch:
    inputs:
      tag:
        description: The tag to publish. Leave it empty for the branch as it is.
        type: string

permissions:
  contents: read

concurrency: site

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ inputs.tag }}
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run build -- --keep-sources
      - run: node desktop/dist/recre.js web --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
