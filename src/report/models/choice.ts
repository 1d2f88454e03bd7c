// Which model to use: of the safe ones that gain something, the cheapest that is not much slower.
import type { Alternative, Model, SuiteStanding } from './lineup.js';

/** Times that differ by less than this factor are about the same. */
export const NOTABLE_RATIO = 1.2;
const MUCH_SLOWER = 2;

export interface Recommendation {
  /** The first model's own name where it should stay. */
  name: string;
  why: string;
}

/** The cost of a conversation with the first model and with this one. Suites count by their number of scenarios. */
export function costsOf({ suites }: Alternative): { before: number; now: number; differs: boolean } | undefined {
  const compared = suites.filter(({ before }) => before);
  const size = compared.reduce((sum, { scenarios }) => sum + scenarios, 0);
  let [before, now] = [0, 0];
  for (const standing of compared) {
    const [was, is] = [standing.before?.cost_per_conversation_usd ?? null, standing.cost_per_conversation_usd];
    if (was === null || is === null) return undefined;
    before += (was * standing.scenarios) / size;
    now += (is * standing.scenarios) / size;
  }
  const differs = Math.abs(now - before) > before * 0.005 && compared.some(({ saving }) => saving !== 0);
  return { before, now, differs };
}

/** The suite in which a model does worst for speed. */
export const slowestSuite = ({ suites }: Alternative): SuiteStanding | undefined =>
  suites.toSorted((a, b) => (b.time_ratio?.p50 ?? 0) - (a.time_ratio?.p50 ?? 0))[0];

function timeRatio(model: Alternative): number {
  const { like_concurrency, time_ratio } = slowestSuite(model) ?? {};
  return like_concurrency && time_ratio ? time_ratio.p50 : 1;
}

export const isMuchSlower = (model: Alternative): boolean => timeRatio(model) >= MUCH_SLOWER;

/** A model whose cost is unknown may well be cheaper. */
function mayGain(model: Alternative): boolean {
  const costs = costsOf(model);
  const isBetter = model.suites.some(({ change_interval }) => change_interval && change_interval[0] > 0);
  return !costs || (costs.differs && costs.now < costs.before) || isBetter || timeRatio(model) <= 1 / NOTABLE_RATIO;
}

function costRatio(model: Alternative): number {
  const costs = costsOf(model);
  if (!costs) return Number.MAX_VALUE;
  return costs.differs ? costs.now / costs.before : 1;
}

const passRate = ({ suites }: Alternative) => suites.reduce((sum, { pass_rate }) => sum + (pass_rate ?? 0), 0);

export function recommend(first: Model, alternatives: Alternative[]): Recommendation {
  const safe = alternatives.filter(({ answer }) => answer === 'safe');
  const gaining = safe.filter(mayGain);
  const quick = gaining.filter((model) => !isMuchSlower(model));
  const [best, next] = (quick.length > 0 ? quick : gaining).toSorted(
    (a, b) => costRatio(a) - costRatio(b) || passRate(b) - passRate(a) || timeRatio(a) - timeRatio(b),
  );
  if (!best) {
    const why =
      safe.length > 0 ? 'No safe model is cheaper, faster or better.' : 'No other model was shown to be safe.';
    return { name: first.name, why };
  }
  const { name } = best;
  if (alternatives.length === 1) return { name, why: 'It was shown to be safe.' };
  if (safe.length === 1) return { name, why: 'It is the only one that was shown to be safe.' };
  const among = `Of the ${safe.length} safe models, it`;
  if (gaining.length === 1) return { name, why: `${among} alone is cheaper, faster or better than today's.` };
  const limit = quick.length > 0 && quick.length < gaining.length ? ' that is not much slower' : '';
  if (!next) return { name, why: `${among} is the only one that gains something without being much slower.` };
  if (costRatio(best) < costRatio(next)) return { name, why: `${among} is the cheapest${limit}.` };
  const merit = passRate(best) > passRate(next) ? 'has the highest pass rate' : 'is at least as good and as fast';
  return { name, why: `${among} ${merit} among those that cost does not tell apart.` };
}
