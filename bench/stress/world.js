// What one seed stands for: a dataset, an agent that is sound or broken, a judge, and the faults of each.
import { envelope, fair, questionOf } from '../../__tests__/support/judge/model.js';
import { draw, FAULTS, faultServer, PASSING_TROUBLE, pick } from './faults.js';

export const SECRETS = { AGENT_TOKEN: 'agent-7f3a9c41e08b52d6', JUDGE_KEY: 'judge-b61d04e9a7c3f285' };
const JSON_TYPE = { 'content-type': 'application/json' };
const SLOW = ['hang', 'stall'];

/** Every whole reply ends like this, so that a piece of one can be told from it. */
export const ENDING = 'That is all.';

/** Each check is one that an empty or cut reply would pass. */
function rowsOf({ judged }) {
  const checks = [{ type: 'contains', value: 'wrong', not: true }];
  return Array.from({ length: 6 }, (_, i) => ({
    id: `s${i}`,
    turns: (i % 3 === 1 ? [`hello ${i}`, `q${i}`] : [`q${i}`]).map((input) => ({ input })),
    ...(judged && i < 2 ? { assertions: ['Answers well.'] } : { checks }),
    must_pass: i === 0,
  }));
}

const PROTOCOLS = {
  json: (output) => ({ type: JSON_TYPE, text: JSON.stringify({ output }) }),
  'openai-chat'(output) {
    const deltas = [
      ...output.match(/.{1,12}/g).map((content) => ({ delta: { content } })),
      { delta: {}, finish_reason: 'stop' },
    ];
    const events = [...deltas.map((choice) => JSON.stringify({ choices: [choice] })), '[DONE]'];
    return { type: { 'content-type': 'text/event-stream' }, text: events.map((data) => `data: ${data}\n\n`).join('') };
  },
};

export async function worldOf(seed) {
  const some = (names, label) => names.filter((name) => draw(seed, label, name) < 0.3);
  const mild = draw(seed, 'mild') < 0.4;
  const world = {
    seed,
    protocol: pick(Object.keys(PROTOCOLS), seed, 'protocol'),
    judged: draw(seed, 'judged') < 0.4,
    /** The input that the changed agent gets wrong: a must_pass, a conversation, a plain one, or none. */
    broken: pick(['q0', 'q1', 'q5', undefined, undefined], seed, 'broken'),
    rate: pick([0.03, 0.1, 0.3, 0.8], seed, 'rate'),
    agentFaults: some(mild ? PASSING_TROUBLE : Object.keys(FAULTS), 'agent'),
    judgeFaults: some(Object.keys(FAULTS), 'judge'),
  };
  let changed = false;

  const agent = await faultServer(({ messages }, { headers }) => {
    const input = messages.at(-1).content;
    const verdict = changed && input === world.broken ? 'wrong' : 'right';
    const output = `You sent ${headers.authorization}${changed ? ' again' : ''}, and what follows is ${verdict}. ${ENDING}`;
    return { key: input, ...PROTOCOLS[world.protocol](output) };
  });
  const judge = await faultServer((body, { url }) => {
    const question = questionOf(body);
    const text = JSON.stringify(envelope(url, fair(question), { model: 'judge-1' }));
    return { key: JSON.stringify(question.sessions), type: JSON_TYPE, text };
  });

  // A short timeout only where a call is meant to hang: on a loaded machine it would spoil the baseline too.
  const timeoutFor = ({ plan }) => (plan.faults.some((name) => SLOW.includes(name)) ? 1 : 30);
  const config = () => ({
    dataset: 'd.jsonl',
    endpoint: `${agent.url}/v1`,
    protocol: world.protocol,
    model: 'agent',
    headers: { Authorization: 'Bearer ${AGENT_TOKEN}' },
    timeout: timeoutFor(agent),
    judge: world.judged
      ? { endpoint: `${judge.url}/v1`, model: 'judge', api_key: '${JUDGE_KEY}', timeout: timeoutFor(judge) }
      : undefined,
  });
  return Object.assign(world, {
    files: () => ({ 'd.jsonl': rowsOf(world).map(JSON.stringify).join('\n'), 'thrice.yml': JSON.stringify(config()) }),
    /** Call it once the baseline is recorded. */
    change() {
      changed = true;
      agent.plan = { seed, rate: world.rate, faults: world.agentFaults };
      judge.plan = { seed, rate: world.rate, faults: world.judgeFaults };
    },
    injected: () => ({ agent: agent.injected, judge: judge.injected }),
    close: () => [agent, judge].map((server) => server.close()),
  });
}
