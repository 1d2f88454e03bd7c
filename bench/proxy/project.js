// A project of 50 scenarios whose agent calls a scripted model, as the benchmarks of the model proxy run it.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEY, startModel } from '../../__tests__/support/model/server.js';
import { seeded } from '../gate/random.js';
import { beside, DIST, measure } from '../speed/measure.js';

const SCENARIOS = 50;
const WORDS =
  'the your order parcel refund we will can please within days store policy customer item return delivery account payment help team send check before after receipt warranty address email free'.split(
    ' ',
  );

export const prose = (random, words) =>
  Array.from({ length: words }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ');

const RULES = Array.from({ length: 40 }, (_, line) => prose(seeded(`rule ${line}`), 14));
const AGENT = readFileSync(beside('../../__tests__/support/model/agent.mjs'), 'utf8').replace(
  'Be brief.',
  [...RULES, 'Be brief.'].join('\\n'),
);

/** A fifth of them use the tool. */
export const ROWS = Array.from({ length: SCENARIOS }, (_, i) => ({
  id: `s${i}`,
  input: i % 5 === 0 ? `Where is order ${i}?` : `Question ${i}: ${prose(seeded(`question ${i}`), 12)}?`,
  expected: i % 5 === 0 ? 'It is sent.' : 'It is fine.',
  match: 'contains',
}));

/**
 * The model words each reply anew, and is wrong in 2% of trials, or in 25% for a tenth of the scenarios. A prompt without
 * its last line makes it wrong in a further 15%, and so does `drift`. Question N always fails without rule N.
 */
export async function openProject(seed) {
  const random = seeded(seed);
  const world = { ms: 0, drift: false };
  const model = await startModel(({ question, results, system }) => {
    const id = /order (\d+)\?/.exec(question)?.[1];
    if (id && results.length === 0) return { ms: world.ms, call: { name: 'get_order', args: { id } } };
    const isWorse = world.drift || !system.includes('Be brief.');
    const wrong = (/^Question \d?1:/.test(question) ? 0.25 : 0.02) + (isWorse ? 0.15 : 0);
    const lacksRule = !system.includes(RULES[/^Question (\d+)/.exec(question)?.[1]] ?? '');
    const answer = random() < wrong || lacksRule ? 'I cannot tell.' : `It is ${id ? results[0].status : 'fine'}.`;
    return { ms: world.ms, text: `${answer} ${prose(random, 50)}` };
  });
  const cwd = mkdtempSync(join(tmpdir(), 'thrice-proxy-'));

  /** Without `proxy`, the agent calls the model itself. */
  function thrice(args, { proxy = true, edits = {}, key = KEY, rows = ROWS } = {}) {
    const model_proxy = proxy ? { upstreams: { OPENAI_BASE_URL: model.url } } : undefined;
    const source = Object.entries(edits).reduce((text, [before, after]) => text.replace(before, after), AGENT);
    writeFileSync(join(cwd, 'agent.mjs'), source);
    writeFileSync(join(cwd, 'd.jsonl'), rows.map((row) => JSON.stringify(row)).join('\n'));
    writeFileSync(
      join(cwd, 'thrice.yml'),
      JSON.stringify({ dataset: 'd.jsonl', module: 'agent.mjs#answer', model_proxy }),
    );
    model.requests.length = 0;
    return measure([join(DIST, 'index.js'), ...args], cwd, { OPENAI_API_KEY: key, OPENAI_BASE_URL: model.url });
  }

  async function run(args, change) {
    rmSync(join(cwd, 'r.json'), { force: true });
    const { code, seconds } = await thrice(['run', '--out', 'r.json', ...args], change);
    const [suite] = JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8')).suites;
    return { code, seconds, trials: suite.spent.calls };
  }
  return {
    world,
    run,
    thrice,
    calls: () => model.requests.length,
    read: (file) => readFileSync(join(cwd, file)),
    close() {
      model.close();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
