import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';
import { Secrets } from '../../src/base/secrets.js';
import { startBundle } from './processes.js';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
/** The bundle under test, which build-bundle.js builds unless THRICE_DIST already names one. */
export const DIST = process.env.THRICE_DIST as string;

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export const jsonl = (rows) => `${rows.map((row) => JSON.stringify(row)).join('\n')}\n`;

/** A scratch folder that holds `files` (path to text or bytes), removed after the test file. */
export function workspace(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'thrice-')));
  folders.push(folder);
  for (const [path, content] of Object.entries<any>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs the built command line with only PATH and `env` set. */
export function thrice(args, { cwd = workspace(), env = {}, ...options }: any = {}) {
  const running = startBundle(join(DIST, 'index.js'), args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    ...options,
  });
  const done = running.then((ran) => ({ ...ran, output: ran.stdout + ran.stderr, json: () => JSON.parse(ran.stdout) }));
  return Object.assign(done, { child: running.child });
}

/** For calling the engine directly. */
export function context(cwd = workspace(), env = {}) {
  const lines: string[] = [];
  const log = (line) => void lines.push(line);
  return { env, cwd, root: cwd, secrets: new Secrets(), signal: new AbortController().signal, log, lines };
}
