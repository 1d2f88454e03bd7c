import type { Trial } from '../../result/result.js';
import { binomialAtMost } from '../stats/binomial.js';
import { countOf, failuresOf, isAgentError, isPlanned, rateOf, tallyOf } from '../tally.js';
import type { Tally, TrialRequest } from '../verdict.js';
import { type Confirmation, confirmationFor, failingAt, steadyAt } from './confirmation.js';
import { suiteP } from './suite-test.js';
import { type Pair, SHARES, type Terms } from './terms.js';

/** A scenario that was steady on the baseline and fails now. */
export interface Suspect {
  pair: Pair;
  /** `open` until its re-runs settle it, and for good where they could not be measured. */
  state: 'confirmed' | 'cleared' | 'open';
  wanted: TrialRequest[];
}

/** With fewer trials, a stored baseline cannot show that a scenario was steady. */
export const FEWEST_BASELINE_RUNS = 3;
/** Re-runs that may come back unmeasured, or be lost to a burst of errors, before a suspect is given up. */
const MOST_UNMEASURED = 3;
const MOST_LOST = 100;
/** Fresh trials on each side at which a suspect is weighed against a live baseline. The first can only clear it. */
const LIVE_LOOKS = [4, 10, 24];

const isRerun = ({ reason }: Trial) => reason === 'suspect';

/** The scenario test: every suspect, and where its re-runs have got to. */
export function suspectsAmong(pairs: Pair[], { budget, live }: Terms): Suspect[] {
  const failing = pairs.filter(({ now }) => now.passes <= failingAt(now.trials));
  const suspects = failing.filter(
    ({ before }) => before.passes >= steadyAt(before.trials) && (live || before.trials >= FEWEST_BASELINE_RUNS),
  );
  const limit = (budget * SHARES.scenarios) / (live ? suspects : failing).length;
  return suspects.map((pair) => {
    const { trials } = pair.record;
    // Errors that the planned trials did not show are a bad moment, not the failure that is to be confirmed.
    const erred = countOf(trials, (trial) => isPlanned(trial) && isAgentError(trial)) * 2 > pair.now.trials;
    const fresh = tallyOf(trials, (trial) => isRerun(trial) && (erred || !isAgentError(trial)));
    const lost = countOf(trials, isRerun) - fresh.trials;
    const suspect = live
      ? againstLive(pair, fresh, limit)
      : againstStored(pair, fresh, confirmationFor(pair.before, pair.now.trials, limit));
    const unmeasured = countOf([...trials, ...pair.baseline.trials], (t) => isRerun(t) && t.outcome === 'unmeasured');
    if (lost >= MOST_LOST || unmeasured >= MOST_UNMEASURED + fresh.trials) return { ...suspect, wanted: [] };
    // Waves grow while trials are being lost, so that a long burst takes few of them.
    if (!live && lost > fresh.trials)
      for (const request of suspect.wanted) request.count = Math.max(request.count, Math.min(lost, 12));
    return suspect;
  });
}

function againstStored(pair: Pair, fresh: Tally, rule: Confirmation): Suspect {
  const all = { passes: pair.now.passes + fresh.passes, trials: pair.now.trials + fresh.trials };
  if (all.passes > rule.passes) return { pair, state: 'cleared', wanted: [] };
  const left =
    (all.passes === 0 ? Math.min(rule.straight, rule.trials - rule.passes) : rule.trials - rule.passes) -
    failuresOf(all);
  if (left <= 0) return { pair, state: 'confirmed', wanted: [] };
  // Passes come too fast for it to end up confirmed. Stopping here can only spare false alarms.
  const hopeless = binomialAtMost(fresh.passes - 1, fresh.trials, rule.passes / rule.trials) > 0.95;
  if (hopeless) return { pair, state: 'cleared', wanted: [] };
  const count = Math.min(left, Math.max(2, all.passes === 0 ? fresh.trials * 2 : fresh.trials));
  return { pair, state: 'open', wanted: [{ record: pair.record, side: 'candidate', reason: 'suspect', count }] };
}

/** Fresh trials alone decide, by Fisher's exact test, so what made it a suspect cannot count twice. */
function againstLive(pair: Pair, now: Tally, limit: number): Suspect {
  const before = tallyOf(pair.baseline.trials, isRerun);
  const reached = Math.min(now.trials, before.trials);
  const due = LIVE_LOOKS.find((trials) => trials > reached);
  const index = LIVE_LOOKS.indexOf(reached);
  if (index > 0 && suiteP([{ before, now, extraBefore: 0, extraNow: 0 }]) <= limit / (LIVE_LOOKS.length - 1)) {
    return { pair, state: 'confirmed', wanted: [] };
  }
  if (due === undefined || (index >= 0 && rateOf(before) - rateOf(now) < 0.4))
    return { pair, state: 'cleared', wanted: [] };
  const wanted: TrialRequest[] = [
    { record: pair.record, side: 'candidate', reason: 'suspect', count: due - now.trials },
    { record: pair.baseline, side: 'baseline', reason: 'suspect', count: due - before.trials },
  ];
  return { pair, state: 'open', wanted: wanted.filter(({ count }) => count > 0) };
}
