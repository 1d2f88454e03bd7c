import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { freePort } from '../support/server.js';
import { DIST, REPOSITORY, workspace } from '../support/thrice.js';

const page = readFileSync(join(REPOSITORY, 'docs/tutorial.md'), 'utf8');

/** Each fenced block, with the file that the prose before it names last. */
const blocksOf = (text) =>
  [...text.matchAll(/(.*?)^```(\w+)\n(.*?)^```$/gms)].map(([, prose, language, text]) => ({
    language,
    text,
    file: /`([^`]+)`:\s*$/.exec(prose)?.[1],
  }));

/** The page shows only some lines, and only their beginnings. Their spacing may change without making it wrong. */
const loosely = (text) => text.replace(/\s+/g, ' ').trim();

/** One bash for the whole page, since the reader's variables and background model last from step to step. */
function openShell(cwd) {
  const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Reader'],
    [`GIT_${role}_EMAIL`, 'reader@example.com'],
  ]);
  const env = { PATH: process.env.PATH, NODE: process.execPath, THRICE: join(DIST, 'index.js') };
  const bash = spawn('bash', { cwd, env: { ...env, ...Object.fromEntries(identity) } });
  const lines = on(createInterface(bash.stdout), 'line', { close: ['close'] });
  bash.stdin.write(`exec 2>&1; thrice() { "$NODE" "$THRICE" "$@" </dev/null; }; trap 'kill $(jobs -p)' EXIT\n`);
  const run = async (commands) => {
    bash.stdin.write(`${commands}echo "ended $? $PWD"\n`);
    for (let printed = ''; ; ) {
      const [line] = (await lines.next()).value;
      const [, status, folder] = /^ended (\d+) (.*)/.exec(line) ?? [];
      if (status) return { status: Number(status), printed, cwd: folder };
      printed += `${line}\n`;
    }
  };
  return { run, close: () => bash.stdin.end() };
}

function applyDiff(path, diff) {
  const side = (sign) => (diff.match(new RegExp(`(?<=^[ ${sign}]).*\n`, 'gm')) ?? []).join('');
  const before = readFileSync(path, 'utf8');
  expect(before).toContain(side('-'));
  writeFileSync(path, before.split(side('-')).join(side('+')));
}

test('the tutorial goes from logs to a replay, a red and an untested green, and prints what the page shows', async () => {
  let cwd = join(workspace(), 'clone');
  mkdirSync(cwd);
  symlinkSync(DIST, join(cwd, 'dist'));
  const shell = openShell(cwd);
  const steps: any[] = [];
  try {
    for (const { language, text, file } of blocksOf(page.replaceAll('8090', String(await freePort())))) {
      if (language === 'sh') {
        steps.push(await shell.run(text));
        cwd = steps.at(-1).cwd;
        // A reader is slower than the model is to start.
        if (text.includes('model.js'))
          await shell.run('for _ in {1..200}; do node -e "fetch(process.argv[1])" $OPENAI_BASE_URL && break; done\n');
      } else if (language === 'text') {
        for (const line of text.split('\n')) expect(loosely(steps.at(-1).printed)).toContain(loosely(line));
      } else {
        applyDiff(join(cwd, file), text);
      }
    }
  } finally {
    shell.close();
  }
  expect(steps.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0]);

  // The last step happens on GitHub, and relies on these names.
  const workflow = readFileSync(join(cwd, '.github/workflows/thrice.yml'), 'utf8');
  const { on: triggers, jobs }: any = load(workflow);
  expect(workflow).toContain('OWNER/');
  expect(triggers.push.branches).toEqual(['main']);
  expect(Object.keys(jobs)).toEqual([/status check `(\w+)`/.exec(page)[1]]);
}, 120_000);
