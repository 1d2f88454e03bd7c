// Times `thrice report` in each format, and the HTML page in Chromium, on a run with a baseline in which every reply
// differs. Usage: node bench/report.js [SCENARIOS]
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { launchChromium } from '../__tests__/browser/launch.js';

const CLI = resolve(process.env.THRICE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)), 'index.js');
const cwd = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
const thrice = (...args) => promisify(execFile)(process.execPath, [CLI, ...args], { cwd });

let replies = 0;
const agent = createServer((request, response) => {
  const output = `Reply ${replies++}. ${'Your order has shipped, and will arrive on Tuesday. '.repeat(4)}`;
  request.resume();
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ output, tool_calls: [{ name: 'get_order', args: { id: replies } }] }));
});
await once(agent.listen(0, '127.0.0.1').unref(), 'listening');

const row = (_, at) => JSON.stringify({ input: `Where is order ${at}?`, expected: 'shipped', match: 'contains' });
writeFileSync(join(cwd, 'd.jsonl'), Array.from({ length: Number(process.argv[2] ?? 10_000) }, row).join('\n'));
const run = ['run', 'd.jsonl', '--endpoint', `http://127.0.0.1:${agent.address().port}`];
await thrice(...run, '--out', 'main.json');
await thrice(...run, '--out', 'pr.json', '--baseline', 'main.json');

async function time(label, work) {
  const start = performance.now();
  const note = await work();
  console.log(`${label.padEnd(20)}${`${Math.round(performance.now() - start)} ms`.padStart(10)}  ${note ?? ''}`);
}

await time('terminal only', async () => void (await thrice('report', 'pr.json')));
for (const format of ['markdown', 'junit', 'csv', 'html']) {
  await time(`--${format}`, async () => {
    await thrice('report', 'pr.json', `--${format}`, `report.${format}`);
    return `${(statSync(join(cwd, `report.${format}`)).size / 1e6).toFixed(1)} MB`;
  });
}

const browser = await launchChromium();
const page = await browser.newPage();
await time('open the page', async () => void (await page.goto(pathToFileURL(join(cwd, 'report.html')).href)));
await time('first search', () => page.fill('#search', 'order 7'));
await time('next search', () => page.fill('#search', 'order 77'));
await time('choose a scenario', () => page.press('#grid', 'End'));
await browser.close();
rmSync(cwd, { recursive: true });
