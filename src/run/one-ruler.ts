import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { pairScenarios } from '../result/pairing.js';
import type { BaselineScenario, ScenarioResult, SuiteResult } from '../result/result.js';
import type { ScorerSettings } from '../score/scorer.js';
import { inPool } from './pool.js';
import { Ruler } from './ruler.js';
import { faultsOf } from './stop.js';

/** Enough to keep a judge's own limit full. */
export const JUDGING_WIDTH = 256;

/** The baseline's records that another ruler scored, each with the scenario as it is today. */
export function scoredOtherwise({ baseline, scenarios }: SuiteResult): [ScenarioResult, BaselineScenario][] {
  if (baseline.state !== 'used') return [];
  const pairs = [...pairScenarios(baseline.scenarios, scenarios).same];
  return pairs.filter(([now, before]) => now.trials.length > 0 && now.hashes.ruler !== before.hashes.ruler);
}

/** Scores again, on both sides, whatever today's ruler did not score. */
export async function useOneRuler(suite: SuiteResult, ruler: Ruler): Promise<void> {
  await inPool(scoredOtherwise(suite), JUDGING_WIDTH, ([now, before]) => rescoreBaseline(now, before, ruler));
  // Which model stands behind the judge's name shows only once it has answered.
  if (!ruler.judge) return;
  const outdated = ({ trials }: ScenarioResult) => trials.some((trial) => ruler.isOutdated(trial));
  await inPool(suite.scenarios.filter(outdated), JUDGING_WIDTH, (record) => rescore(record, record, ruler));
  if (suite.baseline.state !== 'used') return;
  const pairs = [...pairScenarios(suite.baseline.scenarios, suite.scenarios).same];
  const stale = pairs.filter(([now, before]) => now.trials.length > 0 && outdated(before));
  await inPool(stale, JUDGING_WIDTH, ([now, before]) => rescoreBaseline(now, before, ruler));
}

function rescoreBaseline(now: ScenarioResult, before: BaselineScenario, ruler: Ruler): Promise<void> {
  before.passes_before_rescoring ??= before.trials.filter(({ outcome }) => outcome === 'passed').length;
  return rescore(before, now, ruler);
}

/** Scores a record's transcripts by `today`'s expectations. A verdict that today's judge gave is kept. */
export async function rescore(record: ScenarioResult, today: ScenarioResult, ruler: Ruler): Promise<void> {
  const edited = record.hashes.expectation !== today.hashes.expectation;
  record.trials = await Promise.all(
    record.trials.map((trial) => ruler.score(today.scenario, edited ? { ...trial, scores: [] } : trial, trial.scores)),
  );
  record.hashes = { ...record.hashes, ruler: today.hashes.ruler };
}

/** For work on stored results, where whatever stops the ruler is bad input. */
export async function withRuler(settings: ScorerSettings, ctx: Context, work: (ruler: Ruler) => Promise<void>) {
  const ruler = await Ruler.create(settings, ctx);
  try {
    await work(ruler);
  } catch (error) {
    throw new InputError(faultsOf(error, ctx));
  } finally {
    await ruler.close();
  }
}
