import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { folderWithModel } from '../curate/support.js';
import { POLICY, RETURNS, refund, shop, startReview } from '../review/support.js';
import { fair } from '../support/judge.js';
import { jsonl } from '../support/thrice.js';
import { downloaded, inFirefox, newPage, PHONE, press } from './pages.js';

const APPROVED = { status: 'approved', metadata: { approved_by: 'owner' } };

async function open(url, options = {}) {
  // Chromium logs a request to a server that a test has stopped.
  const page = await newPage({ mayLog: /ERR_CONNECTION|ERR_EMPTY/, ...options });
  await page.goto(url);
  await page.locator('h1, table').waitFor();
  return Object.assign(page, {
    sees: (text) => page.getByText(text).first().waitFor(),
    saved: () => page.getByText('All saved').waitFor(),
    button: (name) => page.getByRole('button', { name }).first(),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  });
}

test('by keyboard: right, must pass, drop, undo, skip and wrong', async () => {
  const dir = shop([refund('1001'), refund('1002'), refund('1003'), RETURNS]);
  const page = await open((await startReview(dir)).url);
  await page.keys('m', 'r', 'd');
  await page.saved();
  expect(dir.rows().map(({ id }) => id)).toEqual(['refund-1001', 'refund-1003', 'returns']);
  const { logged_replies, ...kept } = refund('1001');
  expect(dir.rows()[0]).toEqual({ ...kept, ...APPROVED, must_pass: true });

  // The second decision is made before the server has heard of the undo.
  await page.keys('u', 'r', 'u', 's', 's', 'w', 'Enter');
  await page.sees('so that this conversation fails it');
  await page.keys('1');
  await page.keyboard.type('14 days');
  await page.sees('they catch the mistake');
  await page.reload();
  await page.sees('they catch the mistake');
  await page.keys('Enter');
  await page.sees('Go back to the 2 that you skipped');
  await page.saved();
  expect(dir.rows().slice(1, 3)).toEqual([refund('1002'), refund('1003')]);
  expect(dir.rows()[3]).toMatchObject({ ...APPROVED, checks: [{ type: 'contains', value: '14 days' }] });
});

test('on a phone: cut, correct a value, correct the actions, and try the agent', async () => {
  const { input, logged_replies, ...row } = refund('1001');
  const long = {
    ...row,
    turns: [RETURNS.input, input],
    logged_replies: [...RETURNS.logged_replies, ...logged_replies],
  };
  const dir = shop([long, refund('1002'), refund('1054')]);
  const page = await open((await startReview(dir)).url, PHONE);
  await press(page.button('End the scenario here'));
  // A double click decides only one row. Playwright's reaches Firefox as two single clicks.
  await page.button('Right').click({ clickCount: inFirefox ? 1 : 2 });

  await page.getByLabel('amount', { exact: true }).fill('20.5');
  await press(page.button('Right'));
  await page.sees('A check fails on this conversation');
  await press(page.button('Wrong'));
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  await press(page.button('Save these checks'));

  await press(page.button('Try it on your agent'));
  await page.sees('Your agent fails these checks');
  await page.sees('I cannot find that order.');
  await press(page.getByText('Which tools are actions?'));
  await press(page.getByLabel('get_order'));
  await page.locator('.line code', { hasText: 'get_order' }).waitFor();
  await page.saved();

  const [cut, corrected] = dir.rows();
  expect(cut).toMatchObject({
    turns: [{ input: RETURNS.input }],
    expected_trajectory: [],
    checks: [{ value: '30' }, { not: true }, { not: true }],
  });
  expect(corrected.expected_trajectory[0].args).toEqual({ order_id: '1002', amount: 20.5 });
  expect(dir.text('thrice.yml')).toMatch(/^# The shop\..*\nactions:\n {2}get_order: true\n$/s);
});

test('no decision is lost to a stopped server, a second tab or an edit to the file', async () => {
  const rows = ['1001', '1002', '1003', '1004'].map(refund);
  const dir = shop(rows);
  const first = await startReview(dir);
  const page = await open(first.url);
  const other = await open(first.url, { context: page.context() });
  await first.stop('SIGKILL');
  await page.keys('r', 'm', 'r');
  await page.sees('Thrice is not running');
  await other.sees('Approved by owner');
  await page.close();
  await other.keys('s', 'd');
  await other.sees('3 not saved yet');

  const edited = { ...rows[1], input: 'Refund 1002, please.' };
  dir.write('d.jsonl', jsonl(rows.with(1, edited)));
  await startReview(dir);
  await other.sees('Someone else changed this row');
  expect(dir.rows()).toEqual([expect.objectContaining(APPROVED), edited, rows[3]]);
  await other.reload();
  await other.getByText('Look at it again').click();
  await other.button('Bring back my version').click();
  await other.keys('r');
  await other.saved();
  expect(dir.rows()[1]).toMatchObject({ ...APPROVED, must_pass: true });

  const whole = dir.text();
  dir.write('d.jsonl', `${whole}{"id": `);
  await other.keys('r');
  await other.sees('1 not saved yet');
  dir.write('d.jsonl', whole);
  await other.saved();
  expect(dir.rows()[2]).toMatchObject(APPROVED);
});

test('a page in a file keeps its progress, shows markup as text, and gives decisions to import', async () => {
  const markup = '</script><img src=x onerror=alert(1)><!--';
  const hostile = { id: markup, input: markup, expected: markup, status: 'draft', metadata: { [markup]: markup } };
  const logged_replies = [
    { output: markup, tool_calls: [{ name: markup, args: { [markup]: markup }, result: markup }] },
  ];
  const dir = shop([{ ...hostile, logged_replies }, refund('1002'), refund('1003')]);
  await dir.cli('review --out page.html');
  const page = await open(pathToFileURL(join(dir.cwd, 'page.html')).href);
  await page.keyboard.type('support lead\n');
  await page.sees(markup);
  expect(await page.locator('img').count()).toBe(0);
  await page.keys('r', 'd', 'u', 'r');
  await page.reload();
  await page.keys('w', '4');
  await page.keyboard.type('issue_refund\n');
  await page.sees('they catch the mistake');
  await page.keys('Enter');
  await page.button('Download my decisions').click();
  dir.write('decisions.json', await downloaded());

  await dir.cli('data set d.jsonl refund-1002 must_pass=true');
  const { output } = await dir.cli('import decisions.json');
  expect(output).toMatch(/1 approved, 1 corrected and approved.*`refund-1002` was not approved/s);
  expect(dir.rows()).toMatchObject([
    { id: markup, metadata: { approved_by: 'support lead' } },
    { status: 'draft', must_pass: true },
    { status: 'approved', forbidden_tools: ['issue_refund'], expected_trajectory: [] },
  ]);
  expect((await dir.cli('import decisions.json')).stdout).toMatch(/Nothing was changed.*Skipped 2 decisions/s);
});

test('an intended change takes one key for each scenario, and the table edits a row', async () => {
  const rows = [refund('1001'), refund('1002'), { ...RETURNS, checks: [{ type: 'contains', value: '30 days' }] }];
  const dir = shop(rows.map(({ status, logged_replies, ...row }) => row));
  await dir.cli('run --out main.json');
  dir.write('policy.json', JSON.stringify({ ...POLICY, days: 14, fee: 3 }));
  expect((await dir.cli('run --baseline main.json')).code).toBe(1);

  const page = await open((await startReview(dir, ['latest'])).url);
  await page.sees('These checks hold in 3 of');
  await page.keys('w');
  await page.reload();
  await page.sees('kept as a real failure');
  await page.keys('u', 'r', 'r', 'r');
  await page.sees('All done');
  await page.saved();
  expect((await dir.cli('run --baseline main.json')).code).toBe(0);
  expect(dir.rows()[2].checks).toEqual([{ type: 'contains', value: '14 days' }]);

  await page.getByText('All scenarios').click();
  await page.locator('table').waitFor();
  await page.keys('/');
  await page.keyboard.type('refund 1002');
  expect(await page.locator('tbody tr').count()).toBe(1);
  await page.locator('tbody tr').click();
  await page.button('Edit messages').click();
  await page.getByLabel('Message 1').fill('Refund order 1002 now.');
  await page.button('Save').click();
  await page.saved();
  expect(dir.rows()[1].input).toBe('Refund order 1002 now.');
});

test('verdicts on judged trials are labels that calibrate reads', async () => {
  const rows = ['a', 'b'].map((id) => ({ id, input: `Question ${id}`, expected: `Answer ${id}` }));
  const config = { dataset: 'd.jsonl', module: 'agent.mjs#agent' };
  const dir = await folderWithModel(rows, (_, question) => fair(question), {}, config);
  dir.write('agent.mjs', 'export const agent = (input) => `It is ${input}.`;');
  await dir.cli('run');
  const page = await open(`${(await startReview(dir, ['latest'])).url}`);
  await page.getByText('Judged').click();
  await page.sees('Does the agent do all of this?');
  await page.keys('w', 'u', 'r', 'w');
  await page.sees('thrice calibrate labels.jsonl');
  await page.saved();
  expect(dir.rows('labels.jsonl').map(({ label }) => label)).toEqual(['pass', 'fail']);
  expect((await dir.cli('calibrate labels.jsonl --json')).json().agreement).toBe(0.5);
});
