import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beside, DIST } from './measure.js';

const read = (cwd) => JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8'));

/** Each gives its command for a case, and reads its passing trials' latencies back from its own result file. */
export const thrice = {
  command: ({ url, defaults }) => ({
    args: [
      ...[join(DIST, 'index.js'), 'run', 'rows.jsonl', '--endpoint', url, '--match', 'contains', '--out', 'out.json'],
      ...(defaults ? [] : ['--concurrency', '64']),
    ],
  }),
  passed: (cwd) =>
    read(cwd)
      .suites[0].scenarios.flatMap(({ trials }) => trials)
      .flatMap(({ outcome, latency_ms }) => (outcome === 'passed' ? latency_ms : [])),
};

export const bareLoop = {
  command: ({ url, admits, defaults }) => ({
    args: [beside('bare-loop.js'), 'rows.jsonl', url, String(Math.min(admits, defaults ? 16 : 64)), 'out.json'],
  }),
  passed: (cwd) => read(cwd).flatMap(({ passed, ms }) => (passed ? ms : [])),
};

export const promptfoo = (entry) => ({
  command({ url, defaults, rows, cwd }) {
    const request = {
      url,
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: { input: '{{prompt}}' },
    };
    const config = {
      prompts: ['{{input}}'],
      providers: [{ id: 'http', config: { ...request, transformResponse: 'json.output' } }],
      tests: rows.map(({ input, expected }) => ({ vars: { input }, assert: [{ type: 'contains', value: expected }] })),
    };
    writeFileSync(join(cwd, 'promptfooconfig.json'), JSON.stringify(config));
    const tuned = ['-j', '64', '--no-cache', '--no-write', '--no-table', '--no-progress-bar', '--no-share'];
    const off = ['TELEMETRY', 'UPDATE', 'SHARING'].map((name) => [`PROMPTFOO_DISABLE_${name}`, '1']);
    return {
      args: [
        entry,
        'eval',
        '-c',
        'promptfooconfig.json',
        '--repeat',
        '3',
        '-o',
        'out.json',
        ...(defaults ? [] : tuned),
      ],
      env: { ...Object.fromEntries(off), PROMPTFOO_CONFIG_DIR: join(cwd, 'promptfoo') },
    };
  },
  passed: (cwd) => read(cwd).results.results.flatMap(({ success, latencyMs }) => (success ? latencyMs : [])),
});
