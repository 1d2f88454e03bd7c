import { beta, pick, seeded } from './random.js';

/**
 * Draws a task from a real agent's results, then its true pass chance from its Beta posterior. `tasks[i]` of the
 * agent's tasks passed `i` of their trials.
 */
function like(tasks, [a, b]) {
  const passes = tasks.flatMap((count, passed) => Array(count).fill(passed));
  const random = seeded(tasks.join());
  const pool = Float64Array.from({ length: 200_000 }, () => {
    const passed = pick(passes, random);
    return beta(a + passed, b + tasks.length - 1 - passed, random);
  });
  return (random) => pick(pool, random);
}

/** Each draws one scenario's chance of passing. */
export const SUITES = {
  // Terminal-Bench leaderboard, Droid with Claude Opus 4.1, 5 trials: its tasks with 4 or 5 passes, and all of them.
  mature: like([0, 0, 0, 0, 10, 35], [0.19, 0.14]),
  mixed: like([25, 2, 6, 2, 10, 35], [0.19, 0.14]),
  // tau-bench airline, GPT-4o, 4 trials.
  noisy: like([14, 12, 10, 4, 10], [0.64, 0.86]),
};

export const flat = (chance) => () => chance;

const mean = (chances) => chances.reduce((sum, chance) => sum + chance, 0) / chances.length;

// A change turns the baseline's chances into the candidate's. It gives nothing where the suite cannot change that way.

export const unchanged = (chances) => chances;

/** One scenario that passed at least 90% of the time. */
export const oneFallsTo = (chance) => (chances, random) => {
  const steady = chances.flatMap((own, index) => (own >= 0.9 ? [index] : []));
  return steady.length > 0 ? chances.with(pick(steady, random), chance) : undefined;
};

/** Scales every chance alike. */
export const dropsBy = (points) => (chances) => {
  const scale = 1 - points / 100 / mean(chances);
  return scale >= 0 ? chances.map((chance) => chance * scale) : undefined;
};

/** Scales every scenario's odds alike, so that most of the drop falls on the flaky ones. */
export const flakyDropBy = (points) => (chances) => {
  const scaled = (by) => chances.map((chance) => (chance * by) / (chance * by + 1 - chance));
  const goal = mean(chances) - points / 100;
  let [low, high] = [1e-9, 1];
  while (high / low > 1.001) {
    const middle = Math.sqrt(low * high);
    if (mean(scaled(middle)) > goal) high = middle;
    else low = middle;
  }
  return goal > 0 ? scaled(high) : undefined;
};
