// Prints the tables of docs/coverage.md: npm run bench:explain -- [JOBS]
import { CAUSES, coverageJob, explainJob, seeded } from './simulate.js';

const jobs = Number(process.argv[2] ?? 2000);
const sum = (results, key) => results.reduce((total, result) => total + Number(result[key]), 0);
const share = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const mean = (results, key) => (sum(results, key) / results.length).toFixed(0);
const costOf = (results) => [
  mean(results, 'trials'),
  Math.max(...results.map(({ trials }) => trials)),
  mean(results, 'rounds'),
];

async function repeat(times, job, settings) {
  const random = seeded(2027);
  const results = [];
  while (results.length < times) results.push(await job(settings, random));
  return results;
}

const BREAK = { good: 0.95, bad: 0.02 };
const FALL = { good: 0.9, bad: 0.3 };
const explained = [
  ...[8, 20].flatMap((edits) => [BREAK, FALL].map((rates) => ({ cause: 'one edit', edits, ...rates }))),
  ...[BREAK, FALL].map((rates) => ({ cause: 'one edit', edits: 20, history: 3, ...rates })),
  ...Object.keys(CAUSES)
    .slice(1)
    .flatMap((cause) => [BREAK, FALL].map((rates) => ({ cause, edits: 20, ...rates }))),
];
row('Cause', 'Edits', 'Pass rate', "Main's trials", 'Right answer', 'Wrong edit', 'Mean trials', 'Most', 'Rounds');
row(...Array(9).fill('---'));
for (const settings of explained) {
  const { cause, edits, good, bad, history = 30 } = settings;
  const results = await repeat(jobs, explainJob, settings);
  const shares = ['right', 'wrong'].map((key) => share(sum(results, key), jobs));
  row(cause, edits, `${good * 100}% to ${bad * 100}%`, history, ...shares, ...costOf(results));
}

console.log();
row(
  'Lines needed',
  'Need two lines',
  'Pass rate',
  'Guarded lines found',
  'Unguarded called guarded',
  'Mean trials',
  'Most',
  'Rounds',
  'Rounds with a server',
);
row(...Array(9).fill('---'));
for (const settings of [
  { guarded: 10, ...BREAK },
  { guarded: 20, ...BREAK },
  { guarded: 28, ...BREAK },
  { guarded: 20, double: 0.3, ...BREAK },
  { guarded: 20, good: 0.95, bad: 0.1 },
  { guarded: 20, ...FALL },
]) {
  const { guarded, double = 0, good, bad } = settings;
  const results = await repeat(Math.ceil(jobs / 10), coverageJob, { lines: 30, scenarios: 40, ...settings });
  row(
    guarded,
    `${double * 100}%`,
    `${good * 100}% to ${bad * 100}%`,
    share(sum(results, 'found'), sum(results, 'guarded')),
    share(sum(results, 'claimed'), sum(results, 'unguarded')),
    ...costOf(results),
    mean(results, 'serverRounds'),
  );
}
