// Jest's transformer. It only strips types, since `npm run typecheck` checks them.
import { transformSync } from 'esbuild';

// In Jest's sandbox, each use of a global goes through a slow hook, which makes the statistics several times slower.
const banner = 'const { Array, Float64Array, Infinity, Map, Math, Number, Object, Set, String } = globalThis;';

export default {
  process: (source, sourcefile) =>
    transformSync(source, { sourcefile, banner, loader: 'ts', format: 'esm', target: 'node20', sourcemap: true }),
};
