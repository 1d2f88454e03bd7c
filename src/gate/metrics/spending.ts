import type { ScenarioResult, Trial } from '../../result/result.js';
import { isPlanned, tidy } from '../tally.js';
import type { Metrics } from '../verdict.js';
import { spreadOf } from './rates.js';

export function spendingOf(records: ScenarioResult[], runs: number): Pick<Metrics, 'tokens' | 'cost_usd'> {
  const total = (amountOf: (trial: Trial) => number | undefined) => totalOf(records, runs, amountOf);
  const tokens = total(({ usage }) => usage && usage.input_tokens + usage.output_tokens);
  const input = (tokens && total(({ usage }) => usage?.input_tokens)?.mean) ?? 0;
  const agent = total(({ cost_usd }) => cost_usd);
  const isJudged = records.some(({ trials }) => trials.some(({ scores }) => scores.some(({ judge }) => judge)));
  return {
    tokens: tokens && { input, output: tidy(tokens.mean - input), noise: tokens.noise },
    cost_usd: {
      agent: agent?.mean ?? null,
      judge: isJudged ? (total(judgingCost)?.mean ?? null) : null,
      noise: agent?.noise ?? null,
    },
  };
}

function judgingCost({ scores }: Trial): number | undefined {
  const asked = scores.flatMap(({ judge }) => (judge?.calls ? [judge.cost_usd] : []));
  return asked.includes(undefined) ? undefined : asked.reduce((sum: number, usd) => sum + (usd ?? 0), 0);
}

/**
 * What one run of the suite takes, and the spread between runs. A trial that broke off counts as its scenario's
 * average, so that errors do not look like savings. Null where a finished trial's amount is unknown.
 */
function totalOf(records: ScenarioResult[], runs: number, amountOf: (trial: Trial) => number | undefined) {
  const offsets = new Array<number>(runs).fill(0);
  const isFinished = (trial: Trial) => isPlanned(trial) && trial.error === undefined;
  let [mean, lastRun] = [0, 0];
  for (const { trials } of records) {
    let [sum, finished] = [0, 0];
    for (const trial of trials) {
      if (!isFinished(trial)) continue;
      const amount = amountOf(trial);
      if (amount === undefined) return null;
      sum += amount;
      finished++;
    }
    if (finished === 0) continue;
    mean += sum / finished;
    for (const trial of trials) {
      if (!isFinished(trial) || trial.run > runs) continue;
      offsets[trial.run - 1] = (offsets[trial.run - 1] ?? 0) + (amountOf(trial) ?? 0) - sum / finished;
      lastRun = Math.max(lastRun, trial.run);
    }
  }
  return lastRun === 0 ? null : { mean: tidy(mean), noise: spreadOf(offsets.slice(0, lastRun)) };
}
