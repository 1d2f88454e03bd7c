name: CI
on:
  pull_request:
  push: { branches: [main] }
permissions: { contents: read }
jobs:
  check:
    strategy:
      fail-fast: false
      matrix: { node: [20, 24] }
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: "${{ matrix.node }}", cache: npm }
      - name: Lint, type-check, test, and check that dist/ is fresh
        run: .ci/run
        env: { CHROMIUM: /usr/bin/google-chrome }
      - name: Install from a tarball and from git, and run the demo
        run: node scripts/check-install.js
