import { expect, test } from '@jest/globals';
import { decide } from '../../src/gate/decide.js';
import { resultOf, steady, suiteOf } from './build.js';

const until = (day) => ({ quarantine: { reason: 'r', until: `2026-04-${day}` } });

test.each([
  ['FFF>-', 'removed', '0/3', undefined],
  [['PPF>', { status: 'draft' }, { status: 'approved' }], 'status', '2/3', undefined],
  [['PPP>PFP', {}, { must_pass: true }], 'must-pass', '3/3', '2/3'],
  [['PPP>FFF', until(20), { quarantine: undefined }], 'quarantined', '3/3', '0/3'],
  [['FFF>FFF', until(20), until(10)], 'quarantined', '0/3', '0/3'],
  [['FFF>PPP', {}, { input: 'other' }], 'input', '0/3', '3/3'],
  [['PPP>PPP', {}, { expectation: 'other', rescored: 0 }], 'expectation', '0/3', '3/3'],
  [['PPP>PPP', {}, { rescored: 1 }], 'expectation', '1/3', '3/3'],
])('%j is a weakening: %s', (row, kind, before, after) => {
  expect(suiteOf([...steady(1), row]).weakenings).toEqual([
    { kind, subject: 's1', message: expect.stringContaining('`s1`'), before, after },
  ]);
});

test('a rename, a new scenario, a standing quarantine, a removed draft and a new must-pass are not', () => {
  const rows = [
    ['PPP>PPP', { id: 'new', input: 'q' }, { id: 'old' }],
    'FFF',
    ['FFF>FFF', until(20)],
    ['>-', { status: 'draft' }],
    ['PPP>PPP', { must_pass: true }, { must_pass: false }],
  ];
  expect(suiteOf(rows).weakenings).toEqual([]);
});

test('a must-pass comes first, then an edit that changed a result', () => {
  const edited = (rescored) => ['PPP>PPP', {}, { expectation: 'other', rescored }];
  const { weakenings } = suiteOf([edited(3), edited(0), ['PPP>-', { must_pass: true }]]);
  expect(weakenings.map(({ subject }) => subject)).toEqual(['s2', 's1', 's0']);
});

test.each([
  ['gate.min_pass_rate', { gate: { min_pass_rate: 0.9 } }, { gate: { min_pass_rate: 0.8 } }],
  ['gate.false_alarm_rate', {}, { gate: { false_alarm_rate: 0.001 } }],
  ['gate.detect', { gate: { detect: 50 } }, {}],
  ['gate.floors.expected', { gate: { floors: { expected: 0.5 } } }, {}],
  ['budgets.p95_ms', { budgets: { p95_ms: [900, '+10%'] } }, { budgets: { p95_ms: [900, '+30%'] } }],
  ['budgets.tokens', { budgets: { tokens: 900 } }, {}],
  ['runs', { runs: 3 }, { runs: 1 }],
  ['timeout', {}, { timeout: 600 }],
  ['trajectory', { trajectory: 'in-order' }, {}],
  ['retrieval.min_recall', { retrieval: { min_recall: 0.9 } }, { retrieval: { min_recall: 0.1 } }],
  ['judge.gate', { judge: { model: 'm' } }, { judge: { model: 'm', gate: 'none' } }],
  ['judge.min_agreement', { judge: { model: 'm', min_agreement: 0.8 } }, { judge: { model: 'm' } }],
])('loosening %s is a weakening, and tightening it is not', (key, strict, loose) => {
  const subjects = (was, settings) => suiteOf(steady(1), { was, settings }).weakenings.map(({ subject }) => subject);
  expect([subjects(strict, loose), subjects(loose, strict)]).toEqual([[key], []]);
});

test('another way of matching is shown with both values, and a deep baseline is not a loosening', () => {
  const { weakenings } = suiteOf(steady(1), { was: { runs: 12 }, settings: { match: 'contains' } });
  expect(weakenings).toMatchObject([{ subject: 'match', before: 'not set', after: 'contains' }]);
});

test('a removed suite is one', () => {
  expect(decide(resultOf(steady(1), { removed_suites: ['billing'] })).weakenings).toMatchObject([
    { kind: 'suite', subject: 'billing' },
  ]);
});
