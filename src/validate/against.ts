import type { Context } from '../base/context.js';
import { InputError, type Problem } from '../base/error.js';
import type { Dataset } from '../dataset/load.js';
import type { Scenario } from '../dataset/scenario.js';
import { type Coverage, countCoverage } from './coverage.js';
import { checkWhole } from './dataset-checks.js';
import { acceptanceOf, GAPS, problemOf } from './finding.js';
import { type Job, loadJob } from './job.js';
import { checkDefinition, findGaps } from './job-checks.js';
import { checkScenarios } from './scenario-checks.js';

/** Checks a dataset's planned `scenarios` against the job definition at `path`. */
export async function checkAgainst(
  path: string,
  dataset: Dataset,
  scenarios: Scenario[],
  ctx: Context,
): Promise<{ problems: Problem[]; coverage?: Coverage[] }> {
  let job: Job;
  try {
    job = await loadJob(path, ctx);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: error.problems };
  }
  const own = [...checkDefinition(job)];
  // A dataset that could not be read has no gaps to speak of.
  if (scenarios.length === 0) return { problems: own.map((finding) => problemOf(finding, job)) };

  const coverage = countCoverage(job, scenarios);
  const gaps = [...findGaps(job, coverage)];
  for (const row of coverage) {
    const gap = gaps.find(({ check, subject }) => subject === row.id && GAPS.includes(check));
    if (gap) row.state = acceptanceOf(gap, job) === undefined ? 'gap' : 'accepted gap';
  }
  const findings = [...own, ...gaps, ...checkWhole(dataset), ...checkScenarios(job, scenarios)];
  return { problems: findings.map((finding) => problemOf(finding, job)), coverage };
}
