import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { resultIn, scenarios, teamWithBaseline, zipped } from '../support/github.js';
import { jsonl } from '../support/thrice.js';

const replace = (t, bytes) => t.plant(t.github.startRun('push'), bytes);

/** A zip whose directory says that its file unpacks to 2 GB, and which is large enough for that to be true. */
function bomb(result) {
  const zip = zipped({ ...result, padding: randomBytes(3e6).toString('base64') });
  zip.writeUInt32LE(2_000_000_000, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  return zip;
}

const SPOILERS = {
  'has expired': (t) => Object.assign(t.baseline, { expired: true }),
  'was deleted': (t) => t.github.artifacts.pop(),
  'does not match its digest': (t) => Object.assign(t.baseline, { bytes: zipped(resultIn(t.baseline)) }),
  'is not a zip file': (t) => replace(t, Buffer.from('text')),
  'is damaged at': (t) => replace(t, zipped({ ...resultIn(t.baseline), suites: [{}] })),
  'newer format version 99': (t) => replace(t, zipped({ ...resultIn(t.baseline), version: 99 })),
  'larger than 1040 MB': (t) => Object.assign(t.baseline, { size_in_bytes: 2e9 }),
  'unpacks to more than 1024 MB': (t) => replace(t, bomb(resultIn(t.baseline))),
  'Could not look for the baseline (Service Unavailable)': (t) =>
    t.github.inject(/GET .*artifacts$/, { status: 503, body: { message: 'Service Unavailable' }, times: Infinity }),
};

test.concurrent.each(Object.keys(SPOILERS).reverse())(
  '"%s" is unmeasured, with a link to the workflow',
  async (cause) => {
    const t = await teamWithBaseline();
    SPOILERS[cause](t);
    expect(await t.gate()).toMatchObject({ code: 2, outputs: { verdict: 'unmeasured' } });
    expect(t.comment()).toContain(cause);
    expect(t.comment().includes('Upgrade Thrice.')).toBe(cause.startsWith('newer format'));
    expect(t.comment()).toContain('(https://github.com/acme/agent/actions/workflows/thrice.yml)');
    expect(t.github.checks[0].conclusion).toBe('failure');
  },
);

test.concurrent("another suite's damaged baseline does not block a new suite, and a suite's own still does", async () => {
  const t = await teamWithBaseline();
  replace(t, Buffer.from('text'));
  const added = t.github.openPull({ 'new.jsonl': jsonl([{ id: 'n', input: 'other', expected: 'ok' }]) });
  expect((await t.gate(added, { dataset: 'new.jsonl' }, { job: 'new' })).code).toBe(0);

  const moved = t.github.openPull({ 'd.jsonl': null, 'e.jsonl': jsonl(scenarios()) });
  expect((await t.gate(moved, { dataset: 'e.jsonl' })).code).toBe(2);
  const named = await t.gate(undefined, { name: 'support' });
  expect(named).toMatchObject({ code: 2, summary: expect.stringContaining('is not a zip file') });
});
