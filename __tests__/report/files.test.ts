import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { decide } from '../../src/gate/decide.js';
import { renderHtml } from '../../src/report/html/page.js';
import { renderJunit } from '../../src/report/junit.js';
import { OK, project, rows } from '../support/agent.js';
import { RED, resultOf, verdictOf } from './fixture.js';

const FILES = ['--html', 'r.html', '--junit', 'r.xml', '--markdown', 'r.md', '--csv', 'r.csv'];
const breaking = ({ input, nth }) => (input === 'q0' && nth === 2 ? { output: 'no' } : OK);
const vital = () => rows(3, (at) => ({ must_pass: at === 0 }));

test('a failing must-pass exits with 1 and is in every report, from a run and from its stored result', async () => {
  const p = await project(vital(), breaking);
  expect((await p.run(['--junit', 'run.xml'])).code).toBe(1);
  const report = await p.cli(['report', ...FILES]);
  expect([report.code, report.stdout]).toEqual([1, expect.stringContaining('1 must-pass failing')]);
  expect(p.text('r.xml')).toBe(p.text('run.xml'));
  expect(p.text('r.xml')).toMatch(/name="s0" file="d.jsonl" line="1" time="[\d.]+"><failure message="Passed 2\/3/);
  expect(p.text('r.md')).toMatch(/^### ❌/);
  expect(p.text('r.html')).toContain('<title>d.jsonl: 1 must-pass failing');
  // The page's script is bundled into it, and holds nothing that would end its element early.
  expect(
    p
      .text('r.html')
      .split('<script>')[1]
      .split(/<\/script|<!--/i),
  ).toEqual([expect.stringContaining('hashchange'), '></body></html>\n']);
  const table = Papa.parse<any>(p.text('r.csv'), { header: true, skipEmptyLines: true }).data;
  expect(table).toHaveLength(9);
  expect(table.filter(({ outcome }) => outcome === 'failed')).toMatchObject([
    {
      id: 's0',
      blocking: 'true',
      found_by: 'code',
      input: 'q0',
      expected: 'ok',
      output: 'no',
      cost_usd: '',
      'evaluator:expected': 'failed',
    },
  ]);
});

test('it takes a file, an id or a tag, and another baseline', async () => {
  const p = await project(vital());
  const good = (await p.run(['--tag', 'model=large'])).json();
  p.answer = breaking;
  await p.run(['--out', 'pr.json']);
  expect((await p.cli(['report', good.run_id, '--json'])).json()).toEqual(good);
  const compared = await p.cli(['report', 'pr.json', '--baseline', 'model=large', '--json']);
  expect([compared.code, compared.json().suites[0].scenarios[0].change]).toEqual([1, 'newly-failing']);
});

test('a report never replaces its result, and one that cannot be written does not stop the others', async () => {
  const p = await project(rows(1));
  await p.run(['--out', 'r.json']);
  const result = p.text('r.json');
  const refused = await p.cli(['report', 'r.json', '--html', './r.json']);
  expect([refused.code, refused.stderr, p.text('r.json')]).toEqual([
    2,
    expect.stringContaining('would replace'),
    result,
  ]);
  const partly = await p.cli(['report', 'r.json', '--html', 'd.jsonl/r.html', '--csv', 'r.csv']);
  expect([partly.code, existsSync(join(p.cwd, 'r.csv'))]).toEqual([2, true]);
});

test('JUnit fails only what blocks, and has an error where there is no verdict', () => {
  expect([...renderJunit(verdictOf(RED))].join('')).toContain('tests="40" failures="2" errors="0" skipped="2"');
  const floor = verdictOf([{ id: 'a', now: 'ppf' }], { settings: { gate: { min_pass_rate: 1 } } });
  expect([...renderJunit(floor)].join('')).toContain('<failure message="The pass rate is 66.7%');
  expect([...renderJunit(decide(resultOf([])))].join('')).toContain('tests="1" failures="0" errors="1"');
});

test("past its budget the HTML report leaves out passing scenarios' trials first", () => {
  const turns = () => [{ input: 'q', output: 'x'.repeat(19_000) }];
  const many = Array.from({ length: 2500 }, (_, at) => ({ id: `s${at}`, now: 'ppp', turns }));
  const html = [...renderHtml(verdictOf([...many, { id: 'last', now: 'fff', text: 'the evidence', turns }]))].join('');
  const details = html.slice(html.indexOf('id="details"')).split('\n');
  expect(html.length).toBeLessThan(45_000_000);
  expect(details[0]).toMatch(/the evidence.*xxxxx/);
  expect(Object.keys(JSON.parse(details[2500]))).toEqual(['place', 'command']);
});

test("the HTML shows the user's tags and hides Thrice's own", () => {
  const tags = { team: 'support', 'thrice.internal': 'x' };
  const page = [...renderHtml(verdictOf(RED, {}, { tags }))].join('');
  expect(page).toContain('team=support');
  expect(page).not.toContain('thrice.internal');
});

test('the page names a forbidden call with its arguments', () => {
  const scenario = { forbidden_tools: ['drop', { name: 'refund', args: { amount: 0 } }] };
  const page = [...renderHtml(verdictOf([{ id: 'a', now: 'ppp', scenario }]))].join('');
  expect(page).toContain(JSON.stringify(['Forbidden tools', 'drop, refund {"amount":0}']));
});
