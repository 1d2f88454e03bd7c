import { changeOf } from './interval.js';
import { metricsOf } from './metrics/metrics.js';
import { pairwiseOf } from './metrics/pairwise.js';
import { sensitivityOf } from './power/sensitivity.js';
import { isCompared, type Standing } from './standing.js';
import type { Comparison, Metrics } from './verdict.js';

/** Both sides over the scenarios that they share. `metrics` are those of the whole suite. */
export function compareSides(standing: Standing, metrics: Metrics): Omit<Comparison, 'answer'> | undefined {
  const { entries, suite } = standing;
  const pairs = entries.filter(isCompared);
  if (suite.baseline.state !== 'used' || pairs.length === 0) return undefined;
  const { runs } = suite.settings;
  const records = pairs.map(({ record }) => record);
  const earlier = pairs.map(({ baseline }) => baseline);
  return {
    before: metricsOf(earlier, Math.min(runs, suite.baseline.settings.runs)),
    now: records.length === metrics.scenarios ? metrics : metricsOf(records, runs),
    ...changeOf(pairs),
    ...sensitivityOf(standing),
    pairwise: pairwiseOf(records.flatMap(({ preference }) => preference ?? [])),
  };
}
