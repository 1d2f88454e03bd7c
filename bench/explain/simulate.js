// Simulated scenarios for the product's own search. Each passes at one rate while it works, and at another while broken.
import { dropOf, findCulprits } from '../../src/definition/culprits.js';
import { findGuards, passesSteadily } from '../../src/definition/guards.js';

/** A seeded generator of numbers from 0 to 1 (mulberry32). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

const draw = (random, rate, trials) => ({
  passes: Array.from({ length: trials }, random).filter((value) => value < rate).length,
  trials,
});

const shuffled = (random, length) =>
  Array.from({ length }, (_, index) => [random(), index])
    .sort(([a], [b]) => a - b)
    .map(([, index]) => index);

const CONCURRENCY = 16;

/** It counts how many trials' time the search takes: with a function or a command, and with a server. */
function experimentOn(scenarios, random) {
  const waits = { rounds: 0, serverRounds: 0 };
  const roundsFor = ({ length }) => Math.ceil(length / CONCURRENCY);
  const experiment = async (attempts) => {
    waits.rounds += roundsFor(attempts);
    for (const set of new Set(attempts.map(({ applied }) => applied)))
      waits.serverRounds += roundsFor(attempts.filter(({ applied }) => applied === set));
    return attempts.map(({ subject, applied }) => random() < scenarios[subject].rate(applied));
  };
  return { experiment, waits };
}

/** For each kind of job: when each of its scenarios is broken, and the right answer for it. `a` and `b` are two edits. */
export const CAUSES = {
  'one edit': (a) => [[(applied) => applied.has(a), 'alone', [a]]],
  'one edit, five scenarios': (a) => Array(5).fill(CAUSES['one edit'](a)[0]),
  'two edits, two scenarios': (a, b) => [...CAUSES['one edit'](a), ...CAUSES['one edit'](b)],
  'two edits, only together': (a, b) => [[(applied) => applied.has(a) && applied.has(b), 'together', [a, b]]],
  'two edits, each enough': (a, b) => [[(applied) => applied.has(a) || applied.has(b), 'each', [a, b]]],
  'the code or the provider': () => [[() => true, 'elsewhere', []]],
  'the provider, which recovers': () => [[() => false, undefined, []]],
};

/** One job whose regression was confirmed. Main has `history` trials of each scenario, and the job has made 15. */
export async function explainJob({ cause, edits, good, bad, history = 30 }, random) {
  const [a, b] = shuffled(random, edits);
  const scenarios = CAUSES[cause](a, b).map(([isBroken, kind, culprits]) => {
    let subject;
    // The gate confirms only a clear fall, which makes the job's own counts look worse than the truth.
    do subject = { before: draw(random, good, history), now: draw(random, bad, 15) };
    while (dropOf(subject) < 0.45);
    return { ...subject, kind, culprits, rate: (applied) => (isBroken(applied) ? bad : good) };
  });
  const { experiment, waits } = experimentOn(scenarios, random);
  const { culprits, trials } = await findCulprits(edits, scenarios, experiment);
  const blamesRightly = (found, { kind, culprits }) =>
    found.edits.every((edit) => culprits.includes(edit)) &&
    (found.kind !== 'alone' || found.partial || kind === 'alone');
  const isRight = (found, one) =>
    found.kind === one.kind && found.edits.length === one.culprits.length && blamesRightly(found, one);
  return {
    trials,
    ...waits,
    right: scenarios.every((one) => (one.kind ? culprits.some((found) => isRight(found, one)) : culprits.length === 0)),
    wrong: culprits.some((found) => found.subjects.some((index) => !blamesRightly(found, scenarios[index]))),
  };
}

/**
 * One run of `coverage --prompt`. Of the lines, `guarded` are needed by a scenario. A fifth of the scenarios need no
 * line, and half of those are flaky. `double` of the others need two lines.
 */
export async function coverageJob({ lines, scenarios: count, guarded, good, bad, double = 0 }, random) {
  const needed = shuffled(random, lines).slice(0, guarded);
  const any = () => needed[Math.floor(random() * guarded)];
  const all = shuffled(random, count).map((rank) => {
    const first = rank < guarded ? [needed[rank]] : rank < count * 0.8 ? [any()] : [];
    const needs = first.length > 0 && random() < double ? [...first, any()] : first;
    const usual = rank < count * 0.9 ? good : 0.6;
    const rate = (deleted) => (needs.some((line) => deleted.has(line)) ? bad : usual);
    return { needs, rate, counts: draw(random, usual, 3) };
  });
  const steady = all.filter(({ counts }) => passesSteadily(counts));
  const counts = steady.map(({ counts }) => counts);
  const { experiment, waits } = experimentOn(steady, random);
  const found = await findGuards(lines, counts, experiment);
  const truth = new Set(needed);
  const named = found.guards.map(({ line }) => line);
  return {
    trials: found.trials + 3 * count,
    ...waits,
    guarded: truth.size,
    found: named.filter((line) => truth.has(line)).length,
    unguarded: lines - truth.size,
    claimed: named.filter((line) => !truth.has(line)).length,
  };
}
