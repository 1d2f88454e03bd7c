import type { Judge } from '../judge/judge.js';
import { pairScenarios } from '../result/pairing.js';
import type { ScenarioResult, SuiteResult } from '../result/result.js';
import { JUDGING_WIDTH } from './one-ruler.js';
import { inPool } from './pool.js';

/** Has the judge weigh each scenario's first whole conversation against the baseline's. */
export async function comparePairwise({ baseline, scenarios }: SuiteResult, judge: Judge): Promise<void> {
  if (baseline.state !== 'used') return;
  const firstWhole = ({ trials }: ScenarioResult) => trials.find(({ error }) => error === undefined)?.transcript;
  await inPool([...pairScenarios(baseline.scenarios, scenarios).same], JUDGING_WIDTH, async ([now, before]) => {
    const [theirs, ours] = [firstWhole(before), firstWhole(now)];
    if (theirs && ours) now.preference = await judge.prefer(now.scenario, theirs, ours);
  });
}
