import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { RED, resultOf, steady, suiteOf } from '../report/fixture.js';
import { teamWithBaseline, wrongAbout } from '../support/github.js';
import { workspace } from '../support/thrice.js';
import { open, openFile, PHONE, widthOf } from './pages.js';

function withHistory() {
  const histories = { wobbly: '2/3 1/3 3/3 2/3 2/3', hopeless: '0/3x5', fixed: '0/3x2 - | 3/3x2' };
  const rows = [
    { id: 'wobbly', before: 'ppf', now: 'pfp' },
    { id: 'hopeless', before: 'fff', now: 'fff' },
    { id: 'fixed', before: 'ppp', now: 'ppp' },
    ...steady(30),
  ];
  const history = [1, 2, 3, 4, 5].map((day) => ({
    ...{ created_at: `2026-05-0${day}T10:00:00Z`, commit: `c0ffee${day}ab`, dataset_hash: 'd' },
    ...{ pass_rate: 0.9, noise_floor: 0.02, p95_ms: 300, cost_usd: null },
  }));
  const suite = suiteOf(rows, { history });
  for (const record of suite.baseline.scenarios) record.history = histories[record.scenario.id] ?? '3/3x4';
  return resultOf([suite]);
}

test("a scenario's strip lines its runs up with main's commits, and marks a restart", async () => {
  const page = await open(withHistory(), { hash: '#scenario=fixed' });
  const titles = () => page.locator('#detail .strip i').evaluateAll((bars) => bars.map(({ title }) => title));
  expect((await titles()).slice(1, 4)).toEqual([
    '2026-05-02 c0ffee2: 0 of 3 passed',
    '2026-05-03 c0ffee3: not measured',
    '2026-05-04 c0ffee4: 3 of 3 passed. Its history starts again here.',
  ]);
  expect(await page.text('.history')).toContain('6 of 6 trials passed in the last 2 runs, since it changed');
  await page.locator('#grid').press('End');
  expect((await titles())[0]).toBe('2026-05-02 c0ffee2: 3 of 3 passed');
  expect(await (await open(resultOf([suiteOf(RED)]))).locator('.strip, #health').count()).toBe(0);
});

test.each([[{}], [PHONE]])('the flaky and never-passing lists lead to their scenarios at %j', async (options) => {
  const page = await open(withHistory(), options);
  expect(await page.all('#health li a')).toEqual(['wobbly', 'hopeless']);
  await page.locator('#health').getByText('hopeless').press('Enter');
  expect([await page.text('#detail h2 a'), await page.locator(':focus').getAttribute('id')]).toEqual([
    'hopeless',
    'detail',
  ]);
  expect((await page.locator('#detail h2').boundingBox()).y).toBeLessThan(200);
  expect(await page.text('#health li')).toBe('wobbly passed 10/15');
  expect(await page.text('.list .history-key')).toContain(' all passed some none');
  await page.getByText('Show it in the list').first().click();
  expect([await page.all('#rows b'), await page.hash()]).toEqual([['wobbly'], '#group=Flaky+on+main']);
  expect(await widthOf(page)).toBe(page.viewportSize().width);
});

test.each([[{}], [PHONE]])("main's page says where the agent is heading and what to do, at %j", async (options) => {
  const page = await open({ ...withHistory(), purpose: 'baseline' }, options);
  expect((await page.text('h1')).trim()).toMatch(/^The agent is getting better\./);
  expect(await page.locator('h1 .mark').getAttribute('aria-label')).toBe('Warning');
  expect(await page.all('#verdict li')).toEqual([
    expect.stringMatching(/hopeless always fails.* Fix the agent/),
    expect.stringMatching(/wobbly is flaky.* Compare its passing and failing trials/),
    expect.stringMatching(/fixed rose from 0\/6 to 9\/9/),
  ]);
  expect((await page.all('#chips button')).join()).not.toContain('flaky');
  await page.locator('#verdict').getByRole('link', { name: 'wobbly' }).click();
  expect([await page.text('#detail h2 a'), await widthOf(page)]).toEqual(['wobbly', page.viewportSize().width]);
});

test('the place of a regression and the rows of a breakdown lead to their scenarios', async () => {
  const rows = steady(30).map((row, at) => ({
    ...row,
    now: at < 6 ? 'fff' : 'ppp',
    scenario: { metadata: { market: at < 8 ? 'de' : 'us' } },
  }));
  const page = await open(resultOf([suiteOf(rows)]));
  await page.getByRole('link', { name: 'concentrated where market is de' }).click();
  expect(await page.text('#count')).toBe('8 of 30 scenarios');
  await page.getByRole('link', { name: 'us', exact: true }).click();
  expect(await page.text('#count')).toBe('22 of 30 scenarios');
});

test('a report-only rubric that fell leads to its replies, and judged scenarios can be searched for', async () => {
  const scenario = { rubric: { id: 'tone', text: 'Is warm and brief.' } };
  const suite = suiteOf(steady(12).map((row, at) => (at < 5 ? { ...row, scenario } : row)));
  for (const [records, outcome] of [
    [suite.baseline.scenarios, 'passed'],
    [suite.scenarios, 'failed'],
  ]) {
    const trials = records.slice(0, 5).flatMap(({ trials }) => trials);
    for (const { scores } of trials) scores.push({ evaluator: 'rubric', outcome, trend: true, reason: 'Curt.' });
  }
  const page = await open(resultOf([suite]));
  expect(await page.text('#verdict')).toContain('report-only rubric tone fell from 100% to 0%');
  await page.getByRole('link', { name: 'Read the replies' }).click();
  expect(await page.all('#rows small')).toEqual(Array(5).fill('Curt.'));
  expect(await page.all('.expectations dd')).toContain('tone\nIs warm and brief.');
  await page.getByText('Clear filters').click();
  for (const word of ['judge', 'tone', 'warm']) {
    await page.getByLabel('Search').fill(word);
    expect(await page.text('#count')).toBe('5 of 12 scenarios');
  }
});

test('a cause filters the list, by mouse and by keyboard', async () => {
  const dropping = (tool) => (id) => ({
    ...{ id, before: 'ppp', now: 'fff', extra: 'f'.repeat(40) },
    turns: (letter) => [{ input: id, output: 'Done', tool_calls: letter === 'p' ? [{ name: tool }] : [] }],
  });
  const rows = [
    ...['a', 'b', 'c'].map(dropping('search_kb')),
    ...['d', 'e'].map(dropping('<b>get_order')),
    ...steady(30),
  ];
  const page = await open(resultOf([suiteOf(rows)]));
  expect(await page.all('#causes code')).toEqual(['search_kb', '<b>get_order']);
  await page.locator('#cause-2').click();
  expect([await page.all('#rows b'), await page.text('#detail h2 a'), await page.hash()]).toEqual([
    ['d', 'e'],
    'd',
    '#cause=2',
  ]);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  expect(await page.all('#rows b')).toEqual(['a', 'b', 'c']);
  await page.keyboard.press('Space');
  expect(await page.text('#count')).toBe('35 scenarios');
});

test('the file that the Action uploads opens, and links a scenario to its line', async () => {
  const t = await teamWithBaseline();
  t.answer = wrongAbout('q2');
  await t.gate(t.github.openPull());
  const { bytes } = t.github.artifacts.findLast(({ type }) => type === 'text/html');
  const page = await openFile(join(workspace({ 'report.html': bytes }), 'report.html'));
  expect(await page.trials()).toEqual(['main, trial 1: passed', 'This PR, trial 1: failed']);
  expect(await page.getByText('d.jsonl:3').getAttribute('href')).toMatch(/\/blob\/\w+\/d\.jsonl\?plain=1#L3$/);
  await page.locator('#row-1').click();
  expect((await page.trials())[1]).toBe('This PR, trial 1: passed');
});

test('a judged trial names each unmet assertion once, and retrieval is unfolded where it is checked', async () => {
  const turns = () => [{ input: 'q', output: 'a', retrieved_context: ['The warranty is 2 years.'] }];
  const score = () => ({
    reason: 'Not met: "Is polite". Curt.',
    parts: [{ label: 'Is polite', passed: false, reason: 'Curt.' }],
  });
  const rows = [
    { id: 'a', now: 'f', judged: true, turns, score },
    { id: 'b', now: 'p', turns, scenario: { reference_context: ['2 years'] } },
  ];
  const page = await open(resultOf([suiteOf(rows, { settings: { runs: 1 } })]));
  expect([await page.all('.score p'), await page.all('pre:visible')]).toEqual([['Curt.'], []]);
  await page.locator('#row-1').click();
  expect(await page.all('pre:visible')).toEqual(['The warranty is 2 years.']);
});
