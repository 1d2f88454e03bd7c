name: Interop
on:
  pull_request: { paths: [src/agent/**, src/http/**, interop/**] }
  workflow_dispatch:
permissions: { contents: read }
jobs:
  protocols:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    defaults: { run: { working-directory: interop } }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24, cache: npm, cache-dependency-path: interop/package-lock.json }
      - name: Run dist/ against each protocol's own server package
        run: npm ci && npm test
