// Times every command and the Action on two-turn conversations with tool calls, against an agent and a model that answer
// at once. Usage: node bench/speed/commands.js [SCENARIOS...]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { WORKFLOW } from '../../__tests__/support/github/hub.js';
import { runAction } from '../../__tests__/support/github/runner.js';
import { startGitHub } from '../../__tests__/support/github/server.js';
import { envelope, fair, questionOf } from '../../__tests__/support/judge/model.js';
import { DIST, measure, median } from './measure.js';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [50, 10_000];
const FILLER = 'It left our warehouse this morning, and the carrier expects to deliver it within three working days. ';

function agentReply({ input, session_id }) {
  const id = /\d+/.exec(input)?.[0];
  const result = {
    id,
    trace: session_id,
    items: ['tent', 'stove', 'lamp'].map((name) => ({ name, quantity: 1, price: 59 })),
  };
  // One scenario in 25 always fails, so that the reports have something to show.
  const output = `Order ${id} ${id % 25 === 1 ? 'is lost' : 'has shipped'}. ${FILLER.repeat(4)}`;
  return {
    output,
    tool_calls: [{ name: 'get_order', args: { id }, result }],
    usage: { input_tokens: 900, output_tokens: 120 },
    cost_usd: 0.004,
  };
}

function modelReply(body, url) {
  const question = questionOf(body);
  return envelope(url, question.kind === 'correctness' ? fair(question) : { reason: 'It is clear.', score: 4 }, {
    model: 'model-1',
  });
}

const server = createServer(async (request, response) => {
  const body = await json(request);
  response.end(JSON.stringify(request.url === '/agent' ? agentReply(body) : modelReply(body, request.url)));
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

const rowOf = (_, n) => ({
  id: `r-${n}`,
  turns: [{ input: `Hello, I am user${n}@mail.test.` }, { input: `Where is my order ${n}?`, expected: 'shipped' }],
  expected_trajectory: [{ name: 'get_order', args: { id: String(n) } }],
  checks: [{ type: 'regex', value: 'refund(ed)?', not: true }],
  metadata: { kind: n % 5 ? 'routine' : 'hard', tenant: `tenant ${n % 7}` },
});
const labelOf = (_, n) => ({
  input: `Order ${n}?`,
  expected: 'shipped',
  output: FILLER + (n % 2 ? 'wrong' : ''),
  label: n % 2 ? 'fail' : 'pass',
});
const TOPICS = ['refund', 'delivery', 'invoice', 'warranty', 'address', 'voucher', 'return'];
const conversationOf = (_, n) => {
  const { output, tool_calls } = agentReply({ input: `${n}`, session_id: `s-${n}` });
  const [{ name, args, result }] = tool_calls;
  const call = { id: 'call-1', type: 'function', function: { name, arguments: JSON.stringify(args) } };
  const messages = [
    { role: 'user', content: `Hello, I am user${n}@mail.test, and I have a question on a ${TOPICS[n % 7]}.` },
    { role: 'assistant', content: 'Which order is it?' },
    { role: 'user', content: `It is order ${n}, of ${(n % 28) + 1} March.` },
    { role: 'assistant', tool_calls: [call] },
    { role: 'tool', tool_call_id: call.id, content: JSON.stringify(result) },
    { role: 'assistant', content: output },
  ];
  return { id: `c-${n}`, messages };
};
const lines = (length, make) =>
  Array.from({ length }, make)
    .map((row) => `${JSON.stringify(row)}\n`)
    .join('');

/** In order: later commands read what earlier ones wrote. */
const COMMANDS = [
  'validate',
  'probe',
  'run --out main.json',
  'run --baseline main.json --out pr.json',
  'run --dry-run --baseline main.json',
  'run --save-baseline history.json',
  'run --runs 3 --save-baseline history.json',
  'report history.json',
  'run --shard 1/2 --out 1.json',
  'run --shard 2/2 --out 2.json',
  'merge 1.json 2.json --baseline main.json',
  'compare main.json pr.json',
  'rescore main.json',
  ...['markdown', 'junit', 'csv', 'html'].map((format) => `report pr.json --${format} report.${format}`),
  'history',
  'coverage pr.json',
  'import log.jsonl --sample 40 --propose --into sample.jsonl',
  'import log.jsonl --propose --into drafts.jsonl',
  'review drafts.jsonl --by owner --out review.html',
  'review pr.json --by owner --out review.html',
  'score log.jsonl --config rules.yml',
  'calibrate labels.jsonl --config judge.yml',
  'export d.jsonl --out d.csv',
  'import d.csv --into d.jsonl --update',
  'import d.jsonl --into copy.jsonl',
  'data add d.jsonl id=new input=Hello expected=Hi',
  'data set d.jsonl new status=draft',
  'data approve d.jsonl new --by owner',
  'data remove d.jsonl new',
  'data anonymize d.jsonl --apply',
  'data review d.jsonl --template clarity --config judge.yml --apply',
  'init',
];

/** Approves ten drafts as the review page does, and gives the median seconds until one is saved. */
async function timeDecisions(cwd) {
  const args = [join(DIST, 'index.js'), 'review', 'drafts.jsonl', '--by', 'owner'];
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  let link;
  for await (const line of createInterface(child.stdout)) {
    link = /(http:\S+)#key=(\w+)/.exec(line);
    if (link) break;
  }
  const headers = { authorization: `Bearer ${link[2]}` };
  const sync = async (body) =>
    (await fetch(`${link[1]}sync`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  let { revision, items } = (await sync({ decisions: [] })).review;
  const times = [];
  for (const { file, id, version, content } of items.slice(0, 10)) {
    const startedAt = performance.now();
    const decisions = [{ uid: id, by: 'owner', kind: 'right', file, id, version, content }];
    const { review, receipts } = await sync({ decisions, revision });
    times.push((performance.now() - startedAt) / 1000);
    if (receipts[0].refusal) throw new Error(receipts[0].refusal);
    revision = review.revision;
  }
  child.kill();
  await once(child, 'exit');
  return median(times);
}

async function timeAll(size) {
  const cwd = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
  const files = {
    'd.jsonl': lines(size, rowOf),
    'thrice.yml': `dataset: d.jsonl\nendpoint: ${origin}/agent\nmatch: contains\nconcurrency: 64\n`,
    'judge.yml': `judge: { endpoint: "${origin}/v1", model: model, concurrency: 64 }\n`,
    'labels.jsonl': lines(size, labelOf),
    'log.jsonl': lines(size, conversationOf),
    'rules.yml': 'dataset: d.jsonl\nevery_scenario: { forbidden_tools: [delete_order] }\n',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const cells = new Map();
  for (const command of COMMANDS) {
    const { seconds, megabytes, code, output } = await measure([join(DIST, 'index.js'), ...command.split(' ')], cwd);
    if (code !== 0 && !command.includes('--shard')) throw new Error(`${command} exited with ${code}:\n${output}`);
    cells.set(`\`${command}\``, `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`);
  }
  cells.set('Saving a decision in `review`', `${(await timeDecisions(cwd)).toFixed(2)} s`);
  cells.set('Size of `pr.json`', `${(statSync(join(cwd, 'pr.json')).size / 2 ** 20).toFixed(1)} MB`);
  rmSync(cwd, { recursive: true });

  const github = await startGitHub();
  github.push({ ...files, [WORKFLOW]: 'uses: acme/thrice@v1' });
  for (const event of ['push', 'pull_request']) {
    const run = github.startRun(event, event === 'push' ? 'main' : github.openPull());
    const startedAt = performance.now();
    const { code, log } = await runAction(github, run);
    if (code !== 0) throw new Error(log.slice(-2000));
    cells.set(`The Action, on \`${event}\``, `${((performance.now() - startedAt) / 1000).toFixed(2)} s`);
  }
  github.close();
  return cells;
}

const columns = [];
for (const size of sizes) columns.push(await timeAll(size));
server.close();
console.log(
  `| | ${sizes.map((size) => `${size.toLocaleString('en-US')} scenarios`).join(' | ')} |\n|---|${'---|'.repeat(sizes.length)}`,
);
for (const name of columns[0].keys())
  console.log(`| ${[name, ...columns.map((cells) => cells.get(name))].join(' | ')} |`);
