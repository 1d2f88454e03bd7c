import type { Result, SuiteResult, TrendPoint } from '../result/result.js';
import { metricsOf } from './metrics/metrics.js';

/** What later reports remember of a baseline. */
export function trendPoint({ created_at, commit }: Result, suite: SuiteResult): TrendPoint {
  const { pass_rate, noise_floor, latency_ms, cost_usd } = metricsOf(suite.scenarios, suite.settings.runs);
  return {
    created_at,
    commit,
    pass_rate: pass_rate ?? 0,
    noise_floor,
    p95_ms: latency_ms?.p95 ?? null,
    cost_usd: cost_usd.agent,
    dataset_hash: suite.dataset.hash,
    judge_model: suite.judge?.answered_by[0] ?? suite.judge?.model,
  };
}
