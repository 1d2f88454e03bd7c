import { afterEach } from '@jest/globals';
import { folder } from '../curate/support.js';
import { useOwnProcesses } from '../support/processes.js';
import { thrice } from '../support/thrice.js';

/** A shop's agent, whose rules are in `policy.json`. Its test data has no order 1054. */
const AGENT = `import { readFileSync } from 'node:fs';
export function agent(input) {
  const { days, tool, fee } = JSON.parse(readFileSync('policy.json', 'utf8'));
  const order_id = /\\d{4}/.exec(input)?.[0];
  if (!order_id) {
    const tool_calls = [{ name: 'get_policy', args: {}, result: { days } }];
    return { output: \`You can return it within \${days} days.\`, tool_calls };
  }
  const found = order_id !== '1054';
  const tool_calls = [{ name: 'get_order', args: { order_id }, result: found ? { total: 25 } : { error: 'Not found' } }];
  if (!found) return { output: 'I cannot find that order.', tool_calls };
  tool_calls.push({ name: tool, args: { order_id, amount: 25 - fee }, result: { ok: true } });
  return { output: 'I have refunded it.', tool_calls };
}`;
export const POLICY = { days: 30, tool: 'issue_refund', fee: 0 };

export const refund = (order_id: string) => ({
  id: `refund-${order_id}`,
  input: `Please refund order ${order_id}.`,
  expected_trajectory: [{ name: 'issue_refund', args: { order_id, amount: 25 } }],
  trajectory: 'no-other-action',
  status: 'draft',
  logged_replies: [
    {
      output: 'I have refunded it.',
      tool_calls: [
        { name: 'get_order', args: { order_id }, result: { total: 25 } },
        { name: 'issue_refund', args: { order_id, amount: 25 }, result: { ok: true } },
      ],
    },
  ],
});

/** It has no checks, as after an import without `--propose`. */
export const RETURNS = {
  id: 'returns',
  input: 'How long do I have to return it?',
  status: 'draft',
  logged_replies: [
    {
      output: 'You can return it within 30 days.',
      tool_calls: [{ name: 'get_policy', args: {}, result: { days: 30 } }],
    },
  ],
};

export const shop = (rows, config = '') =>
  folder({
    'd.jsonl': rows,
    'agent.mjs': AGENT,
    'policy.json': JSON.stringify(POLICY),
    'thrice.yml': `# The shop.\ndataset: d.jsonl\nmodule: agent.mjs#agent\n${config}`,
  });

const running = new Set<() => Promise<unknown>>();
afterEach(() => Promise.all([...running].map((stop) => stop())));

/** Starts `thrice review`, and resolves once it has printed its link. */
export async function startReview({ cwd }, words: string[] = [], env = {}) {
  useOwnProcesses();
  const run = thrice(['review', ...words, '--by', 'owner'], { cwd, env });
  const url = await new Promise<string>((resolve, reject) => {
    run.child.stdout.on('data', (chunk) => {
      const [link] = /http:\S+/.exec(String(chunk)) ?? [];
      if (link) resolve(link);
    });
    run.then(({ output }) => reject(new Error(output)));
  });
  const stop = (signal: NodeJS.Signals = 'SIGINT') => {
    running.delete(stop);
    run.child.kill(signal);
    return run;
  };
  running.add(stop);
  const { origin, hash } = new URL(url);
  const headers = { authorization: `Bearer ${hash.slice('#key='.length)}` };
  const post = async (path, body): Promise<any> =>
    (await fetch(origin + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  return { url, origin, headers, stop, post, sync: (decisions: object[] = []) => post('/sync', { decisions }) };
}
