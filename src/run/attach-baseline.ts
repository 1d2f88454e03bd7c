import { trendPoint } from '../gate/trend.js';
import { pairScenarios } from '../result/pairing.js';
import type { BaselineLookup, BaselineScenario, Result, SuiteResult } from '../result/result.js';

const TREND_LENGTH = 30;

/** Gives a suite its trend and, in a gate run, a copy of its baseline's planned trials. */
export function attachBaseline(suite: SuiteResult, lookup: BaselineLookup | undefined, result: Result): void {
  if (lookup?.state !== 'found') {
    if (lookup && result.purpose === 'gate') suite.baseline = lookup;
    return;
  }
  suite.history = [...lookup.suite.history, trendPoint(lookup.result, lookup.suite)].slice(-TREND_LENGTH);
  if (result.purpose !== 'gate') return;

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

export function noteRemovedSuites(result: Result, lookups: (BaselineLookup | undefined)[]): void {
  const found = lookups.flatMap((lookup) => (lookup?.state === 'found' ? [lookup] : []));
  const kept = new Set([...result.suite_names, ...found.map(({ suite }) => suite.name)]);
  const removed = new Set(found.flatMap((lookup) => lookup.result.suite_names).filter((name) => !kept.has(name)));
  if (removed.size > 0 && !result.only) result.removed_suites = [...removed];
}
