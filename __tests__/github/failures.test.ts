import { request as forward } from 'node:http';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { PERMISSIONS } from '../support/github/hub.js';
import { listen, scenarios, team, teamWithBaseline, wrongAbout } from '../support/github.js';
import { useOwnProcesses } from '../support/processes.js';
import { jsonl } from '../support/thrice.js';

const without = (scope) => ({ permissions: { ...PERMISSIONS, [scope]: undefined } });

test.concurrent('a write that took effect although it failed is not doubled, and one that did not is repeated', async () => {
  const rows = scenarios(121).map((row) => ({ ...row, must_pass: true }));
  const t = await team({ 'd.jsonl': jsonl(rows) });
  t.answer = ({ input }) => ({ output: input === 'q0' ? 'ok' : 'no' });
  t.github.inject(/POST .*comments/, { status: 502 });
  t.github.inject(/POST .*comments/, { status: 'reset', after: true });
  t.github.inject(/POST .*check-runs/, { status: 502, after: true });
  t.github.inject(/PATCH .*check-runs/, { status: 500, after: true });
  t.github.inject(/PATCH .*check-runs/, { status: 500 });
  expect(await t.gate()).toMatchObject({ code: 1, warnings: [] });
  expect([t.github.comments.length, t.github.checks.length]).toEqual([1, 1]);
  const lines = t.github.checks[0].annotations.map(({ start_line }) => start_line).filter((line) => line > 1);
  expect(lines.sort((a, b) => a - b)).toEqual(rows.slice(1).map((_, i) => i + 2));
});

test.concurrent('a 5xx and both rate limits are waited out', async () => {
  const t = await teamWithBaseline();
  const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.ceil(Date.now() / 1000) };
  const secondary = { message: 'You have exceeded a secondary rate limit' };
  const faults = [
    t.github.inject(/GET .*artifacts$/, { status: 403, body: { message: 'API rate limit exceeded' }, headers: spent }),
    t.github.inject(/GET \/store/, { status: 503 }),
    t.github.inject(/POST .*check-runs/, { status: 429, body: secondary, headers: { 'retry-after': '1' } }),
  ];
  expect(await t.gate()).toMatchObject({ code: 0, warnings: [] });
  expect(faults.map(({ times }) => times)).toEqual([0, 0, 0]);
  expect([t.github.comments.length, t.github.checks.length]).toEqual([1, 1]);
});

test.concurrent('a download or a listing that breaks off is made again', async () => {
  const t = await teamWithBaseline();
  const json = { 'content-type': 'application/json' };
  t.github.inject(/GET .*artifacts$/, { status: 200, body: Buffer.from('{"artifacts": [{"id"'), headers: json });
  const headers = { 'content-length': 1000, connection: 'close' };
  const fault = t.github.inject(/GET \/store/, { status: 200, body: Buffer.from('PK'), headers });
  expect([(await t.gate()).code, fault.times]).toEqual([0, 0]);
});

test.concurrent('failed posts and uploads leave a pass a pass, and a long rate limit is not waited for', async () => {
  const t = await teamWithBaseline();
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.ceil(Date.now() / 1000) + 3000 };
  t.github.inject(/comments/, { status: 403, body: { message: 'API rate limit exceeded' }, headers });
  t.github.inject(/check-runs/, { status: 422, body: { message: 'Validation Failed' } });
  t.github.inject(/CreateArtifact/, { status: 403, body: { msg: 'insufficient usage' }, times: 2 });
  const step = await t.gate();
  expect(step).toMatchObject({ code: 0, outputs: { verdict: 'pass' } });
  expect(step.warnings.map(({ message }) => message).join()).toMatch(/quota.*quota.*rate limit is used up.*check run/);
  expect(step.summary).toContain('no regressions');
});

test.concurrent('a failed baseline upload fails the job', async () => {
  const t = await team();
  t.github.inject(/CreateArtifact thrice-baseline/, { status: 403, body: { msg: 'insufficient usage' } });
  const step = await t.record();
  expect(step.code).toBe(2);
  expect(step.errors[0].message).toMatch(/The baseline was not saved.*quota/);
});

test.concurrent.each([
  ['actions', 'actions: read', 2],
  ['contents', 'contents: read', 2],
  ['checks', 'checks: write', 0],
  ['pull-requests', 'pull-requests: write', 0],
])('without %s, the step names `%s`', async (scope, permission, code) => {
  const t = await teamWithBaseline();
  const step = await t.gate(undefined, {}, without(scope));
  expect(step.code).toBe(code);
  expect(stripVTControlCharacters(step.log).match(/needs `?([\w-]+: \w+)/)[1]).toBe(permission);
});

test.concurrent('the API is reached through the proxy, and the agent on loopback is not', async () => {
  const t = await teamWithBaseline();
  const hosts = new Set();
  const http_proxy = await listen((request, response) => {
    const { host, pathname, search } = new URL(request.url);
    hosts.add(host);
    const target = host === 'api.github.test' ? t.github.url : `http://127.0.0.1:${host.split(':')[1]}`;
    const options = { method: request.method, headers: request.headers };
    request.pipe(
      forward(target + pathname + search, options, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ),
    );
  });
  t.answer = wrongAbout('q2');
  const env = { http_proxy, no_proxy: '127.0.0.1', GITHUB_API_URL: 'http://api.github.test' };
  expect(await t.gate(undefined, {}, { env })).toMatchObject({ code: 1, warnings: [] });
  expect([[...hosts], t.github.comments.length]).toEqual([['api.github.test'], 1]);
});

test.concurrent.each(['trials', 'upload'])(
  'a run cancelled during its %s ends in 7 s and saves no baseline',
  async (stage) => {
    const t = await team();
    let signalledAt;
    const cancel = () => {
      signalledAt ??= step.child.kill('SIGINT') && performance.now();
      return new Promise(() => {});
    };
    if (stage === 'trials') t.answer = () => (t.requests > 10 ? cancel() : { output: 'ok' });
    else t.github.inject(/PUT \/store/, { before: cancel });
    useOwnProcesses();
    const step = t.record();
    expect(await step).toMatchObject({ code: 2, outputs: { verdict: 'unmeasured' } });
    expect(performance.now() - signalledAt).toBeLessThan(7000);
    expect(t.github.artifacts).toEqual([]);
  },
);
