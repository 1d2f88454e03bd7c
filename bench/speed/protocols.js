// Times a run in each protocol, against an agent that streams a tool call and an answer at once.
// Usage: node bench/speed/protocols.js [SCENARIOS...]
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STREAMS, sseText } from '../../__tests__/agent/protocols/streams.js';
import { DIST, measure } from './measure.js';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [50, 10_000];
let stream;
const server = createServer((request, response) => {
  const isTurn = request.method === 'POST' && !request.url.includes('/sessions/');
  request.resume().on('end', () => {
    response.setHeader('content-type', isTurn ? 'text/event-stream' : 'application/json').end(isTurn ? stream : '{}');
  });
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const endpoint = `http://127.0.0.1:${server.address().port}`;
const cwd = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
const row = (_, n) => JSON.stringify({ input: `Where is order ${n}?`, expected: 'shipped', match: 'contains' });

console.log(`| Protocol | ${sizes.map((size) => `${size.toLocaleString('en-US')} scenarios`).join(' | ')} |`);
console.log(`|---|${'---|'.repeat(sizes.length)}`);
for (const [title, { settings, events }] of Object.entries(STREAMS)) {
  stream = sseText(events);
  const config = { endpoint, protocol: title.split(' ')[0], concurrency: 64, ...settings };
  writeFileSync(join(cwd, 'thrice.yml'), JSON.stringify(config));
  const cells = [];
  for (const length of sizes) {
    writeFileSync(join(cwd, 'd.jsonl'), Array.from({ length }, row).join('\n'));
    const { seconds, megabytes, code, output } = await measure([join(DIST, 'index.js'), 'run', 'd.jsonl'], cwd);
    assert.equal(code, 0, output);
    cells.push(`${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`);
  }
  console.log(`| ${[title, ...cells].join(' | ')} |`);
}
server.close();
rmSync(cwd, { recursive: true });
