// Builds dist/: one ncc bundle that serves both the command line and the Action.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
const ncc = 'node_modules/@vercel/ncc/dist/ncc/cli.js';
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '-o', 'dist', '--license', 'licenses.txt', '-q', '-C'], {
  stdio: 'inherit',
});
writeFileSync('dist/action.js', "globalThis.thriceIsAction = true;\nawait import('./index.js');\n");
