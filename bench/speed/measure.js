import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
export const DIST = process.env.THRICE_DIST ?? beside('../../dist');
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs Node with `args` from start to exit: wall time, peak memory and exit code. */
export async function measure(args, cwd, env = {}) {
  const PEAK_FILE = join(cwd, '.peak');
  writeFileSync(PEAK_FILE, '');
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--require', beside('peak-memory.cjs'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, PEAK_FILE, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output = (output + chunk).slice(-2000);
    });
  }
  const [code] = await once(child, 'close');
  const seconds = (performance.now() - startedAt) / 1000;
  return {
    seconds,
    megabytes: Math.max(...readFileSync(PEAK_FILE, 'utf8').split('\n').map(Number)) / 1024,
    code,
    output,
  };
}
