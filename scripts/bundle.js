// Builds one ncc bundle that serves both the command line and the Action. Usage: node scripts/bundle.js [FOLDER]
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { writeAssets } from './assets.js';
import { refuseRelocatedPaths } from './relocated-paths.js';

const out = process.argv[2] ?? 'dist';
const ncc = 'node_modules/@vercel/ncc/dist/ncc/cli.js';

// Chunks have numbers for names, so old ones would pile up.
if (out === 'dist') rmSync(out, { recursive: true, force: true });
// `npm run typecheck` checks the types, which would double the time here.
const flags = ['--license', 'licenses.txt', '--quiet', '--no-cache', '--transpile-only'];
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '-o', out, ...flags], { stdio: 'inherit' });
refuseRelocatedPaths(out);
writeFileSync(join(out, 'action.js'), "globalThis.thriceIsAction = true;\nawait import('./index.js');\n");
await writeAssets(out);

// Without comments and white space, a run starts about 15 ms sooner. Names stay, so that a stack trace can be read.
for (const name of readdirSync(out).filter((file) => file.endsWith('index.js'))) {
  const options = { minifyWhitespace: true, lineLimit: 200, legalComments: 'none' };
  writeFileSync(join(out, name), transformSync(readFileSync(join(out, name), 'utf8'), options).code);
}
