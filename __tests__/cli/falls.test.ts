// Main's memory of a fall, through `--save-baseline`. Where a report prints a remedy, the test follows it.
import { expect, test } from '@jest/globals';
import { breaks, OK, project, rows, withGit } from '../support/agent.js';

const inputs = (from, to) => Array.from({ length: to - from }, (_, i) => `q${from + i}`);
const suiteOf = (run) => run.json().suites[0];

/** A repository whose main has one good baseline run. */
async function repository(scenarios = rows(20), answer?, files = {}) {
  const p = await project(scenarios, answer, { '.gitignore': 'main.json', ...files });
  Object.assign(p, withGit(p));
  p.main = (options) => p.run(['--save-baseline', 'main.json'], options);
  p.merge = () => p.git('add', '.') + p.commit() && p.main();
  p.gate = () => p.run(['--baseline', 'main.json']);
  p.accept = (...accept) => p.write('thrice.yml', JSON.stringify({ gate: { accept } }));
  p.edit = (edit) => {
    const baseline = p.read('main.json');
    edit(baseline.suites[0]);
    p.write('main.json', JSON.stringify(baseline));
  };
  await p.merge();
  return p;
}

test('an outage on main does not take its scenarios out of the gate', async () => {
  const p = await repository();
  p.answer = breaks(...inputs(0, 4));
  expect((await p.main()).code).toBe(1);
  const pull = await p.gate();
  expect([pull.code, pull.json().headline]).toEqual([0, expect.stringContaining('not tested on 4 scenarios')]);
  const merged = await p.merge();
  expect([merged.code, suiteOf(merged).blockers[0].kind]).toEqual([1, 'drift']);
  expect(suiteOf(merged).health).toMatchObject({ never_pass: [], changed: [], broken: { length: 4 } });
  const report = await p.cli(['report', 'main.json']);
  expect(report.stdout).toMatch(/broken in .*s0.* since it drifted on \d{4}-/);

  p.answer = () => OK;
  const later = await p.gate();
  expect(later.json().headline).toContain('4 scenarios that are broken on main pass here');
  expect([later.json().headline.includes('newly passing'), suiteOf(later).comparison.change]).toEqual([false, 0]);
  expect((await p.main()).code).toBe(0);
});

test('while most of the suite is broken on main, only a change that passes it is a pass', async () => {
  const p = await repository();
  p.answer = breaks(...inputs(0, 18));
  expect([(await p.merge()).code, (await p.main()).code, (await p.gate()).code]).toEqual([1, 1, 2]);
  p.answer = () => OK;
  expect((await p.gate()).code).toBe(0);
  p.answer = breaks(...inputs(0, 20));
  expect([(await p.main()).code, (await p.gate()).code]).toEqual([1, 2]);
});

test('accepting, quarantining and editing each end a fall, and a quarantine only until its date', async () => {
  const p = await repository(rows(8));
  p.answer = breaks('q1', 'q2', 'q3');
  expect((await p.merge()).code).toBe(1);
  const dataset = (until) =>
    rows(8, (i) => [{}, {}, { quarantine: { until, reason: 'Known' } }, { expected: 'later' }][i] ?? {});
  p.accept({ id: 's1', reason: 'Retired' });
  p.write('d.jsonl', dataset('2999-01-01'));
  expect([(await p.gate()).code, (await p.merge()).code]).toEqual([0, 0]);
  p.write('d.jsonl', dataset('2020-01-01'));
  const ended = await p.merge();
  expect([ended.code, suiteOf(ended).health.broken.map(({ id }) => id)]).toEqual([1, ['s2']]);
});

test('a fall of the whole suite stays red, and a pull request is compared with main as it is', async () => {
  const p = await repository(rows(30));
  p.answer = ({ input, nth }) => ((nth + Number(input.slice(1))) % 3 === 0 ? { output: 'no' } : OK);
  expect((await p.merge()).code).toBe(1);
  const again = await p.merge();
  expect([again.code, again.json().headline]).toEqual([1, expect.stringContaining('worse across the suite since')]);
  const pull = await p.gate();
  expect([pull.code, pull.json().headline]).toEqual([0, expect.stringContaining('main itself has got worse')]);
  p.answer = () => OK;
  expect(suiteOf(await p.gate()).comparison.answer).not.toContain('Better');
  expect((await p.merge()).code).toBe(0);
});

test('with `paths`, a red main is measured again, and drift names both models', async () => {
  const from = (model, answer) => (body) => ({ ...answer(body), model });
  const files = { 'thrice.yml': 'paths: [agent.py]', 'agent.py': '' };
  const p = await repository(rows(24), from('m-1', breaks()), files);
  const schedule = () => p.main({ env: { GITHUB_EVENT_NAME: 'schedule' } });
  await p.merge();
  expect(p.agent.requests).toEqual([]);
  p.answer = from('m-2', breaks('q1'));
  const [{ kind, message }] = suiteOf(await schedule()).blockers;
  expect([kind, message]).toEqual(['drift', expect.stringContaining('from `m-1` to `m-2`')]);
  expect([(await p.merge()).code, (await p.gate()).stdout]).toEqual([1, expect.stringContaining('`m-1` to `m-2`')]);
  p.answer = from('m-2', breaks());
  expect((await p.merge()).code).toBe(0);

  // This job cannot be saved at all.
  p.answer = (_body, _request, response) => void response.writeHead(401).end();
  expect((await schedule()).code).not.toBe(0);
  expect((await p.merge()).code).not.toBe(0);
});

test.each([
  ['the same', 'no'],
  ['differently', 'ok then'],
])('a long history counts although the scoring changed, where main is scored %s', async (_, miss) => {
  const p = await repository(rows(8), ({ input, nth }) =>
    input === 'q1' && nth > 1 ? { output: nth > 2 ? 'no' : miss } : OK,
  );
  p.edit(({ scenarios }) => {
    for (const record of scenarios) record.history = `3/3x10 ${record.scenario.id === 's1' ? '4/6' : '3/3'}`;
  });
  p.write('thrice.yml', 'match: contains');
  p.answer = breaks('q1');
  expect((await p.gate()).code).not.toBe(0);
});

test('an old acceptance covers nothing new, whether it is reworded or its job on main was cancelled', async () => {
  const p = await repository();
  const old = { suite: 'd.jsonl', reason: 'A cheeper model' };
  p.accept(old);
  p.git('add', '.');
  p.commit();
  p.git('checkout', '-b', 'change');
  p.answer = breaks(...inputs(0, 15));
  p.commit();
  const early = await p.gate();
  expect([early.code, suiteOf(early).doubts[0].kind]).toEqual([2, 'pending-acceptance']);

  p.git('checkout', 'main');
  p.answer = () => OK;
  await p.main();
  p.answer = breaks(...inputs(0, 15));
  p.accept({ ...old, reason: 'A cheaper model' });
  const reworded = await p.gate();
  expect([reworded.code, reworded.stdout]).toEqual([1, expect.stringContaining('add a second one')]);
  p.accept(old, { ...old, reason: 'A smaller one still' });
  expect([(await p.gate()).code, (await p.merge()).code]).toEqual([0, 0]);
});

test('new rows that crash, or that cannot be measured, do not keep main from saving its baseline', async () => {
  const p = await repository();
  p.write('d.jsonl', [
    ...rows(22),
    { id: 'busy', input: 'busy', expected_trajectory: ['look'], quarantine: { until: '2999-01-01', reason: 'New' } },
  ]);
  p.answer = ({ input }, _, response) => (['q20', 'q21'].includes(input) ? void response.writeHead(500).end() : OK);
  expect([(await p.gate()).code, (await p.merge()).code, (await p.gate()).code]).toEqual([0, 0, 0]);
  expect(p.read('main.json').suites[0].scenarios).toHaveLength(23);
});

test('a headline names the failing scenarios that a baseline older than the base leaves open', async () => {
  const p = await repository(rows(8), breaks('q1'));
  p.commit();
  p.git('checkout', '-b', 'change');
  p.commit();
  expect((await p.gate()).json().headline).toMatch(/older than the base, which leaves failing `s1` open/);
});

test.each(['q1, please', 'something else entirely'])(
  'a broken row with a new id and the input "%s" is an edit',
  async (input) => {
    const p = await repository(rows(8));
    p.write(
      'd.jsonl',
      rows(8, (i) => (i === 1 ? { id: 'renamed', input } : {})),
    );
    p.answer = breaks(input);
    const pull = await p.gate();
    expect([pull.code, suiteOf(pull).doubts[0].kind]).toEqual([2, 'edited']);
  },
);

test('a ban does not go blind when its tool is renamed', async () => {
  const calling =
    (name, ...where) =>
    ({ input }) => ({ ...OK, tool_calls: where.includes(input) ? [{ name }] : [] });
  const dataset = (tool) => rows(4, (i) => (i === 0 ? { must_pass: true, forbidden_tools: [tool] } : {}));
  const p = await repository(dataset('issue_refund'), calling('issue_refund', 'q1'));
  p.answer = calling('refund_order', 'q0', 'q1');
  expect((await p.gate()).code).toBe(2);
  p.write('d.jsonl', dataset('refund_order'));
  expect((await p.gate()).code).toBe(1);

  const unseen = await repository(dataset('issue_refund'), calling('look_up', 'q1'));
  unseen.answer = calling('refund_order', 'q0');
  expect((await unseen.gate()).stdout).toContain('`refund_order`, which main never called');
});

test('three passes that no extra trial can confirm are no recovery, and six are', async () => {
  const p = await repository(rows(8));
  p.answer = breaks('q1');
  await p.merge();
  p.answer = () => OK;
  p.write('thrice.yml', 'max_calls: 24');
  expect([(await p.merge()).code, (await p.merge()).code]).toEqual([1, 0]);
});

test("an entry for the suite covers what its pull request showed, and no more of what main's next job sees", async () => {
  const p = await repository();
  p.answer = breaks(...inputs(0, 8));
  const red = await p.run(['--baseline', 'main.json', '--markdown', 'c.md']);
  const comment = p.text('c.md');
  p.write('thrice.yml', /^gate:[^`]*/m.exec(comment)?.[0]);
  expect([red.code, comment.includes('pass_rate: 0.6'), (await p.gate()).code]).toEqual([1, true, 0]);

  // Another change is merged with it, and is then reverted.
  p.answer = breaks(...inputs(0, 9));
  const both = await p.merge();
  expect([both.code, both.output]).toEqual([1, expect.stringContaining('accepts a pass rate of 60%')]);
  p.answer = breaks(...inputs(0, 8));
  expect((await p.merge()).code).toBe(0);
  p.answer = breaks(...inputs(1, 9));
  expect((await p.gate()).code).toBe(1);
});

test.each([
  ['an acceptance of the suite', (p) => p.accept({ suite: 'd.jsonl', reason: 'A cheaper model.' })],
  [
    'an edit of every input',
    (p) =>
      p.write(
        'd.jsonl',
        rows(20, (i) => ({ input: `q${i}?` })),
      ),
  ],
])('an outage in the job after %s does not become the standard', async (_, change) => {
  const p = await repository();
  change(p);
  p.answer = ({ input }, _, response) => (/[048]\??$/.test(input) ? OK : void response.writeHead(500).end());
  const before = p.read('main.json').suites[0].scenarios;
  expect((await p.merge()).code).not.toBe(0);
  expect(p.read('main.json').suites[0].scenarios).toEqual(before);
});

test('an entry for the suite without `pass_rate` is offered one, and covers nothing below what main first records', async () => {
  const p = await repository();
  p.accept({ suite: 'd.jsonl', reason: 'A cheaper model.' });
  p.answer = breaks(...inputs(0, 8));
  const pull = await p.gate();
  const remedies = suiteOf(pull).notes.map(({ remedy }) => remedy);
  expect([pull.code, remedies]).toEqual([0, expect.arrayContaining(['Add `pass_rate: 0.6` to it.'])]);
  expect((await p.merge()).code).toBe(0);

  p.answer = breaks(...inputs(0, 9));
  expect([(await p.gate()).code, (await p.merge()).code]).toEqual([1, 1]);
});

test('a job that is not saved counts its own trials of what it broke', async () => {
  const p = await repository(rows(20).map((row, at) => ({ ...row, must_pass: at === 0 })));
  p.accept({ suite: 'd.jsonl', reason: 'A cheaper model' });
  p.answer = breaks(...inputs(0, 20));
  const outage = suiteOf(await p.merge());
  expect(JSON.stringify(outage)).toContain('Not saved as the baseline');
  expect(outage.health.broken).toMatchObject([{ id: 's0', history: { passes: 0, trials: 3 } }]);
});
