import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scoreForbiddenTools, scoreTrajectory } from '../../src/score/trajectory.js';
import { RED, resultOf, resultSaying, steady, suiteOf } from '../report/fixture.js';
import { EVERY_TRICK } from '../report/hostile.js';
import { inFirefox, open, PHONE, press } from './pages.js';

const red = (rest = {}) => resultOf([suiteOf(RED, rest)]);

test('it opens on the verdict and on what blocks, with a pass on the baseline beside the failure', async () => {
  const page = await open(red());
  expect(await page.text('h1')).toContain('2 scenarios newly fail (1 must-pass)');
  expect((await page.all('#rows b')).slice(0, 3)).toEqual(['b-001', 'r-002', 'r-003']);
  expect(await page.trials()).toEqual(['main, trial 1: passed', 'This run, trial 2: failed']);
  expect(await page.all('.picker small')).toEqual(['100 ms', '200 ms']);
  expect(await page.all('.message:not(.user)')).toEqual(['Agentok', 'AgentCalled forbidden tool `rollback`.']);
  const [left, right] = await Promise.all(
    (await page.locator('.message.user').all()).map((turn) => turn.boundingBox()),
  );
  expect([right.y, right.x > left.x + left.width]).toEqual([left.y, true]);
});

test('the keyboard reaches search, filters, scenarios and trials', async () => {
  const page = await open(red());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('/', 'Enter', 'ArrowDown');
  expect(await page.text('#detail h2 a')).toBe('r-002');
  expect(await page.text('.right .score')).toContain('judge big');
  await press('ArrowRight', 'ArrowRight', 'ArrowRight');
  expect((await page.trials())[1]).toBe('This run, trial 4 (extra trial 1): failed');
  await press('End');
  expect(await page.text('#detail h2 a')).toBe('s-34');
  await press('Enter', 'Tab', 'Tab', 'Tab', 'ArrowDown', 'Tab', 'ArrowDown');
  expect(await page.trials()).toEqual(['main, trial 2: passed', 'This run, trial 2: passed']);
  await press('Escape', '/', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Space');
  expect(await page.all('#rows b')).toEqual(['b-001', 'r-002']);
  await press('/');
  await page.keyboard.type('WRONG flag');
  expect([await page.text('#count'), await page.text('#detail h2 a')]).toEqual(['1 of 40 scenarios', 'r-002']);
  await page.keyboard.type('zzz');
  expect(await page.text('#detail')).toBe('No scenario matches.');
});

test('a cell opens its trial, a menu filters by suite or group, and a link opens its scenario', async () => {
  const grouped = steady(4).map((row, at) => ({
    ...row,
    id: `t-${at}`,
    scenario: { metadata: { kind: at ? 'a' : 'b' } },
  }));
  const page = await open(resultOf([suiteOf(RED), suiteOf(grouped, { name: 'tenants' })]), { hash: '#scenario=r-009' });
  expect(await page.text('#detail h2 a')).toBe('r-009');
  await page.locator('#row-0 .baseline .cell').nth(2).click();
  expect((await page.trials())[0]).toContain('trial 3');
  await page.getByLabel('All suites').selectOption('tenants');
  expect(await page.text('#count')).toBe('4 of 44 scenarios');
  await page.getByLabel('All groups').selectOption('kind: b');
  expect(await page.all('#rows b')).toEqual(['t-0']);
});

const call = (name, args = {}, rest = {}) => ({ name, args, ...rest });
const turn = (input, ...tool_calls) => ({ input, output: `Done: ${input}`, tool_calls });

/** A row whose trials are scored by the real check of tool calls. */
function checkingCalls(order, expected, passing, failing) {
  const evaluator = order === 'in-order' ? 'Builtin.TrajectoryInOrderMatch' : 'Builtin.TrajectoryAnyOrderMatch';
  return {
    ...{ id: 'refund', before: 'ppp', now: 'pfp', must_pass: true, scenario: { expected_trajectory: expected } },
    turns: (letter) => (letter === 'p' ? passing : failing),
    score: (transcript) => ({ evaluator, ...scoreTrajectory(order, expected, transcript) }),
  };
}

const REFUND = checkingCalls(
  'any-order',
  [call('refund', { id: 1, amount: 60 }), call('refund', { id: 2, amount: 10 })],
  [turn('Refund both', call('refund', { id: 1, amount: 60 }), call('refund', { id: 2, amount: 10 }))],
  [
    turn('Hello'),
    turn('Refund both', call('refund', { id: 1, amount: 60 }), call('refund', { id: 2, amount: 65 })),
    ...Array.from({ length: 12 }, (_, at) => turn(`Thanks ${at}`)),
  ],
);

test('only the call at fault is marked, and its wrong argument is in the page', async () => {
  const page = await open(resultOf([suiteOf([REFUND])]));
  expect(await page.all('.left .step.f')).toEqual([]);
  expect(await page.all('.right span.step')).toEqual(['refund', 'refund (wrong argument)']);
  expect(await page.all('summary:has(.at-fault)')).toEqual(['refund {"id":2,"amount":65}']);
  expect(await page.locator('.fault').innerText()).toBe('amount should be 10 and is 65.');
  await page.getByText('Go to the call').press('Enter');
  expect(await page.text(':focus')).toBe('refund {"id":2,"amount":65}');
});

test('calls in the wrong order and forbidden calls are marked', async () => {
  const [verify, refund] = [call('verify'), call('refund')];
  const swapped = checkingCalls('in-order', [verify, refund], [turn('q', verify, refund)], [turn('q', refund, verify)]);
  const forbidden = {
    ...{ id: 'b', now: 'fff', turns: () => [turn('q', verify, call('drop'))] },
    score: (transcript) => scoreForbiddenTools({ forbidden_tools: ['dr*'] }, transcript),
  };
  const page = await open(resultOf([suiteOf([swapped, forbidden])]));
  expect(await page.all('.left .step.p')).toEqual(['verify', 'refund']);
  expect(await page.all('.right .step.f')).toEqual(['refund (out of order)', 'refund']);
  await page.locator('#row-1').click();
  expect(await page.all('.right .step.f, .right .fault')).toEqual(['drop', 'This tool is forbidden.']);
});

test('a score that does not say what failed marks no call, whatever its reason names', async () => {
  const unchecked = { ...REFUND, text: 'Something about `refund`.', score: undefined };
  const page = await open(resultOf([suiteOf([unchecked])]));
  expect(await page.all('.right .step')).toHaveLength(4);
  expect(await page.all('.step.p, .step.f, .at-fault')).toEqual([]);
});

test('trials are aligned by call with the first difference marked, and any two can be compared', async () => {
  const page = await open(resultOf([suiteOf([REFUND])]));
  expect(await page.all('.difference dd')).toEqual(['calls refund with amount: 10', 'calls refund with amount: 65']);
  expect(await page.all('tr.first summary')).toEqual(['refund {"id":2,"amount":10}', 'refund {"id":2,"amount":65}']);
  await page.getByLabel('The left trial').selectOption('candidate-1');
  await page.getByLabel('The right trial').selectOption('candidate-3');
  expect(await page.trials()).toEqual(['This run, trial 1: passed', 'This run, trial 3: passed']);
  expect(await page.text('.difference')).toContain('the same messages and the same tool calls');
});

test('the address holds the suite, the scenario, both trials and the filters, and Back undoes a choice', async () => {
  const result = resultOf([suiteOf(RED), suiteOf([{ id: 'r-004', before: 'fpp', now: 'pep' }], { name: 'other' })]);
  const page = await open(result);
  await page.getByLabel('Search').pressSequentially('r-004');
  await page.locator('#row-1 .candidate .cell').nth(2).click();
  const shown = async (one) => [await one.text('#detail .footnote'), await one.text('#count'), await one.trials()];
  const chosen = await shown(page);
  expect(await page.hash()).toMatch(/^#suite=\w+&scenario=r-004&left=baseline-\d&right=candidate-3&q=r-004$/);
  expect(await shown(await open(result, { hash: await page.hash() }))).toEqual(chosen);

  await page.locator('#detail .footnote a').click();
  await page.waitForFunction((before) => document.querySelector('#detail .footnote').textContent !== before, chosen[0]);
  await page.goBack();
  await page.getByText('2 of 41 scenarios').waitFor();
  expect(await shown(page)).toEqual(chosen);
  await page.evaluate('history.go(-2)');
  await page.getByText('41 scenarios', { exact: true }).waitFor();
  expect([await page.hash(), await page.getByLabel('Search').inputValue()]).toEqual(['', '']);

  const lost = await open(result, { hash: '#scenario=gone&right=candidate-99' });
  expect(await lost.text('#detail')).toBe('This report has no scenario "gone".');
});

test('filters hold for one and the same trial, which is opened with its matches highlighted', async () => {
  const calling = (when) => (letter) => [
    letter === when ? turn('q', call('cancel', {}, { result: 'Booking ZX9 is gone' })) : turn('q'),
  ];
  const rows = [
    { id: 'only-expected', now: 'fff', scenario: { expected_trajectory: [call('cancel')] } },
    { id: 'when-passing', before: 'ppp', now: 'ffp', turns: calling('p') },
    { id: 'on-baseline', before: 'pfp', now: 'ppp', judged: true, turns: calling('f') },
  ];
  const page = await open(resultOf([suiteOf(rows)]));
  const listed = async () => (await page.all('#rows b')).sort();
  await page.getByLabel('Search').fill('cancel');
  await page.getByText('Only trials that called cancel').click();
  expect(await listed()).toEqual(['on-baseline', 'when-passing']);
  const counts = (await page.all('#chips b')).map(Number);
  expect(counts.reduce((a, b) => a + b)).toBe(2);

  await page.getByLabel('Any outcome').selectOption('failed');
  expect([await listed(), (await page.trials())[0]]).toEqual([['on-baseline'], 'main, trial 2: failed']);
  await page.getByLabel('Either side').selectOption('candidate');
  expect(await listed()).toEqual([]);

  await page.getByText('Clear filters').click();
  await page.getByLabel('Any evaluator').selectOption('expected');
  expect(await listed()).toEqual(['only-expected', 'when-passing']);

  await page.getByText('Clear filters').click();
  await page.getByLabel('Search').fill('zx9 when');
  expect((await page.trials())[1]).toBe('This run, trial 3: passed');
  expect(await page.locator('.right pre mark').innerText()).toBe('ZX9');
});

test('a trial shows its state, attachments, sub-agents, tool errors and trace, and results as they came', async () => {
  const turns = () => [
    {
      ...turn('q', call('price', {}, { result: '10.10' }), call('pay', {}, { error: 'Declined', agent: 'billing' })),
      ...{ state: '{"total":10.10,"id":12345678901234567890}', agents: ['triage', 'billing'], trace_id: 'abc123' },
      attachments: [{ path: 'files/receipt.png', hash: 'h', media_type: 'image/png' }],
    },
  ];
  const settings = { traces: { link: 'https://traces.example/t/{{trace_id}}' } };
  const page = await open(resultOf([suiteOf([{ id: 'a', now: 'p', turns }], { settings })]));
  await page.locator('summary', { hasText: 'price' }).press('Enter');
  expect(await page.locator('pre:visible').allTextContents()).toEqual(['{}', '10.10']);
  expect((await page.all('pre')).at(-1)).toBe('{\n  "total": 10.10,\n  "id": 12345678901234567890\n}');
  const text = await page.locator('.trials').innerText();
  for (const part of ['files/receipt.png', 'triage → billing', 'billing: pay', 'The tool failed: Declined']) {
    expect(text).toContain(part);
  }
  expect(await page.getByText('abc123').getAttribute('href')).toBe('https://traces.example/t/abc123');
});

test('on a phone a tap lands on the scenario, and a label says which trial is in view', async () => {
  const rows = [...RED, { ...REFUND, id: 'refund-two-orders-with-a-long-name' }];
  const page = await open(resultOf([suiteOf(rows)]), { viewport: { width: 390, height: 700 }, hasTouch: true });
  const row = page.locator('#rows .row', { hasText: 'refund-two' });
  const [outer, badge] = [await row.boundingBox(), await row.getByText('must-pass').boundingBox()];
  expect(badge.x + badge.width).toBeLessThan(outer.x + outer.width);
  expect(badge.y + badge.height).toBeLessThan(outer.y + outer.height);
  await press(row);
  expect(Math.abs((await page.locator('#detail h2').boundingBox()).y)).toBeLessThan(5);

  await page.getByText('Thanks 11', { exact: false }).first().scrollIntoViewIfNeeded();
  const label = page.locator('th select:visible');
  expect([await label.inputValue(), (await label.boundingBox()).y]).toEqual(['candidate-2', 8]);
  await press(page.getByRole('button', { name: 'Other trial' }));
  expect(await label.inputValue()).toBe('baseline-1');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
});

test('one trial is copied whole with its results, by button or by selection, and so is its command', async () => {
  const turns = (letter) => [turn('Refund it', call('refund', { as: letter }, { result: `result of ${letter}` }))];
  const page = await open(resultOf([suiteOf([{ id: 'a', before: 'ppp', now: 'fff', must_pass: true, turns }])]));
  const conversation = 'User: Refund it\nCall: refund {"as":"f"}\nResult: result of f\nAgent: Done: Refund it';
  await page.locator('.right .copy').press('Enter');
  expect(await page.clipboard()).toBe(
    `a · This run, trial 1: failed\n\n${conversation}\n\nexpected failed: Expected \`ok\`, got: no`,
  );

  await page.locator('.right .message').last().scrollIntoViewIfNeeded();
  const [first, last] = await Promise.all(
    (await page.locator('.right .message').all()).map((one) => one.boundingBox()),
  );
  await page.mouse.move(first.x + 12, first.y + 12);
  await page.mouse.down();
  await page.mouse.move(last.x + 300, last.y + last.height - 14);
  await page.mouse.up();
  await page.keyboard.press('Control+c');
  expect(await page.clipboard()).toBe(conversation);

  for (const place of ['#detail', '#verdict']) {
    await page.evaluate("navigator.clipboard.writeText('')");
    await page.locator(`${place} .to-run button`).press('Enter');
    expect(await page.clipboard()).toMatch(/^thrice run golden\/support.jsonl .*--only a$/);
  }
});

test('on a phone a cell and a shared address open their own trial, and the other trial keeps the place', async () => {
  const turns = (letter) =>
    Array.from({ length: 15 }, (_, at) => ({ input: `Ask ${at}.`, output: 'Words. '.repeat(letter === 'p' ? 1 : 80) }));
  const result = resultOf([suiteOf([...steady(2), { id: 'a', before: 'ppp', now: 'fff', must_pass: true, turns }])]);
  const page = await open(result, PHONE);
  const inView = (one) => one.locator('th select:visible').inputValue();
  await press(page.locator('#row-1 .baseline .cell').nth(1));
  expect([await inView(page), await inView(await open(result, { ...PHONE, hash: await page.hash() }))]).toEqual([
    'baseline-2',
    'baseline-2',
  ]);
  await press(page.locator('#row-0 .candidate .cell').nth(2));
  expect(await inView(page)).toBe('candidate-3');

  const asked = page.locator('.message.user:visible', { hasText: 'Ask 7.' });
  await asked.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 60));
  // Before a click in Firefox, Playwright would scroll the page.
  const button = page.getByRole('button', { name: 'Other trial' });
  const swap = () => (inFirefox ? button.dispatchEvent('click') : button.tap());
  const { y } = await asked.boundingBox();
  await swap();
  expect([(await page.hash()).includes('show=left'), Math.abs((await asked.boundingBox()).y - y) < 80]).toEqual([
    true,
    true,
  ]);
  await swap();
  expect((await asked.boundingBox()).y).toBe(y);
});

test('typing finds its entry in a closed menu, Back skips no scenario, and a pasted address is scrolled to', async () => {
  const turns = () => [turn('q', call('cancel'), call('get_order'), call('get_user'), call('refund'), call('undo'))];
  const page = await open(resultOf([suiteOf(steady(5).map((row) => ({ ...row, turns })))]));
  await page.getByLabel('Any tool').pressSequentially('get_u');
  expect(await page.hash()).toBe('#tool=get_user');
  await page.getByLabel('The left trial').pressSequentially('This run, trial 3');
  expect((await page.trials())[0]).toBe('This run, trial 3: passed');

  await page.locator('#row-1 b').click();
  for (const key of ['ArrowDown', 'ArrowDown']) await page.locator('#grid').press(key);
  for (const id of ['s-2', 's-1']) {
    await page.goBack();
    await page.locator('#detail h2', { hasText: id }).waitFor();
  }
  await page.evaluate("scrollTo(0, 0); location.hash = 'scenario=s-4'");
  await page.locator('#detail h2', { hasText: 's-4' }).waitFor();
  expect((await page.locator('#scenarios').boundingBox()).y).toBeLessThan(20);
});

test('long ids show the part that tells them apart', async () => {
  const ids = ['de', 'fr'].map((market) => `returns/electronics/damaged-on-arrival/with-receipt/${market}`);
  const page = await open(resultOf([suiteOf(ids.map((id) => ({ id, before: 'ppp', now: 'ppp' })))]), PHONE);
  const whole = (parts) => parts.filter((part) => part.scrollWidth <= part.clientWidth).map((part) => part.textContent);
  expect(await page.locator('#rows b > span').evaluateAll(whole)).toEqual(['ipt/de', 'ipt/fr']);
});

test('the most similar passing trial is shown, with a difference in a result or late in a long text', async () => {
  const long = (end) => `${'The same words. '.repeat(30)}${end}`;
  const result = resultOf([
    suiteOf([
      { id: 'a', before: 'ppp', now: 'fff', turns: () => [turn('q', call('get', {}, { result: long('sold out') }))] },
    ]),
  ]);
  for (const [at, trial] of result.suites[0].baseline.scenarios[0].trials.entries()) {
    trial.transcript = [turn('q', ...(at === 1 ? [] : [call('think')]), call('get', {}, { result: long('in stock') }))];
  }
  const page = await open(result);
  expect((await page.trials())[0]).toBe('main, trial 2: passed');
  expect(await page.all('.difference dd')).toEqual([
    expect.stringMatching(/returns ….*in stock$/),
    expect.stringMatching(/sold out$/),
  ]);
});

test('on paper every row is there, and nothing is folded or scrolled out of sight', async () => {
  const page = await open(resultOf([suiteOf([REFUND, ...steady(120)])]));
  const drawn = () => Promise.all(['#rows .row', 'details:not([open])'].map((all) => page.locator(all).count()));
  const onScreen = await drawn();
  // Playwright gives Firefox the number of inches, which it takes for centimetres.
  const pdf = await page.pdf(inFirefox ? { width: '21in', height: '29.7in' } : { format: 'A4' });
  const paper = execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' });
  expect(new Set(paper.match(/\bs-\d+/g)).size).toBe(120);
  expect(paper).toContain('Done: Thanks 11');
  const folded = await page.locator('details:not([open]) > :not(summary)').allTextContents();
  const words = (text) => text.match(/[a-z]{4,}/g) ?? [];
  expect([folded.length > 0, words(folded.join(' ')).filter((word) => !paper.includes(word))]).toEqual([true, []]);
  expect(await drawn()).toEqual(onScreen);
});

test('a result of release 1.0.0 opens with its reasons and conversations', async () => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, '../result/fixtures/format-1/gated.json'), 'utf8'));
  const page = await open(stored);
  expect([stored.version, await page.trials()]).toEqual([
    1,
    [expect.stringContaining('passed'), expect.stringContaining('failed')],
  ]);
  const reasons = stored.suites[0].scenarios.flatMap(({ trials }) =>
    trials.flatMap(({ scores }) => scores.map(({ reason }) => reason?.replaceAll('`', ''))),
  );
  expect(reasons).toContain(await page.text('.right .score p'));
  expect(await page.locator('.right .message').count()).toBeGreaterThan(1);
});

test('p95, pass^k, points and the noise floor are explained beside the verdict', async () => {
  const text = await (await open(red())).locator('#verdict').innerText();
  for (const part of ['95 in 100 trials', 'passed every time', 'Points are', 'noise floor is'])
    expect(text).toContain(part);
});

test('the charts show noise bands, percentiles, and the trend with its breaks', async () => {
  const point = (pass_rate, dataset_hash, judge_model?) => ({
    ...{ created_at: '2026-05-01T10:00:00Z', pass_rate, noise_floor: 0.02, p95_ms: 300, cost_usd: null },
    ...{ dataset_hash, judge_model },
  });
  const page = await open(red({ history: [point(0.9, 'c', 'old'), point(0.95, 'c'), point(0.975, 'd')] }));
  const [band, dot] = await Promise.all(
    ['rect', 'circle'].map((shape) => page.locator(`.plot .candidate ${shape}`).first().boundingBox()),
  );
  const fills = await page.locator('.plot circle').evaluateAll((dots) => dots.map((one) => getComputedStyle(one).fill));
  expect(fills[0]).not.toBe(fills[1]);
  // The runs gave 92.5% to 95%, and their mean lies two thirds of the way.
  expect((dot.x + dot.width / 2 - band.x) / band.width).toBeCloseTo(2 / 3, 1);
  expect(await page.all('svg .label')).toEqual(['p50 200 ms', 'p90 300 ms', 'p95 300 ms', 'p99 300 ms']);
  expect(await page.all('.trend:first-child .break')).toEqual(['J', 'D']);
  expect(await page.all('figcaption')).toEqual(['Pass rate', 'p95 latency']);
});

test('it follows the system into the dark, can be switched, and fits a phone', async () => {
  const page = await open(red(), { viewport: { width: 380, height: 700 } });
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  expect(await background()).toBe('rgb(245, 246, 248)');
  // Playwright cannot change the system's theme for Firefox.
  await (inFirefox ? page.getByText('Switch theme').click() : page.emulateMedia({ colorScheme: 'dark' }));
  expect(await background()).toBe('rgb(14, 17, 22)');
  await page.getByText('Switch theme').click();
  expect(await background()).toBe('rgb(245, 246, 248)');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(380);
});

test('hostile text stays text, in the page and in the XML', async () => {
  const text = `</script><img src=x onerror=alert(1)>${EVERY_TRICK}`;
  const page = await open(resultSaying(text));
  expect(await page.text('#detail h2 a')).toBe(text);
  expect(await page.locator('img, script:not([type]) ~ script, a[href^=javascript]').count()).toBe(0);
  const xml = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, 'text/xml');
    return [...new Set([...parsed.querySelectorAll('*')].map(({ tagName }) => tagName))].sort();
  }, page.junit);
  expect(xml).toEqual(['error', 'failure', 'skipped', 'testcase', 'testsuite', 'testsuites']);
});

test('of 10,000 scenarios only those in view are drawn, and all can be reached and searched', async () => {
  const page = await open(resultOf([suiteOf(steady(10_000))]));
  await page.locator('#grid').evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await page.getByText('s-9999', { exact: true }).click();
  expect(await page.text('#detail h2 a')).toBe('s-9999');
  expect(await page.locator('*').count()).toBeLessThan(1500);
  await page.getByLabel('Search').fill('ask s-777');
  expect(await page.text('#count')).toBe('11 of 10,000 scenarios');
});

test('a run that never started shows its cause', async () => {
  const page = await open(
    resultOf([], { faults: [{ kind: 'input', message: 'Line 2 is broken.', remedy: 'Mend it.' }] }),
  );
  expect(await page.text('#verdict')).toContain('Line 2 is broken. Mend it.');
});
