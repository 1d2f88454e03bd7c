import { binomialLaw, normalTail } from '../stats.js';
import { type History, pool } from './counts.js';
import { historyScores } from './history.js';
import { type InterimAnalysis, looksOf, staysInDoubt, type TestConfig } from './rule.js';
import { type Distribution, fitPrior, RATES } from './scenario-test.js';
import { compareWithForecast, forecastOf, termsOf } from './suite-test.js';

/** The approximation runs a little hopeful, so it aims above four in five. */
const POWER = 0.88;
/** Longer series are worked out as more scenarios with fewer trials, which takes less time and gives much the same. */
const MAX_TRIALS = { shorterSide: 12, history: 90 };
/** The power needs the suite's rates as they are, so this prior is hardly smoothed. */
const PRIOR_FIT = { addedScenarios: 0.01, steps: 50 };
/** The search for a loss starts at `smallest`, and ends when its bounds are within the factor `precision`. */
const LOSS_SEARCH = { smallest: 0.0001, precision: 1.01 };

/** What the power depends on. Change `scenarios` or `runs` in a copy to ask about another suite or baseline. */
export interface SuiteProfile {
  scenarios: number;
  rates: Distribution;
  /** Each baseline run's mean trials of a scenario, and its score times the square root of the number of scenarios. */
  runs: { trials: number; deviation: number }[];
}

/** It is undefined where nothing has passed. */
export function profileOf(all: readonly History[]): SuiteProfile | undefined {
  const histories = all.filter((history) => pool(history).trials > 0);
  const totals = histories.map(pool);
  if (pool(totals).passes === 0) return undefined;
  const scenarios = histories.length;
  const runs = historyScores(histories).history.map(({ value }, run) => ({
    trials: pool(histories.map((history) => history[run])).trials / scenarios,
    deviation: value * Math.sqrt(scenarios),
  }));
  const rates = fitPrior(totals, PRIOR_FIT);
  return { scenarios, rates, runs: runs.filter(({ trials }) => trials > 0) };
}

/**
 * The smallest drop in the pass rate, spread evenly over the scenarios, that the suite test catches four times in five.
 * It is null where no drop would be caught that often. It is a normal approximation, which the benchmark checks.
 */
export function detectableDrop(profile: SuiteProfile, config: TestConfig): number | null {
  const depth = config.mode === 'live' ? 0 : profile.runs.reduce((sum, { trials }) => sum + trials, 0);
  const powers = looksOf(config, depth).map((look) => powerOfLook(profile, look, config));
  const loss = smallestLoss((loss) => {
    // The looks share trials, so getting past all is likelier than if they were independent, and no likelier than any.
    const chances = powers.map((power) => power(loss));
    return (chances.reduce((a, b) => a * b) + Math.min(...chances)) / 2 >= POWER;
  });
  return loss === 1 ? null : loss * RATES.reduce((sum, rate, i) => sum + rate * (profile.rates[i] as number), 0);
}

/** The smallest share of its passes that the suite must lose for `holds` to be true, or 1 if none will do. */
function smallestLoss(holds: (loss: number) => boolean): number {
  let [low, high] = [LOSS_SEARCH.smallest, 1];
  while (high / low > LOSS_SEARCH.precision) {
    const middle = Math.sqrt(low * high);
    if (holds(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** The chance that a look finds a drop or calls for the next one, by the share of its passes that the suite loses. */
function powerOfLook(profile: SuiteProfile, look: InterimAnalysis, config: TestConfig): (loss: number) => number {
  const isLive = config.mode === 'live';
  const runs = isLive ? [{ trials: look.runs, deviation: 0 }] : profile.runs;
  const depth = runs.reduce((sum, { trials }) => sum + trials, 0);
  const expect = expectationsOf(profile, depth, look.runs);
  const criticalLoss = smallestLoss((loss) => {
    const { shortfall, unitVariance, oddsEffect, skewness } = expect(loss);
    const history = runs.map(({ trials, deviation }) => ({
      value: deviation / Math.sqrt(profile.scenarios),
      variance: unitVariance / trials,
    }));
    const forecast = forecastOf({ history, unitVariance, oddsEffect });
    const score = { value: forecast.mean - shortfall, variance: unitVariance / look.runs };
    return staysInDoubt(compareWithForecast(forecast, score, skewness), look, isLive ? 0 : depth, config.alpha);
  });
  if (criticalLoss === 1) return () => 0;
  const critical = expect(criticalLoss).shortfall;
  return (loss) => {
    const { shortfall, spread } = expect(loss);
    return normalTail((critical - shortfall) / spread);
  };
}

/** What the suite test would see on average, by the share of its passes that the suite loses. */
function expectationsOf({ scenarios, rates }: SuiteProfile, depth: number, runs: number) {
  const shrink = Math.max(1, Math.min(depth, runs) / MAX_TRIALS.shorterSide);
  const historyTrials = Math.max(1, Math.min(MAX_TRIALS.history, Math.round(depth / shrink)));
  const candidateTrials = Math.round(runs / shrink);
  // One scenario's moments, by its passes in the history and then by its passes in the candidate.
  const moments = Array.from({ length: historyTrials + 1 }, (_, earlier) =>
    Array.from({ length: candidateTrials + 1 }, (_, passes) => {
      const terms = termsOf(earlier + passes, historyTrials + candidateTrials, candidateTrials);
      const { rate, weight, trialVariance, variance, thirdMoment } = terms;
      const lead = weight * (rate * candidateTrials - passes);
      return [lead, lead * lead, weight * rate, trialVariance, trialVariance / weight, variance, thirdMoment];
    }).flat(),
  );
  const momentsByRate = RATES.map((rate) => weightedSum(moments, binomialLaw(historyTrials, rate))).map((flat) =>
    Array.from({ length: candidateTrials + 1 }, (_, passes) => flat.slice(passes * MOMENTS, (passes + 1) * MOMENTS)),
  );
  return (loss: number) => {
    const byRate = momentsByRate.map((own, i) =>
      weightedSum(own, binomialLaw(candidateTrials, (RATES[i] as number) * (1 - loss))),
    );
    const [lead = 0, square = 0, expected = 0, trialVariance = 0, odds = 0, variance = 0, third = 0] = weightedSum(
      byRate,
      rates,
    );
    const scale = (1 / candidateTrials + 1 / historyTrials) / expected;
    return {
      shortfall: lead * scale,
      spread: Math.sqrt((square - lead * lead) / (scenarios * shrink)) * scale,
      unitVariance: trialVariance / expected ** 2 / scenarios,
      oddsEffect: odds / expected,
      skewness: third / variance ** 1.5 / Math.sqrt(scenarios * shrink),
    };
  };
}

/** How many figures `expectationsOf` keeps for each outcome. */
const MOMENTS = 7;

/** Every verdict calls this thousands of times, so it uses plain loops. */
function weightedSum(vectors: number[][], weights: number[]): number[] {
  const sums: number[] = [];
  for (let i = 0; i < (vectors[0] as number[]).length; i++) {
    let sum = 0;
    for (let k = 0; k < vectors.length; k++) sum += (weights[k] as number) * ((vectors[k] as number[])[i] as number);
    sums.push(sum);
  }
  return sums;
}
