// Changes that leave every request as it was, and that only a live call or a paced replay can show.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { proxied } from '../support/proxied.js';

const ROWS = [
  { id: 'slow', input: 'Can I return it?', expected: 'Café open.', must_pass: true },
  { id: 'small', input: 'Are you open?', expected: 'Café open.', must_pass: true },
];
/** One scenario asks for a second model, which is quicker. */
const TWO_MODELS = { "model: 'm',": "model: items[0].content.includes('open') ? 'small' : 'large'," };
const CONFIGURED = { large: 'big-2030-01-01', small: 'mini', addedTokens: 0 };

/** A gateway, whose configuration a pull request may change. Its responses arrive in two pieces that cut a letter. */
let config = CONFIGURED;
const gateway = createServer(async (request, response) => {
  const { model } = (await json(request)) as any;
  const isWorse = config.small !== 'mini' || config.addedTokens > 0;
  const choices = [{ message: { content: isWorse ? 'No.' : 'Café open.' }, finish_reason: 'stop' }];
  const usage = { prompt_tokens: 50 + config.addedTokens, completion_tokens: 3 };
  const body = Buffer.from(JSON.stringify({ model: config[model], choices, usage }));
  const cut = body.indexOf('é') + 1;
  response.writeHead(200, { 'content-type': 'application/json', 'x-region': 'eu' }).write(body.subarray(0, cut));
  await sleep(model === 'small' ? 300 : 450);
  response.end(body.subarray(cut));
});

let project;
beforeAll(async () => {
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  const model_proxy = {
    upstreams: { OPENAI_BASE_URL: `http://127.0.0.1:${(gateway.address() as AddressInfo).port}/v1` },
  };
  project = await proxied(ROWS, { runs: 1, model_proxy }, TWO_MODELS);
  project.keep('main.json', (await project.job(['run'])).text('r.json'));
});
afterAll(() => void gateway.close().closeAllConnections());

const IN_PIECES = {
  'const text = await response.text();':
    "let text = ''; for await (const piece of response.body) text += Buffer.from(piece);",
};
const SHORT_TIMEOUT = { 'timeout(TIMEOUT_MS)': "timeout(body.model === 'small' ? 250 : TIMEOUT_MS)" };

test.each([
  ['a new snapshot of a model is drift', { large: 'big-2030-06-01' }, {}, 0, /replayed/],
  ['a gateway that now chooses another model', { small: 'nano' }, {}, 1, /answered by `nano`, in place of `mini`/],
  ['a gateway that adds to the prompt', { addedTokens: 9 }, {}, 1, /59 input tokens, in place of 50/],
  ['code that needs a response in one piece', {}, { edits: IN_PIECES }, 1, /differs from its own replay/],
  [
    'a short timeout on a call that the slowest scenario does not make',
    {},
    { edits: SHORT_TIMEOUT, env: { OPENAI_API_KEY: '' } },
    2,
    /at its recorded pace `small` differs/,
  ],
])('%s', async (_, changed, change, code, why) => {
  config = { ...CONFIGURED, ...changed };
  const run = await project.gate(change);
  expect([run.code, run.replays.small]).toEqual([code, expect.stringMatching(why)]);
});
