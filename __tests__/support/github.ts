import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll } from '@jest/globals';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { WORKFLOW } from './github/hub.js';
import { runAction } from './github/runner.js';
import { startGitHub } from './github/server.js';
import { jsonl } from './thrice.js';

export { WORKFLOW };
export const USES_THRICE = 'jobs:\n  gate:\n    steps:\n      - uses: acme/thrice@v1\n';

/** `n` scenarios, `s0` and on, that ask `q0` and on and expect `ok`. `s0` must pass. */
export const scenarios = (n = 6) =>
  Array.from({ length: n }, (_, i) => ({ id: `s${i}`, input: `q${i}`, expected: 'ok', must_pass: i === 0 }));

/** An agent that is wrong about these inputs. */
export const wrongAbout =
  (...inputs) =>
  ({ input }) => ({ output: inputs.includes(input) ? 'no idea' : 'ok' });

// Tests that use these run side by side, so nothing is closed between them.
const closers: (() => void)[] = [];
afterAll(() => {
  for (const close of closers) close();
});

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  closers.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as any).port}`;
}

/**
 * A repository on the loopback GitHub with the dataset `d.jsonl` and the workflow, and its agent. A test replaces
 * `answer(body, request, response)`, which returns the reply, or nothing where it uses `response`.
 */
export async function team(files = {}) {
  const github: any = await startGitHub();
  closers.push(github.close);
  github.push({ 'd.jsonl': jsonl(scenarios()), [WORKFLOW]: USES_THRICE, ...files });
  const self: any = {
    github,
    answer: wrongAbout(),
    requests: 0,
    endpoint: await listen(async (request, response) => {
      const body = Buffer.concat(await request.toArray().catch(() => [])).toString() || '{}';
      self.requests++;
      const reply = await self.answer(JSON.parse(body), request, response);
      if (reply) response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
    }),
    step: (run, inputs = {}, options = {}) =>
      runAction(github, run, { dataset: 'd.jsonl', endpoint: self.endpoint, ...inputs }, options),
    /** Runs the workflow for the tip of `main`. */
    record: (inputs = {}, options = {}) => self.step(github.startRun('push'), inputs, options),
    gate: (pull = github.openPull(), inputs = {}, options = {}) =>
      self.step(github.startRun('pull_request', pull, options), inputs, options),
    baselines: () => github.artifacts.filter(({ name }) => name.startsWith('thrice-baseline-')),
    comment: () => github.comments.at(-1).body,
  };
  return self;
}

let recorded: Promise<any> | undefined;

/** A team whose `main` has a baseline in which everything passed. The Action records it once for each test file. */
export async function teamWithBaseline(files = {}) {
  recorded ??= team().then(async (first) => {
    await first.record();
    return first.baselines()[0];
  });
  const [self, { name, bytes }] = await Promise.all([team(files), recorded]);
  /** Gives `run` a copy of that baseline. */
  self.plant = (run, content = bytes) => self.github.addArtifact(run, name, content);
  self.baseline = self.plant(self.github.startRun('push'));
  return self;
}

export const resultIn = ({ bytes }) => JSON.parse(Buffer.from(unzipSync(bytes)['result.json']).toString());
export const zipped = (result) => Buffer.from(zipSync({ 'result.json': strToU8(JSON.stringify(result)) }));
