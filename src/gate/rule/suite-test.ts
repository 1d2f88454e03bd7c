import { choose } from '../stats/binomial.js';
import { sumTail, type Term } from '../stats/sum-tail.js';
import type { Tally } from '../verdict.js';

/** One scenario's trials so far. */
export interface Row {
  before: Tally;
  now: Tally;
  /** How many of those trials were run only because a planned trial had passed, on either side. */
  extraBefore: number;
  extraNow: number;
}

/**
 * A failure says more in a scenario that seldom fails. The weight comes from both sides' trials together, so it cannot
 * favour either.
 */
export function weightOf(passes: number, trials: number): number {
  return Math.round(Math.min(8, 2 / Math.sqrt(1 - passes / trials)));
}

/**
 * The exact one-sided p-value of the baseline's weighted lead. If nothing changed, each scenario's passes could as well
 * have fallen on any of its trials.
 */
export function suiteP(rows: Row[]): number {
  const terms = new Map<number, Term>();
  let total = 0;
  for (const row of rows) {
    const { before, now } = row;
    const [passes, trials] = [before.passes + now.passes, before.trials + now.trials];
    const fewest = Math.max(0, passes - now.trials);
    if (fewest === Math.min(passes, before.trials)) continue;
    const key = (((passes * 1024 + before.trials) * 1024 + now.trials) * 1024 + row.extraBefore) * 1024 + row.extraNow;
    let term = terms.get(key);
    if (!term) {
      term = { chances: sharesOf(passes, row), step: weightOf(passes, trials), copies: 0 };
      terms.set(key, term);
    }
    term.copies++;
    total += term.step * (before.passes - fewest);
  }
  return sumTail([...terms.values()], total);
}

/**
 * The chance of each count of baseline passes, from the fewest possible. It is hypergeometric, less the orders in which
 * no planned trial passes, since the scenario would then not have been run again.
 */
function sharesOf(passes: number, { before, now, extraBefore, extraNow }: Row): number[] {
  const ways: number[] = [];
  for (let own = Math.max(0, passes - now.trials); own <= Math.min(passes, before.trials); own++) {
    const all = choose(before.trials, own) * choose(now.trials, passes - own);
    ways.push(Math.max(0, all - choose(extraBefore, own) * choose(extraNow, passes - own)));
  }
  const sum = ways.reduce((a, b) => a + b, 0);
  return ways.map((count) => count / sum);
}
