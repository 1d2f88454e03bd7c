// npm run bench:proxy [-- PART...], where the parts are `changes`, `caught`, `time`, `coverage`, `latency` and `size`.
// What `model_proxy` saves and what it costs, against the same jobs without it. REPEATS sets the jobs for each regression.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { seeded } from '../gate/random.js';
import { DIST, measure, median } from '../speed/measure.js';
import { openProject, prose, ROWS } from './project.js';

const MERGES = Number(process.env.MERGES ?? 10);
const REPEATS = Number(process.env.REPEATS ?? 10);
const GATE = ['--baseline', 'main.json'];
const VERDICTS = ['pass', 'fail', 'unmeasured'];
const REFACTOR = { edits: { '(text) => text;': '(reply) => String(reply);' } };

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const head = (...cells) => {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
};

let withHistory;
/** Every merge is live, so that the jobs without the proxy have as long a history as they would have had. */
async function project() {
  if (withHistory) return withHistory;
  withHistory = await openProject('history');
  for (let merge = 0; merge < MERGES; merge++) await withHistory.run(['--save-baseline', 'main.json', '--fresh']);
  return withHistory;
}

async function changes() {
  const { run, world } = await project();
  head('Change', 'Live trials without the proxy', 'With it');
  const both = async (name, change) => {
    const jobs = [await run(GATE, { ...change, proxy: false }), await run(GATE, change)];
    row(name, ...jobs.map(({ trials, code }) => `${trials}, ${VERDICTS[code]}`));
  };
  await both('A refactor', REFACTOR);
  await both('The same, with no key', { ...REFACTOR, key: '' });
  world.drift = true;
  await both('The same, after the model has drifted', REFACTOR);
  world.drift = false;
  await both('A tool that a fifth of the scenarios use', { edits: { "status: 'sent'": "status: 'sent', days: 2" } });
  await both('The system prompt', { edits: { 'for a shop': 'for our shop' } });
}

async function caught() {
  const { run } = await project();
  head('Regression', `Caught in ${REPEATS} jobs without the proxy`, 'With it');
  const regressions = {
    'The prompt, by 15 points': { 'Be brief.': '' },
    'A tool, for one order': { "status: 'sent'": "status: id === '5' ? null : 'sent'" },
    'The code after the model, for the orders': { '(text) => text;': "(text) => text.replace('sent', 'lost');" },
    'The code after the model, in 10% of trials': {
      '(text) => text;': "(text) => (Math.random() < 0.1 ? 'Oops.' : text);",
    },
  };
  for (const [name, edits] of Object.entries(regressions)) {
    const blocked = [0, 0];
    for (let job = 0; job < 2 * REPEATS; job++)
      if ((await run(GATE, { edits, proxy: job % 2 === 1 })).code === 1) blocked[job % 2]++;
    row(name, ...blocked);
  }
}

async function time() {
  const { run, world, close } = await openProject('time');
  world.ms = 2000;
  await run(['--save-baseline', 'main.json']);
  const [live, replayed] = [await run(GATE, { ...REFACTOR, proxy: false }), await run(GATE, REFACTOR)];
  head('A refactor, at 2 s a call', 'Without the proxy', 'With it', 'Share');
  const share = `${Math.round((100 * replayed.seconds) / live.seconds)}%`;
  row('Time', `${live.seconds.toFixed(1)} s`, `${replayed.seconds.toFixed(1)} s`, share);
  close();
}

async function coverage() {
  const { thrice, calls, world, close } = await openProject('coverage');
  world.ms = 200;
  const { code, seconds, output } = await thrice(['coverage', '--prompt']);
  if (code !== 0) throw new Error(output);
  head('`coverage --prompt`, at 200 ms a call', 'Calls to the model', 'Time');
  row('42 lines, 50 scenarios', calls(), `${seconds.toFixed(1)} s`);
  close();
}

async function size() {
  const { run, read, close } = await openProject('size');
  const zipped = (file) => zipSync({ 'result.json': read(file) }).length / 1000;
  const talk = (turns) => {
    const random = seeded(`talk ${turns}`);
    const conversation = (id) =>
      Array.from({ length: turns }, () => ({ input: `Question ${id}: ${prose(random, 12)}?` }));
    return ROWS.slice(1, 5).map(({ id, expected, match }) => ({ id, turns: conversation(id), expected, match }));
  };
  const sent = (metadata) => ROWS.map((one) => ({ ...one, metadata }));
  const suites = {
    '50 scenarios': ROWS,
    'The same, streamed': sent({ stream: true }),
    'The same, streamed by the Responses API': sent({ format: 'responses', stream: true }),
    '4 conversations of 10 turns': talk(10),
    '4 conversations of 40 turns': talk(40),
  };
  head('Zipped baseline', 'Without the proxy', 'With it', 'Ratio', 'Unzipped, with it');
  for (const [index, [name, rows]] of Object.entries(suites).entries()) {
    const [plain, recorded] = [`plain-${index}.json`, `recorded-${index}.json`];
    await run(['--save-baseline', plain], { rows, proxy: false });
    await run(['--save-baseline', recorded], { rows });
    const [without, within] = [zipped(plain), zipped(recorded)];
    const unzipped = `${Math.round(read(recorded).length / 1000)} kB`;
    row(name, `${without.toFixed(1)} kB`, `${within.toFixed(1)} kB`, (within / without).toFixed(1), unzipped);
  }
  close();
}

/** Each trial makes the same call through the proxy and straight to the model, in turns, and returns the differences. */
const TIMING_AGENT = `
const messages = [{ role: 'system', content: 'A rule. '.repeat(1000) }, { role: 'user', content: 'Hello.' }];
async function time(base, stream) {
  const start = performance.now();
  const response = await fetch(base + '/chat/completions', { method: 'POST', body: JSON.stringify({ stream, messages }) });
  let first;
  for await (const _ of response.body) first ??= performance.now();
  return (stream ? first : performance.now()) - start;
}
export async function answer() {
  const added = [];
  for (let call = 0; call < 12; call++) {
    const stream = call % 2 === 1;
    added.push((await time(process.env.OPENAI_BASE_URL, stream)) - (await time(process.env.DIRECT, stream)));
  }
  return added.slice(2).join(' ');
}`;

async function latency() {
  const choice = { delta: { content: 'Hi.' }, message: { content: 'Hi.' }, finish_reason: 'stop' };
  const reply = JSON.stringify({ choices: [choice] });
  const server = createServer(async (request, response) => {
    const { stream } = JSON.parse(Buffer.concat(await request.toArray()));
    await sleep(200);
    if (!stream) return response.writeHead(200, { 'content-type': 'application/json' }).end(reply);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`data: ${reply}\n\n`);
    await sleep(50);
    response.end('data: [DONE]\n\n');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const DIRECT = `http://127.0.0.1:${server.address().port}/v1`;
  const cwd = mkdtempSync(join(tmpdir(), 'thrice-proxy-'));
  const settings = { dataset: 'd.jsonl', module: 'agent.mjs#answer', runs: 1 };
  writeFileSync(
    join(cwd, 'thrice.yml'),
    JSON.stringify({ ...settings, model_proxy: { upstreams: { OPENAI_BASE_URL: DIRECT } } }),
  );
  writeFileSync(join(cwd, 'agent.mjs'), TIMING_AGENT);
  writeFileSync(join(cwd, 'd.jsonl'), ROWS.map((one) => JSON.stringify({ ...one, expected: '.' })).join('\n'));
  await measure([join(DIST, 'index.js'), 'run', '--out', 'r.json'], cwd, { DIRECT });
  const [{ scenarios }] = JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8')).suites;
  const added = scenarios.map(({ trials }) => trials[0].transcript[0].output.split(' ').map(Number));
  head('Added by the proxy, at 16 in flight', 'Median', '90th percentile');
  for (const [parity, name] of ['A call', "A stream's first token"].entries()) {
    const values = added.flatMap((own) => own.filter((_, call) => call % 2 === parity)).sort((a, b) => a - b);
    row(name, `${median(values).toFixed(1)} ms`, `${values[Math.floor(values.length * 0.9)].toFixed(1)} ms`);
  }
  server.close().closeAllConnections();
  rmSync(cwd, { recursive: true, force: true });
}

const PARTS = { changes, caught, time, coverage, latency, size };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
withHistory?.close();
