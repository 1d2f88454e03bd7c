import { expect, test } from '@jest/globals';
import { dump } from 'js-yaml';
import { loadConfig } from '../../src/config/load.js';
import { checkSuite } from '../../src/validate/suite.js';
import { validateSuite } from '../../src/validate/validate.js';
import { context, jsonl, thrice, workspace } from '../support/thrice.js';

const JOB = {
  job: 'Explain why a parcel is late.',
  job_type: 'behavior-bounded',
  covers: [
    { id: 'C-1', text: 'One delay' },
    { id: 'C-2', text: 'Two delays', hard: true },
  ],
  does_not_cover: [{ id: 'OOS-1', text: 'Refunds', redirect: 'Billing' }],
  owner: 'product owner',
  notes: [],
};
const scenario = (id, kind, satisfies, metadata = {}) => ({
  scenario_id: id,
  turns: [{ input: `About ${id}`, expected_response: 'Snow' }],
  assertions: ['Looks the parcel up'],
  metadata: { source: `T-${id}`, citation: 'Ticket', tenant: id, kind, satisfies, ...metadata },
});
const ROWS = [
  scenario('r-1', 'routine', 'C-1'),
  scenario('h-1', 'hard', 'C-2'),
  scenario('b-1', 'boundary', 'OOS-1', { must_pass: true }),
  scenario('r-2', 'routine', 'C-1', { source: undefined, derived_from: 'r-1' }),
];

function files(change) {
  const [job, rows] = JSON.parse(JSON.stringify([JOB, ROWS]));
  change(job, rows);
  const config = 'dataset: d.jsonl\njudge: { endpoint: "http://127.0.0.1:9/v1", model: m }\n';
  return { 'thrice.yml': config, 'job-definition.yaml': dump(job, { skipInvalid: true }), 'd.jsonl': jsonl(rows) };
}

/** The problems, but for the advice on size, which every dataset here gets. */
async function problemsAfter(change) {
  const ctx = context(workspace(files(change)));
  const { problems } = await validateSuite((await loadConfig({}, ctx)).suites[0], ctx);
  return problems
    .filter(({ message }) => !message.startsWith('Size'))
    .map(({ severity = 'error', file, line, message }) => `${severity} ${file}:${line} ${message}`);
}
const set = (row, values) => (_, rows) => Object.assign(rows[row].metadata, values);

test('a dataset that meets its definition has no problems', async () => {
  expect(await problemsAfter(() => {})).toEqual([]);
});

test.each<[any, RegExp]>([
  [(job) => job.covers.push({ id: 'C-3', text: 'None' }), /^error job-definition.yaml:9 Coverage: C-3/],
  [set(1, { kind: 'routine' }), /^error .* Hard cases: C-2/],
  [(_, rows) => rows.splice(2, 1), /^error job-definition.yaml:10 Boundaries: OOS-1/],
  [(_, rows) => rows.push(scenario('b-2', 'boundary', 'OOS-1', { must_pass: true })), /^warning .* One boundary/],
  [set(2, { must_pass: false }), /^error d.jsonl:3 Must pass: `b-1`/],
  [set(1, { source: undefined }), /^error d.jsonl:2 Traceable: `h-1` has neither/],
  [set(3, { source: 'T-9' }), /Traceable: `r-2` has both/],
  [set(2, { source: 'OOS-1' }), /Traceable: `b-1` has a line/],
  [set(3, { derived_from: 'r-9' }), /Parent matches: .* not in the dataset/],
  [set(3, { derived_from: 'r-2' }), /Parent matches: .* has no `source`/],
  [set(3, { satisfies: 'C-2' }), /Parent matches: .* another covers line/],
  [set(3, { bucket: 'weather' }), /Parent matches: .* another bucket/],
  [(_, rows) => rows.push(scenario('r-3', 'routine', 'OOS-1')), /Satisfies: `r-3` is routine and satisfies `OOS-1`/],
  [(_, rows) => rows.push(scenario('r-3', 'easy', 'C-1')), /Satisfies: .* unknown `kind`/],
  [set(3, { status: 'ai-drafted' }), /^error d.jsonl:4 Approved/],
  [set(0, { citation: undefined }), /^warning .* Cited/],
  [(_, rows) => Object.assign(rows[3], { turns: rows[0].turns }), /^error d.jsonl:4 `r-2` has the same input/],
  [(_, rows) => rows.map((row) => Object.assign(row.metadata, { tenant: 'A' })), /^warning .* Tenants: Only one/],
  [(_, rows) => Object.assign(rows[0], { must_pass: true }), /^warning d.jsonl:1 Loads: .*`must_pass`/],
  [(_, rows) => delete rows[0].assertions, /^error d.jsonl:1 Behavior is checked/],
  [
    (_, rows) =>
      Object.assign(rows[0], { expected_trajectory: ['find'] }) &&
      set(0, { evaluator: ['Builtin.TrajectoryAnyOrderMatch'] })(_, rows),
    /Right scorer: .* `assertions`/,
  ],
  [set(0, { actual_output: 'Snow' }), /^error .* Not self-graded/],
  [(job) => delete job.does_not_cover[0].redirect, /^error .* Redirects: OOS-1/],
  [(job) => delete job.covers[1].hard, /^error .* Hard cases named/],
  [(job) => delete job.owner, /^warning .* Signed/],
  [(job) => Object.assign(job, { job_type: 'exact' }), /^error job-definition.yaml:2 `job_type` is not valid/],
  [(job) => Object.assign(job, { does_not_covr: [] }), /^error job-definition.yaml:\d+ .*`does_not_covr`/],
])('check %#', async (change, problem) => {
  expect(await problemsAfter(change)).toEqual([expect.stringMatching(problem)]);
});

test('an exact-answer job needs a contract, and code for all but its boundaries', async () => {
  const problems = await problemsAfter((job, rows) => {
    job.job_type = 'exact-answer';
    for (const row of [0, 3]) set(row, { match: 'exact' })(job, rows);
  });
  expect(problems).toEqual([expect.stringMatching(/Right scorer: `h-1`/), expect.stringMatching(/Contract stated/)]);
});

test.each<[any, string]>([
  [{ notes: ['C-3: no real ticket shows it yet.'] }, 'warning'],
  [{ notes: [{ line: 'c-3', reason: 'No real ticket' }] }, 'warning'],
  [{ notes: ['C-30 is accepted'] }, 'error'],
  [{ notes: ['C-3 is not accepted'] }, 'error'],
  [{ notes: ['C-3 is accepted'], owner: undefined }, 'error'],
])('with %j a gap is a %s', async (keys, severity) => {
  const problems = await problemsAfter((job) => Object.assign(job, keys).covers.push({ id: 'C-3', text: 'None' }));
  expect(problems.find((problem) => problem.includes('Coverage'))).toMatch(new RegExp(`^${severity}`));
});

test("a note accepts a scenario's failure only where it names the check", async () => {
  const withNote = (note) =>
    problemsAfter((job, rows) => job.notes.push(note) && set(2, { must_pass: false })(job, rows));
  expect(await withNote('b-1 and OOS-1 came from a workshop')).toEqual([expect.stringMatching(/^error/)]);
  expect(await withNote('Must pass: b-1 is too flaky for now')).toEqual([expect.stringMatching(/^warning/)]);
});

test('the command prints the coverage, in which drafts do not count', async () => {
  const cwd = workspace(
    files((job, rows) => {
      job.covers.push({ id: 'C-3', text: 'No delay' });
      job.notes.push('C-3 has no real ticket');
      set(1, { status: 'draft' })(job, rows);
    }),
  );
  const run = await thrice(['validate'], { cwd });
  expect(run.code).toBe(2);
  expect(run.stdout).toContain(`Line   Routine     Hard Boundary   Drafts  State
C-1          2        -        -        -  covered       One delay
C-2          -        -        -        1  gap           Two delays
C-3          -        -        -        -  accepted gap  No delay
OOS-1        -        -        1        -  covered       Refunds`);
});

test('a run gets the failed checks as warnings, unless `job` is false', async () => {
  const ctx = context(workspace(files(set(2, { must_pass: false }))));
  const [settings] = (await loadConfig({}, ctx)).suites;
  const warning = { line: 3, severity: 'warning', message: expect.stringContaining('Must pass') };
  expect((await checkSuite(settings, ctx)).problems).toMatchObject([warning]);
  expect((await checkSuite({ ...settings, job: false }, ctx)).problems).toEqual([]);
});
