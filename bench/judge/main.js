// What judging adds to a run: an instant agent and an instant judge, so that all the time is Thrice's and theirs.
// Usage: node bench/judge/main.js [SCENARIOS...]
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { DIST, measure } from '../speed/measure.js';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 1000, 10_000];
const content = JSON.stringify({ verdicts: [{ n: 1, reason: 'It says so.', verdict: 'pass' }] });
const usage = { prompt_tokens: 500, completion_tokens: 30 };
const VERDICT = JSON.stringify({ model: 'gpt-4o-2024-08-06', choices: [{ message: { content } }], usage });
const REPLY = JSON.stringify({ output: `It has shipped. ${'Here is some more detail. '.repeat(20)}` });

let calls = 0;
const server = createServer(async (request, response) => {
  await text(request);
  if (request.url !== '/agent') calls++;
  response.end(request.url === '/agent' ? REPLY : VERDICT);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;
const cwd = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
writeFileSync(join(cwd, 'thrice.yml'), `endpoint: ${origin}/agent\njudge: { endpoint: ${origin}/v1, model: judge }\n`);

const CASES = {
  'checked by code': ['--match', 'contains'],
  judged: ['--out', 'main.json'],
  'judged, unchanged since the baseline': ['--baseline', 'main.json'],
};
console.log('| Scenarios × 3 runs | Run | Judge calls | Seconds | MB |\n|--:|---|--:|--:|--:|');
for (const size of sizes) {
  const rows = Array.from({ length: size }, (_, i) => JSON.stringify({ input: `Order ${i}?`, expected: 'shipped' }));
  writeFileSync(join(cwd, 'd.jsonl'), rows.join('\n'));
  for (const [name, flags] of Object.entries(CASES)) {
    calls = 0;
    const { seconds, megabytes, code, output } = await measure(
      [join(DIST, 'index.js'), 'run', 'd.jsonl', ...flags],
      cwd,
    );
    assert.equal(code, 0, output);
    console.log(`| ${size} | ${name} | ${calls} | ${seconds.toFixed(2)} | ${Math.round(megabytes)} |`);
  }
}
server.close();
rmSync(cwd, { recursive: true });
