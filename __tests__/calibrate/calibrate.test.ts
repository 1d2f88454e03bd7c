import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { rows } from '../support/agent.js';
import { fair, ruling } from '../support/judge.js';
import { judgedProject } from '../support/judged-project.js';
import { jsonl } from '../support/thrice.js';

const FILE = 'thrice-calibration.json';
/** The fair judge agrees with eight: it passes line 9 and fails line 10. */
const LABELS = rows(10, (i) => ({
  output: [6, 7, 9].includes(i) ? 'wrong' : 'ok',
  label: i < 6 || i === 9 ? 'pass' : 'fail',
}));
const calibrated = async (judge = {}, labels = LABELS, scenarios = rows(2)) => {
  const p = await judgedProject(scenarios, undefined, { 'labels.jsonl': jsonl(labels), 'rubrics/tone.md': 'Be kind.' });
  p.configure(judge);
  p.calibrate = (...flags) => p.cli(['calibrate', 'labels.jsonl', ...flags]);
  p.comment = async () => [(await p.run(['--markdown', 'r.md'])).code, p.text('r.md')];
  return p;
};

test('reports every figure, and never shows the judge a label', async () => {
  const p = await calibrated({}, [...LABELS, { ...LABELS[0], id: 'copy' }, { ...LABELS[0], id: 'later', label: '' }]);
  const asked = (input) => p.judge.questions.filter(({ sessions }) => sessions[0].turns[0].user === input).length;
  const run = await p.calibrate();
  expect([run.code, p.judge.questions.length]).toEqual([0, 20]);
  expect(run.stdout).toMatch(/Agreement +80% of 10 labels \(95% interval 49% to 94\.3%\)\nCohen's kappa +0\.52/);
  expect(run.stdout).toMatch(/False passes +1 of 3 .*\nFalse fails +1 of 7 /);
  expect(run.stdout).toContain('labels.jsonl:10 (s9), labelled pass: It does not hold.');
  expect(run.stderr).toMatch(/1 row without a label.*1 repeated row/s);
  expect(p.judge.questions.map(({ user }) => user).join()).not.toMatch(/label|pass|fail/);

  p.judge.answer = (question) => (question.user.includes('"q0"') ? ruling(question, asked('q0') % 2) : fair(question));
  expect((await p.calibrate('--json')).json().self_agreement).toEqual({ count: 9, of: 10 });
});

test('the comment shows the agreement only for the judge that was calibrated', async () => {
  const p = await calibrated();
  expect(await p.comment()).toEqual([0, expect.stringContaining('uncalibrated')]);
  await p.calibrate();
  expect(await p.comment()).toEqual([0, expect.stringMatching(/80%.*10 labels/)]);
  p.configure({ model: 'other' });
  expect(await p.comment()).toEqual([0, expect.stringContaining('uncalibrated')]);
  await p.calibrate();
  expect(p.read(FILE).judges.map(({ model }) => model)).toEqual(['judge', 'other']);
  p.judge.model = 'judge-2027-01-01';
  const run = await p.run(['--markdown', 'r.md']);
  expect([p.text('r.md'), run.stderr]).toEqual([
    expect.stringContaining('uncalibrated'),
    expect.stringContaining('answers now'),
  ]);
});

test('an edited rubric ends a calibration, and labels about something else give none', async () => {
  const tone = { expected: undefined, rubric: { id: 'tone' } };
  const labels = LABELS.map((row) => ({ ...row, ...tone, rubric: { id: 'tone', text: 'Be kind.' } }));
  const p = await calibrated(
    {},
    labels,
    rows(2, () => tone),
  );
  await p.calibrate();
  p.write('rubrics/tone.md', 'Be brief.');
  expect((await p.run()).stderr).toContain('the rubric `tone` has changed');
  await p.calibrate();
  expect(await p.comment()).toEqual([0, expect.stringContaining('10 labels')]);
  p.write('d.jsonl', jsonl(rows(2)));
  expect(await p.comment()).toEqual([0, expect.stringContaining('uncalibrated')]);
});

test('without `min_agreement` met, judged scenarios are unmeasured', async () => {
  const p = await calibrated({ min_agreement: 0.9 });
  expect(await p.comment()).toEqual([2, expect.stringContaining('not calibrated')]);
  expect((await p.calibrate()).code).toBe(1);
  expect(await p.comment()).toEqual([2, expect.stringContaining('agrees with 80%')]);
  p.configure({ min_agreement: 0.8 });
  expect((await p.comment())[0]).toBe(0);
});

test.each(['labels.csv', 'labels.jsonl'])(
  '%s, exported and labelled, asks the judge what the run asked',
  async (file) => {
    const scenarios = [
      {
        id: 'one',
        input: '=1+1, "quoted"\nand more',
        expected: '- two',
        rubricId: 'groundedness',
        reference_context: ['a; b'],
      },
      {
        id: 'two',
        turns: [{ input: { ask: 'a' } }, { input: 'b', expected_any: ['x', 'y'] }],
        assertions: ['Is right, too'],
      },
      { id: 'mute', input: 'silence', history: [{ role: 'system', content: 'Hush.' }], assertions: ['Says nothing'] },
      { id: 'code', input: 'c', expected: 'ok', match: 'contains' },
    ];
    const p = await judgedProject(scenarios, ({ input }) => ({
      output: input === 'silence' ? '' : input === 'b' ? '@wrong' : '=ok',
      tool_calls: input === 'b' ? [] : [{ name: 'look', args: { q: 1 }, result: 'found' }],
      retrieved_context: ['a; b'],
    }));
    await p.run();
    const prompts = () => [...new Set(p.judge.questions.splice(0).map(({ user }) => user))].sort();
    const asked = prompts();
    expect((await p.cli(['calibrate', file, '--export', 'latest'])).stdout).toContain('Wrote 5 rows');
    expect(p.text(file)).not.toMatch(/It holds|not hold|By the rubric|passed|failed|(^|,)"?[=@]/m);
    expect((await p.cli(['calibrate', file])).stderr).toContain('No row has a `label`');

    const fill = (_, before, id, between) => `${before}${between}${id === 'two' ? 'FAIL' : 'Pass'}`;
    p.write(file, p.text(file).replace(/\b((one|two|mute)\/1)(,|","label":")/g, fill));
    const labelled = p.text(file);
    expect((await p.cli(['calibrate', file, '--json'])).json()).toMatchObject({ labels: 5, agreement: 1, kappa: 1 });
    expect(prompts()).toEqual(asked);
    expect([(await p.cli(['calibrate', file, '--export', 'latest'])).code, p.text(file)]).toEqual([2, labelled]);
  },
);

const edit = (change) => [{ ...LABELS[0], ...change }, ...LABELS.slice(1)];
test.each([
  ['an unknown label', edit({ label: 'maybe' }), fair, 'labels.jsonl:1: The label `maybe`'],
  ['no output', edit({ output: undefined }), fair, 'labels.jsonl:1: `output` is missing'],
  ['nothing to grade against', edit({ expected: undefined }), fair, 'labels.jsonl:1:'],
  ['only passes', LABELS.slice(0, 6), fair, 'Label both passes and failures'],
  [
    'a judge that skips the hard ones',
    LABELS,
    (q) => (q.said === 'wrong' ? '' : fair(q)),
    'no verdict on 3 of 10 labels',
  ],
  ['a judge that changes', LABELS, (q) => fair(Object.assign(q, { model: q.said })), 'The judge changed'],
  ['a refused key', LABELS, (_, response) => response.writeHead(401).end(), 'HTTP 401'],
])('%s is an error, and nothing is saved', async (_, labels, answer, message) => {
  const p = await calibrated({}, labels);
  p.judge.answer = answer;
  expect(await p.calibrate()).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(join(p.cwd, FILE))).toBe(false);
});

test('a damaged calibration is an error, and is left as it is', async () => {
  const p = await calibrated();
  p.write(FILE, '<<<<<<< HEAD');
  expect(await p.comment()).toEqual([2, expect.stringContaining('not a calibration')]);
  expect([(await p.calibrate()).code, p.text(FILE)]).toEqual([2, '<<<<<<< HEAD']);
});
