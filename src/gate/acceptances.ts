// Which entries of `gate.accept` count. An entry counts for the one change that adds it, and lapses once main has it.
import { percent } from '../base/text.js';
import { pairingOf } from '../result/pairing.js';
import type { Acceptance, SuiteResult } from '../result/schema.js';
import type { Finding } from './findings.js';
import { meanRate, rateOf, tallyOf } from './tally.js';

/** A flaky scenario may fail all of its few trials, and then shows no noise. This is less than one broken scenario. */
const UNSEEN_NOISE = 0.7;
const STANDARD_ERRORS = 3;

export interface Acceptances {
  /** The entries that this change adds. One without an `id` covers the whole suite. */
  own: Acceptance[];
  /** Entries that the base commit has and its baseline lacks. What they covered on main is not known yet. */
  pending: Acceptance[];
  /** Entries that the baseline has too. */
  lapsed: Acceptance[];
  /** New entries whose `pass_rate` the suite is clearly below. They cover nothing. */
  exceeded: Acceptance[];
}

/**
 * Entries are counted by what they name, so that rewording a reason or renaming a scenario renews nothing. A live
 * baseline has no settings of its own, so there all of them count.
 */
export function acceptancesOf(suite: SuiteResult): Acceptances {
  const { name, settings, baseline } = suite;
  const sorted: Acceptances = { own: [], pending: [], lapsed: [], exceeded: [] };
  const entries = settings.gate.accept.filter((entry) => (entry.suite ?? name) === name);
  if (baseline.state !== 'used' || entries.length === 0) return sorted;
  const add = (entry: Acceptance) => sorted[isBelow(suite, entry) ? 'exceeded' : 'own'].push(entry);
  if (baseline.origin.kind === 'live') {
    for (const entry of entries) add(entry);
    return sorted;
  }

  const { same, edited } = pairingOf(suite);
  const formerIds = new Map([...same, ...edited].map(([now, before]) => [now.scenario.id, before.scenario.id]));
  const twinsIn = (list: Acceptance[], { id }: Acceptance) =>
    list.filter(
      (other) =>
        [undefined, name, baseline.name].includes(other.suite) &&
        (other.id === id || (id !== undefined && other.id === (formerIds.get(id) ?? id))),
    );
  const recorded = baseline.settings.gate.accept;
  const onBase = baseline.origin.accepted_on_base ?? [];
  const isKnown = (entry: Acceptance) => Number([...recorded, ...onBase].some(({ reason }) => reason === entry.reason));
  // Of several entries that name one thing, the change's own is the one with the new reason.
  const oldestFirst = entries.toSorted((a, b) => isKnown(b) - isKnown(a));
  const seen = new Map<string | undefined, number>();
  for (const entry of oldestFirst) {
    const place = seen.get(entry.id) ?? 0;
    seen.set(entry.id, place + 1);
    const isIn = (list: Acceptance[]) => place < twinsIn(list, entry).length;
    if (isIn(recorded)) sorted.lapsed.push(entry);
    else if (isIn(onBase)) sorted.pending.push(entry);
    else add(entry);
  }
  return sorted;
}

const talliesOf = ({ scenarios }: SuiteResult) =>
  scenarios.map(({ trials }) => tallyOf(trials)).filter(({ trials }) => trials > 0);

/** The `pass_rate` of an entry that accepts the suite as it is in this job. */
export const rateToAccept = (suite: SuiteResult): number =>
  Math.floor((meanRate(talliesOf(suite)) ?? 0) * 1000 + 1e-6) / 1000;

/** The entry's rate was measured too, so the difference has the noise of two jobs. */
function isBelow(suite: SuiteResult, { pass_rate }: Acceptance): boolean {
  if (pass_rate === undefined) return false;
  const tallies = talliesOf(suite);
  const rate = meanRate(tallies) ?? pass_rate;
  const variance = tallies.reduce((sum, tally) => {
    const own = tally.trials > 1 ? rateOf(tally) : rate;
    return sum + (own * (1 - own)) / Math.max(1, tally.trials - 1);
  }, 0);
  return (pass_rate - rate) * tallies.length > UNSEEN_NOISE + STANDARD_ERRORS * Math.sqrt(2 * variance);
}

/** The entries that were exceeded, unless another covers the suite in their place. */
export function exceededAcceptances(suite: SuiteResult): Acceptance[] {
  const { own, exceeded } = acceptancesOf(suite);
  return own.some(({ id }) => id === undefined) ? [] : exceeded;
}

export function notesOnAcceptedRate({ suite }: { suite: SuiteResult }): Finding[] {
  return exceededAcceptances(suite).map(({ pass_rate = 0 }) => ({
    kind: 'accept',
    severity: 'warning',
    message: `\`gate.accept\` accepts a pass rate of ${percent(pass_rate)}, and the suite has ${percent(rateToAccept(suite))}, so that entry covers nothing.`,
    remedy: `Fix what else has broken or, to accept that too, set its \`pass_rate\` to ${rateToAccept(suite)}.`,
  }));
}

export const covers = (entries: Acceptance[], id: string): boolean =>
  entries.some((entry) => entry.id === undefined || entry.id === id);
