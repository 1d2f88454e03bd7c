import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { RED, resultOf, resultSaying, steady, suiteOf } from '../report/fixture.js';
import { EVERY_TRICK } from '../report/hostile.js';
import { thrice, workspace } from '../support/thrice.js';
import { launchChromium } from './chromium.js';

let browser;
let mishaps: string[] = [];

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = mishaps;
  mishaps = [];
  expect(seen).toEqual([]);
});

/** Opens the report that the built command line writes. Any error, dialog or request for another file fails the test. */
async function open(result, { hash = '', ...options }: any = {}) {
  const cwd = workspace({ 'result.json': JSON.stringify(result) });
  const { stderr } = await thrice(['report', 'result.json', '--html', 'r.html', '--junit', 'r.xml'], { cwd });
  expect(stderr).not.toContain('error');
  const url = pathToFileURL(join(cwd, 'r.html')).href;
  const page = await browser.newPage({ viewport: { width: 1300, height: 900 }, ...options });
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (message) => mishaps.push(message.text()));
  page.on('dialog', (dialog) => mishaps.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => request.url().startsWith(url) || mishaps.push(request.url()));
  await page.goto(url + hash);
  return Object.assign(page, {
    junit: readFileSync(join(cwd, 'r.xml'), 'utf8'),
    text: (selector) => page.locator(selector).first().textContent(),
    all: (selector) => page.locator(selector).allTextContents(),
  });
}

const red = (rest = {}) => resultOf([suiteOf(RED, rest)]);

test('it opens on the verdict and on what blocks, with a pass on the baseline beside the failure', async () => {
  const page = await open(red());
  expect(await page.text('h1')).toContain('2 newly failing (1 must-pass)');
  expect((await page.all('#rows b')).slice(0, 3)).toEqual(['b-001', 'r-002', 'r-003']);
  expect(await page.all('.side > header small')).toEqual(['run 1: passed · 100 ms', 'run 2: failed · 200 ms']);
  expect(await page.all('.message:not(.user)')).toEqual(['Agentok', 'AgentCalled forbidden tool `rollback`.']);
  const [left, right] = await Promise.all((await page.locator('.turn').all()).map((turn) => turn.boundingBox()));
  expect([right.y, right.x > left.x + left.width]).toEqual([left.y, true]);
});

test('the keyboard reaches search, filters, scenarios and trials', async () => {
  const page = await open(red());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('/', 'Enter', 'ArrowDown');
  expect(await page.text('#detail h2 a')).toBe('r-002');
  expect(await page.text('.side:last-child .score')).toContain('judge big');
  await press('ArrowRight', 'ArrowRight', 'ArrowRight');
  expect(await page.text('.side:last-child header small')).toContain('re-run 1: failed');
  await press('End');
  expect(await page.text('#detail h2 a')).toBe('s-34');
  await press('Enter', 'Tab', 'Tab', 'Tab', 'Space');
  expect(await page.text('.side header small')).toContain('run 2');
  await press('/', 'Tab', 'Space');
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
  await page.locator('#row-0 .before .cell').nth(2).click();
  expect(await page.text('.side header small')).toContain('run 3');
  await page.getByLabel('All suites').selectOption('tenants');
  expect(await page.text('#count')).toBe('4 of 44 scenarios');
  await page.getByLabel('All groups').selectOption('kind: b');
  expect(await page.all('#rows b')).toEqual(['t-0']);
});

test('the expected trajectory stands against the actual one, and a call opens to its result', async () => {
  const scenario = { expected_trajectory: [{ name: 'look' }, { name: 'look' }], forbidden_tools: ['dr*'] };
  const turns = () => [
    { input: 'q', output: 'a', tool_calls: [{ name: 'look', args: { n: 1 }, result: 'found' }, { name: 'drop' }] },
  ];
  const page = await open(resultOf([suiteOf([{ id: 'a', now: 'fpp', scenario, turns }])]));
  expect(await page.all('.step.p')).toEqual(['look']);
  expect(await page.all('.step.f')).toEqual(['look (Called look 1 time, not 2.)', 'drop (Forbidden)']);
  await page.getByRole('button', { name: 'look' }).click();
  await page.locator('pre').first().waitFor();
  expect(await page.all('pre')).toEqual(['{\n  "n": 1\n}', 'found']);
});

test('the charts show noise bands, percentiles, and the trend with its breaks', async () => {
  const point = (pass_rate, dataset_hash, judge_model?) => ({
    ...{ created_at: '2026-05-01T10:00:00Z', pass_rate, noise_floor: 0.02, p95_ms: 300, cost_usd: null },
    ...{ dataset_hash, judge_model },
  });
  const page = await open(red({ history: [point(0.9, 'c', 'old'), point(0.95, 'c'), point(0.975, 'd')] }));
  const [band, dot] = await Promise.all(
    ['rect', 'circle'].map((shape) => page.locator(`.plot .now ${shape}`).first().boundingBox()),
  );
  // The runs gave 92.5% to 95%, and their mean lies two thirds of the way.
  expect((dot.x + dot.width / 2 - band.x) / band.width).toBeCloseTo(2 / 3, 1);
  expect(await page.all('svg .label')).toEqual(['p50 200 ms', 'p90 300 ms', 'p95 300 ms', 'p99 300 ms']);
  expect(await page.all('.trend:first-child .break')).toEqual(['J', 'D']);
  expect(await page.all('figcaption')).toEqual(['Pass rate', 'p95 latency']);
});

test('it follows the system into the dark, can be switched, and fits a phone', async () => {
  const page = await open(red(), { colorScheme: 'dark', viewport: { width: 380, height: 700 } });
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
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
