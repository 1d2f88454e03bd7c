import { dropsBy, flakyDropBy, flat, oneFallsTo, SUITES, unchanged } from './agents.js';
import { pairedT, RIVALS } from './rivals.js';

// Each table yields its rows, the header first.

const percent = (share, digits = 0) => (share * 100).toFixed(digits);
const eachSuite = (cell) => Object.entries(SUITES).map(([suite, draw]) => cell(draw, suite));
const joined = (cells) => cells.join(' / ');

/** One stretch of 5 to 30% of the planned calls times out. It may run on into the extra trials. */
export function burst(planned, random) {
  const from = Math.floor(random() * planned * 1.2);
  return [from, from + Math.ceil(planned * (0.05 + 0.25 * random()))];
}

const CHANGES = {
  Unchanged: unchanged,
  'One broken': oneFallsTo(0),
  'One falls to 10%': oneFallsTo(0.1),
  'One falls to 30%': oneFallsTo(0.3),
  '−5 points': dropsBy(5),
  '−10 points': dropsBy(10),
  '−10, on flaky ones': flakyDropBy(10),
};

function* rules({ run }) {
  yield ['Rule', ...Object.keys(CHANGES)];
  for (const [depth, setup, rivals] of [
    ['3-run baseline', {}, RIVALS],
    ['12-run baseline', { baselineRuns: 12 }, { 'Paired t-test at 1%': pairedT }],
    ['live baseline', { live: true }, {}],
  ]) {
    const columns = Object.entries(CHANGES).map(([name, change]) =>
      eachSuite((draw, suite) => {
        const blocks = Object.values(rivals).map(() => 0);
        const observe = ([{ pairs }]) => {
          for (const [index, rule] of Object.values(rivals).entries()) if (rule(pairs)) blocks[index]++;
        };
        const isNull = change === unchanged;
        const total = run(`${depth} ${name} ${suite}`, { ...setup, draw, change }, isNull ? 20_000 : 5000, { observe });
        const shares = [...blocks, isNull ? total.blocked : total.failed].map((count) => count / total.gates);
        return shares.map((share) => percent(share, isNull && share < 0.1 ? 1 : 0));
      }),
    );
    const labels = [...Object.keys(rivals).map((name) => `${name}, ${depth}`), `**Thrice, ${depth}**`];
    for (const [row, label] of labels.entries()) {
      yield [label, ...columns.map((suites) => joined(suites.map((cells) => cells[row])))];
    }
  }
}

/** "0.52 (0.43–0.63)". */
function alarmRate({ blocked, gates }, wilson) {
  const [low, high] = wilson(blocked, gates);
  return `${percent(blocked / gates, 2)} (${percent(low, 2)}–${percent(high, 2)})`;
}

function* alarms({ run, wilson }) {
  yield ['Unchanged agent', 'Gates', ...Object.keys(SUITES), 'Of those, unmeasured', 'Extra calls'];
  for (const [name, world, gates] of [
    ['10 scenarios', { scenarios: 10 }, 20_000],
    ['50 scenarios', {}, 20_000],
    ['500 scenarios', { scenarios: 500 }, 10_000],
    ['10,000 scenarios', { scenarios: 10_000 }, 3000],
    ['Ten suites of 50', { suites: 10 }, 10_000],
    ['12-run baseline', { baselineRuns: 12 }, 20_000],
    ['Live baseline', { live: true }, 20_000],
    ['`runs: 1`', { runs: 1 }, 20_000],
    ['`runs: 5`, 3-run baseline', { runs: 5 }, 20_000],
    ['A burst of timeouts in every run', { burst }, 10_000],
    ['3% of calls time out, on both sides', { errors: 0.03, baselineErrors: 0.03 }, 10_000],
    ['`thrice compare`, which cannot re-run', { compare: true }, 10_000],
  ]) {
    const totals = eachSuite((draw, suite) => run(`${name} ${suite}`, { ...world, draw }, gates));
    const extra = joined(totals.map(({ extra, planned }) => percent(extra / planned)));
    const unmeasured = joined(totals.map(({ blocked, failed, gates }) => percent((blocked - failed) / gates, 1)));
    const rates = totals.map((total) => alarmRate(total, wilson));
    yield [name, totals[0].gates.toLocaleString('en-US'), ...rates, unmeasured, extra];
  }
}

function* flats({ run, wilson }) {
  const setups = [
    ['10 scenarios', { scenarios: 10 }, 20_000],
    ['50', {}, 20_000],
    ['500', { scenarios: 500 }, 5000],
    ['10,000', { scenarios: 10_000 }, 1000],
    ['50, 12-run baseline', { baselineRuns: 12 }, 10_000],
  ];
  yield ['Every scenario passes', ...setups.map(([name]) => name)];
  for (const chance of [0.1, 0.2, 0.5, 0.9, 1]) {
    const cell = ([name, world, gates]) => run(`flat ${chance} ${name}`, { ...world, draw: flat(chance) }, gates);
    yield [`${percent(chance)}%`, ...setups.map((setup) => alarmRate(cell(setup), wilson))];
  }
}

function* catches({ run }) {
  const changes = ['One broken', '−5 points', '−10 points'];
  yield ['Set-up', 'Gates', ...changes];
  for (const [name, world, gates] of [
    ['10 scenarios', { scenarios: 10 }, 5000],
    ['500 scenarios', { scenarios: 500 }, 2000],
    ['10,000 scenarios', { scenarios: 10_000 }, 300],
    ['50, with a burst of timeouts', { burst }, 2000],
    ['50, `thrice compare`', { compare: true }, 2000],
  ]) {
    const totals = changes.map((change) =>
      eachSuite((draw, suite) => run(`${name} ${change} ${suite}`, { ...world, draw, change: CHANGES[change] }, gates)),
    );
    const cells = totals.map((suites) => joined(suites.map(({ failed, gates }) => percent(failed / gates))));
    yield [name, totals[0][0].gates.toLocaleString('en-US'), ...cells];
  }
}

/** The agent is right in 80% of the scenarios, and says the same in every trial; only the judge's verdicts vary. */
export const misgraded = (chance) => (random) => (random() < 0.8 ? 1 - chance : chance);

function* judge({ run, wilson }) {
  const setups = [
    ['Verdicts reused', { repeats: 1 }],
    ['Reused, 12-run baseline', { repeats: 1, baselineRuns: 12 }],
    ['Reused, `runs: 6`', { repeats: 1, runs: 6 }],
    ['Half reused', { repeats: 0.5 }],
    ['None reused', {}],
  ];
  yield ['Judge misgrades', ...setups.map(([name]) => name)];
  for (const chance of [0.02, 0.1, 0.3]) {
    const cell = ([name, world]) => run(`judge ${chance} ${name}`, { ...world, draw: misgraded(chance) }, 10_000);
    yield [`${percent(chance)}%`, ...setups.map((setup) => alarmRate(cell(setup), wilson))];
  }
}

/** The median of the drops that reports state, and how often a drop of that size is caught. */
export function statedDrop(run, seed, world, gates) {
  const stated = [];
  const observe = ([{ verdict }]) => stated.push(verdict.suites[0].comparison.detectable ?? 1);
  run(seed, world, 200, { checked: Infinity, observe });
  const drop = stated.sort((a, b) => a - b)[stated.length >> 1];
  const total = run(seed, { ...world, change: dropsBy(drop * 100) }, gates);
  return { drop, caught: total.failed / total.gates };
}

function* detectable({ run }) {
  const draws = { ...SUITES, 'always passes': flat(1), 'all at 50%': flat(0.5) };
  yield ['Set-up', ...Object.keys(draws)];
  for (const [name, world] of [
    ['10 scenarios', { scenarios: 10 }],
    ['50 scenarios', {}],
    ['500 scenarios', { scenarios: 500 }],
    ['50, 12-run baseline', { baselineRuns: 12 }],
    ['50, live baseline', { live: true }],
    ['50, `thrice compare`', { compare: true }],
  ]) {
    const cells = Object.entries(draws).map(([suite, draw]) =>
      statedDrop(run, `${name} ${suite}`, { ...world, draw }, 1000),
    );
    yield [name, ...cells.map(({ drop, caught }) => `${Number(percent(drop, 1))}: ${percent(caught)}%`)];
  }
}

export const TABLES = { rules, alarms, flats, catches, judge, detectable };
