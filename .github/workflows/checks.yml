name: Checks

on:
  push:
    branches: [main]
  pull_request:
  # A new DSH release can break the plugin without any change here.
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

env:
  TURBO_TELEMETRY_DISABLED: "1"

jobs:
  checks:
    name: Every check, on DSH 0.2.1-rc.2 and 0.1.0-rc.8
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # The source install clones this checkout, and pnpm fetches from that clone.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      # For pip, which fetches DSH 0.2.1-rc.2. Without it the next step fails.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: bash .ci/run
      - run: npm run test:source-install

  smoke:
    name: Smoke test on the latest DSH
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npx --yes pnpm@12.31.0 install --frozen-lockfile
      - name: Install DSH outside the workspace, whose overrides are for 0.1.0-rc.8
        run: |
          npm install --prefix "$RUNNER_TEMP/dsh" @deepseek-ai/dsh@latest
          "$RUNNER_TEMP/dsh/node_modules/.bin/dsh" --version
      - run: npm run smoke
        env:
          DSH_BIN: ${{ runner.temp }}/dsh/node_modules/.bin/dsh
