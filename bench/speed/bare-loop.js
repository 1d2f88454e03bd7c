// The limit: the same requests, the same check and a result file, with nothing else. It is told the best concurrency.
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { Pool } from 'undici';

const [dataset, url, concurrency, out] = process.argv.slice(2);
const rows = readFileSync(dataset, 'utf8').trim().split('\n').map(JSON.parse);
const jobs = [...rows, ...rows, ...rows];
const pool = new Pool(url);
const results = [];

async function work() {
  for (let row = jobs.pop(); row; row = jobs.pop()) {
    const { input } = row;
    const body = JSON.stringify({ input, session_id: randomUUID(), messages: [{ role: 'user', content: input }] });
    const sentAt = performance.now();
    const response = await pool.request({
      path: '/',
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { output } = await response.body.json();
    results.push({ id: row.id, output, passed: output.includes(row.expected), ms: performance.now() - sentAt });
  }
}

await Promise.all(Array.from({ length: Number(concurrency) }, work));
writeFileSync(out, JSON.stringify(results));
await pool.close();
