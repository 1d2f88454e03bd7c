import { flawAsBaseline } from '../gate/baseline-fitness.js';
import { trendPoint } from '../gate/trend.js';
import { pairScenarios } from '../result/pairing.js';
import type { BaselineLookup, BaselineScenario, Result, SuiteResult } from '../result/result.js';

const TREND_LENGTH = 30;

/** Gives a suite its trend and, in a gate run, a copy of its baseline's planned trials. */
export function attachBaseline(suite: SuiteResult, lookup: BaselineLookup | undefined, result: Result): void {
  if (lookup?.state !== 'found') {
    if (!lookup || result.purpose !== 'gate') return;
    const { former_suites, ...baseline } = lookup;
    suite.baseline = baseline;
    return;
  }
  suite.history = [...lookup.suite.history, trendPoint(lookup.result, lookup.suite)].slice(-TREND_LENGTH);
  if (result.purpose !== 'gate') return;
  const why = whyUnfit(lookup.result, lookup.suite, result);
  if (why) {
    suite.baseline = { state: 'unusable', why: `The baseline cannot be used: ${why}.`, remedy: 'Record it again.' };
    return;
  }

  let scenarios: BaselineScenario[] = lookup.suite.scenarios.map(({ scenario, hashes, trials }) => ({
    scenario,
    hashes,
    trials: trials.filter(({ reason }) => reason === 'planned'),
  }));
  if (result.only) {
    const unselected = new Set(pairScenarios(scenarios, suite.scenarios).removed);
    scenarios = scenarios.filter((record) => !unselected.has(record));
  }
  const { name, dataset, settings } = lookup.suite;
  suite.baseline = { state: 'used', origin: lookup.origin, name, dataset, settings, scenarios };
}

/** A baseline run was checked before it was saved. Any other result is checked here. */
function whyUnfit({ purpose, only }: Result, baseline: SuiteResult, result: Result): string | undefined {
  if (only && !result.only?.every((id) => only.includes(id))) return 'it ran only some scenarios, with `--only`';
  return purpose === 'baseline' ? undefined : flawAsBaseline(baseline)?.why;
}

export function noteRemovedSuites(result: Result, lookups: (BaselineLookup | undefined)[]): void {
  const found = lookups.flatMap((lookup) => (lookup?.state === 'found' ? [lookup] : []));
  const kept = new Set([...result.suite_names, ...found.map(({ suite }) => suite.name)]);
  const former = lookups.flatMap((one) =>
    one?.state === 'found' ? one.result.suite_names : (one?.former_suites ?? []),
  );
  const removed = new Set(former.filter((name) => !kept.has(name)));
  if (removed.size > 0 && !result.only) result.removed_suites = [...removed];
}
