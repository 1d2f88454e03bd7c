import { describe, expect, test } from '@jest/globals';
import { percentilesOf, trendPoint } from '../../src/gate/metrics/metrics.js';
import { pairwiseOf } from '../../src/gate/metrics/pairwise.js';
import { pairSuite } from '../../src/gate/paired-suite.js';
import { checkModel } from '../../src/gate/tested-agent.js';
import { kinds, resultOf, steady, suiteOf, times } from './build.js';

test("tau-bench's counts for GPT-4o give its published pass^k", () => {
  const rows = [14, 12, 10, 4, 10].flatMap((tasks, passes) => times(tasks, 'P'.repeat(passes).padEnd(4, 'F')));
  expect(Object.values(suiteOf(rows).metrics.pass_k).map((rate) => rate.toFixed(3))).toEqual([
    '0.420',
    '0.273',
    '0.220',
    '0.200',
  ]);
});

test('an agent error is a failure, an unmeasured trial is nothing, and each evaluator has its own noise floor', () => {
  const { metrics } = suiteOf(['PPE', 'PFU', ['PPP', { evaluators: ['checks'] }], ['', { status: 'draft' }]]);
  expect(metrics).toMatchObject({
    ...{ scenarios: 3, passing: 1, agent_errors: 1, unmeasured: 1 },
    ...{ pass_rate: expect.closeTo(13 / 18, 9), run_rates: [1, 2 / 3, 0.5], noise_floor: 0.5 },
    evaluators: [
      { name: 'expected', by: 'code', scenarios: 2, pass_rate: 0.75, noise_floor: 0.5 },
      { name: 'checks', pass_rate: 1, noise_floor: 0 },
    ],
  });
});

test('one run has no noise floor, and says so', () => {
  const { metrics, notes, comparison } = suiteOf(['PPP>P']);
  expect([metrics.noise_floor, kinds(notes), comparison?.answer]).toEqual([
    null,
    ['one-run'],
    expect.stringContaining('Cannot tell'),
  ]);
});

test("a deep baseline's average uses every run, and its spread only as many as the candidate has", () => {
  expect(suiteOf(['PPPFFF>PPP']).comparison?.baseline).toMatchObject({ pass_rate: 0.5, noise_floor: 0, passing: 1 });
});

test("percentiles are those of numpy's inverted_cdf", () => {
  expect(percentilesOf([120, 80, 400, 95, 130, 2000, 110, 105, 90, 300])).toEqual({
    p50: 110,
    p90: 400,
    p95: 2000,
    p99: 2000,
  });
});

test('cost and tokens are for one run, errors save nothing, and unknown is never zero', () => {
  const each = (run) => ({ cost_usd: run, usage: { input_tokens: 10, output_tokens: run }, latency_ms: 7 });
  const result = resultOf([
    ['PPP', { each }],
    ['EPE', { each }],
  ]);
  expect(
    suiteOf([
      ['PPP', { each }],
      ['EPE', { each }],
    ]).metrics,
  ).toMatchObject({
    cost_usd: { agent: 4, judge: null, noise: 2 },
    tokens: { input: 20, output: 4, noise: 2 },
  });
  expect(trendPoint(result, result.suites[0])).toMatchObject({ cost_usd: 4, p95_ms: 7, dataset_hash: 'h' });
  expect(suiteOf([['PPP', { each }], 'PPP']).metrics).toMatchObject({ cost_usd: { agent: null }, tokens: null });
});

describe('scenarios that never finish', () => {
  const taking = (cents) => ({
    each: () => ({ cost_usd: cents / 100, usage: { input_tokens: cents, output_tokens: cents }, latency_ms: cents }),
  });
  const rows = (letters, cents, others = 1) => [
    ...times(36, ['PPP>PPP', taking(others), taking(1)]),
    ...times(4, [letters, taking(cents)]),
  ];

  test.each([
    ['PPP>EEE', 1],
    ['FFF>EEE', 50],
    ['EEE>PPP', 50],
    ['EEE>EEE', 50],
  ])('%s at %d cents is neither a saving nor a rise', (letters, cents) => {
    expect(suiteOf(rows(letters, cents)).comparison?.answer).toMatch(/at about the same cost, p95 about the same$/);
  });

  test('count as the average scenario where there is no baseline', () => {
    const { metrics } = suiteOf([...times(36, ['PPP', taking(1)]), ...times(2, 'EEE'), ...times(2, 'UUU')]);
    expect(metrics).toMatchObject({ cost_usd: { agent: 0.4 }, tokens: { input: 40, output: 40 } });
  });

  test('hide no overrun, and cause none', () => {
    const verdict = (others, budgets) => suiteOf(rows('FFF>EEE', 50, others), { settings: { budgets } }).verdict;
    expect([verdict(2, { cost_usd: '+20%' }), verdict(2, { tokens: '+20%' }), verdict(1, { cost_usd: 1 })]).toEqual(
      times(3, 'fail'),
    );
    expect(verdict(1, { cost_usd: [2.4, '+1%'] })).toBe('pass');
  });
});

test.each([
  ['large', 'small', 'large', 'large', true],
  ['large', 'small', 'small', 'small', true],
  [undefined, 'gpt-4o', 'gpt-4o-mini', 'gpt-4o-mini', true],
  ['large', 'small', 'gpt-4o', 'gpt-4o-mini', false],
  ['large', 'small', undefined, undefined, false],
  ['prod', 'prod', 'gpt-4o', 'gpt-4o', false],
  ['openai/gpt-4o', 'gpt-4o-2024-08-06', 'gpt-4o-2024-08-06', 'gpt-4o-2024-08-06', false],
])('asking for %s and then %s, answered by %s and then %s, is doubted: %s', (was, model, before, now, doubted) => {
  const by = (model) => ({ each: () => ({ transcript: [{ input: 'q', output: 'a', model }] }) });
  const result = resultOf([['PPP>PPP', by(now), by(before)]], { settings: { model }, was: { model: was } });
  expect(kinds(checkModel(pairSuite(result.suites[0], result)))).toEqual(doubted ? ['same-model'] : []);
});

test('breakdowns take lists and paths, and skip a key that nothing has', () => {
  const rows = [
    ['PPP>FFF', { metadata: { tags: ['a', 'b'], org: { tenant: 1 } } }],
    ['PPP', { metadata: { tags: 'a' } }],
  ];
  const { breakdowns } = suiteOf(rows, { settings: { breakdown: ['kind', 'constructor', 'tags', 'org.tenant'] } });
  expect(breakdowns.map(({ key, groups }) => [key, groups.map(Object.values)])).toEqual([
    [
      'tags',
      [
        ['a', 2, 0.5, 1],
        ['b', 1, 0, 1],
      ],
    ],
    [
      'org.tenant',
      [
        ['1', 1, 0, 1],
        ['(none)', 1, 1, null],
      ],
    ],
  ]);
});

describe('pairwise', () => {
  const pairs = (n, winner, candidate) => times(n, { winner, lengths: { baseline: 200, candidate } });

  test('a win that is only length goes back to a half', () => {
    const longer = [...pairs(72, 'candidate', 400), ...pairs(8, 'baseline', 400)];
    const shorter = [...pairs(2, 'candidate', 100), ...pairs(18, 'baseline', 100)];
    expect(pairwiseOf([...longer, ...shorter, ...pairs(3, 'split', 1), ...pairs(1, 'unmeasured', 1)])).toEqual({
      ...{ wins: 74, losses: 26, ties: 0, uncounted: 4, win_rate: 0.74 },
      length_controlled: expect.closeTo(0.5, 1),
    });
  });

  test('a win at any length stays', () => {
    const all = [100, 400].flatMap((length) => [...pairs(30, 'candidate', length), ...pairs(20, 'tie', length)]);
    expect(pairwiseOf(all)).toMatchObject({ win_rate: 0.8, length_controlled: expect.closeTo(0.8, 2) });
  });

  test('length cannot be controlled for with few pairs, or with one side always longer', () => {
    expect(
      [pairs(5, 'tie', 200), pairs(50, 'candidate', 400)].map((all) => pairwiseOf(all)?.length_controlled),
    ).toEqual([null, null]);
  });
});

describe('budgets', () => {
  /** Each run's latency and cost, on the baseline and now. */
  const spending = (before, now, settings, was = settings) => {
    const side = (amounts) => ({
      each: (run) => amounts && { latency_ms: amounts[run - 1], cost_usd: amounts[run - 1] / 1e5 },
    });
    return suiteOf(times(100, [`PPP>${'P'.repeat(now?.length ?? 3)}`, side(now), side(before)]), { settings, was });
  };
  const calm = [1000, 1010, 1020];
  const slow = [1500, 1510, 1520];

  test.each([
    ['a limit that is met', calm, calm, { p95_ms: 1020 }, 'pass', []],
    ['one that is not', calm, calm, { p95_ms: 1019 }, 'fail', []],
    ['a rise beyond the noise', calm, slow, { p50_ms: '+20%' }, 'fail', []],
    ['a rise that is allowed', calm, slow, { cost_usd: [2, '+50%'] }, 'pass', []],
    ['a rise within the noise', calm, [1100, 1500, 1900], { cost_usd: '+20%' }, 'pass', ['budget-not-applied']],
    ['a rise seen in one run', calm, [1500], { cost_usd: '+20%' }, 'unmeasured', ['one-run']],
    ['an unknown amount', calm, calm, { tokens: 5 }, 'unmeasured', []],
    ['an amount that the baseline lacks', undefined, slow, { cost_usd: '+20%' }, 'pass', ['budget-not-applied']],
  ])('%s', (_, before, now, budgets, verdict, notes) => {
    const suite = spending(before, now, { budgets });
    expect([suite.verdict, kinds(suite.notes)]).toEqual([verdict, notes]);
  });

  test('latency is compared only at like concurrency', () => {
    const suite = spending(calm, slow, { budgets: { p95_ms: '+20%' } }, { concurrency: 2 });
    expect([suite.verdict, suite.notes[0].message]).toEqual(['pass', expect.stringContaining('concurrency')]);
    expect(suite.comparison?.answer).not.toContain('p95');
  });

  test('a rise can be accepted', () => {
    const settings = { budgets: { cost_usd: '+20%' }, gate: { accept: [{ suite: 'support', reason: 'r' }] } };
    expect(spending(calm, slow, settings, {}).verdict).toBe('pass');
  });

  test.each(['20%', '4 s', -1])('%j is refused', (limit) => {
    expect(() => resultOf([], { settings: { budgets: { p95_ms: limit } } })).toThrow();
  });

  test('a model swap gets a plain answer', () => {
    expect(spending([2000, 2000, 2000], [760, 760, 760], {}).comparison?.answer).toBe(
      'No worse than 2 points, at 62% lower cost, p95 1.2 s faster',
    );
    expect(spending(calm, [1030, 1000, 1010], {}).comparison?.answer).toBe(
      'No worse than 2 points, at about the same cost, p95 about the same',
    );
    expect(suiteOf(['PPF>PFP', 'PPP>PPP']).comparison?.answer).toMatch(
      /^Cannot tell yet: it may be up to \d+ points worse$/,
    );
    expect(suiteOf([...times(10, 'FFF>PPP'), ...steady(10)]).comparison?.answer).toBe('Better by 50 points');
  });
});

describe('gate.detect', () => {
  const flaky = (scenarios, depth = 1, runs = 1) =>
    Array.from({ length: scenarios }, (_, i) => (i % 5 ? 'PPP' : 'PFP')).map(
      (l) => `${l.repeat(depth)}>${l.repeat(runs)}`,
    );
  const asking = (detect, rows) => suiteOf(rows, { settings: { gate: { detect } } });

  test('makes too coarse a run unmeasured, and what it suggests is enough', () => {
    const { verdict, doubts, comparison } = asking(6, flaky(50));
    expect([verdict, comparison?.sharper().map((option) => option.with)]).toEqual([
      'unmeasured',
      ['a 12-run baseline', '6 runs on both sides', '100 scenarios'],
    ]);
    const [, scenarios] = doubts[0].remedy?.match(/(\d+) scenarios/) ?? [];
    expect(asking(6, flaky(Number(scenarios))).verdict).toBe('pass');
    expect(asking((comparison?.detectable ?? 0) * 100, flaky(50)).verdict).toBe('pass');
  });

  test('does not block a first adoption', () => expect(asking(1, ['PPP']).verdict).toBe('pass'));

  test('a run with no re-runs, or one of ten suites, detects less', () => {
    const drop = (options?) => suiteOf(flaky(50), options).comparison?.detectable ?? 1;
    expect(drop({ no_reruns: true })).toBeGreaterThan(drop());
    expect(drop({ suite_names: [...'abcdefghij'] })).toBeGreaterThan(drop());
  });
});

test('who approved a row is a breakdown only on request', () => {
  const rows = ['a', 'a', 'b', 'b'].map((one) => ['PPP', { metadata: { approved_by: one, market: one } }]);
  const keysWith = (breakdown) => suiteOf(rows, { settings: { breakdown } }).breakdowns.map(({ key }) => key);
  expect(keysWith([])).toEqual(['market']);
  expect(keysWith(['approved_by'])).toEqual(['approved_by', 'market']);
});
