// npm run bench:month -- [--months 100] [SUITE...]
// Bundles the benchmark with the product's source, and runs it.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** The report's sentence on what a run could have caught takes most of the time, and has no say in these verdicts. */
const withoutSensitivity = {
  name: 'without-sensitivity',
  setup({ onLoad }) {
    onLoad({ filter: /gate[\\/]sensitivity\.ts$/ }, () => ({
      contents: 'export const sensitivityOf = () => ({ detectable: null, sharper: () => [] }), tooCoarse = () => [];',
    }));
  },
};

const outfile = resolve('lib/bench-month.js');
await build({
  entryPoints: ['bench/month/month.js'],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  plugins: [withoutSensitivity],
});
await import(pathToFileURL(outfile).href);
