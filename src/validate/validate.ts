import type { Context } from '../base/context.js';
import { InputError, type Problem } from '../base/error.js';
import { count } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import { quoted } from '../dataset/cells.js';
import { type Dataset, loadDataset } from '../dataset/load.js';
import type { Scenario } from '../dataset/scenario.js';
import { type Coverage, countCoverage } from './coverage.js';
import { checkWhole } from './dataset-checks.js';
import { acceptanceOf, GAPS, problemOf } from './finding.js';
import { type Job, loadJob } from './job.js';
import { checkDefinition, findGaps } from './job-checks.js';
import { checkScenarios } from './scenario-checks.js';
import { checkDataset, inFileOrder } from './suite.js';

export interface Validation {
  name: string;
  file: string;
  scenarios: number;
  must_pass: number;
  drafts: number;
  problems: Problem[];
  /** With a job definition. */
  coverage?: Coverage[];
}

/** Everything that is wrong with a dataset, by itself and against its job definition. Needs no agent. */
export async function validateSuite(settings: SuiteSettings, ctx: Context): Promise<Validation> {
  const dataset = await loadDataset(settings.dataset, settings, ctx);
  let unreadJob: Problem[] = [];
  const job = await loadJob(settings, ctx).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    unreadJob = error.problems;
    return undefined;
  });
  // The dataset may be sound, and its judge be named only where it is run.
  const { scenarios, problems } = await checkDataset(dataset, settings, {
    setup: 'warning',
    sameInput: job ? 'error' : 'warning',
  });
  const drafts = scenarios.filter(({ status }) => status !== 'approved');
  const against =
    job && scenarios.length > 0 ? checkAgainst(job, dataset, scenarios) : { problems: listDrafts(drafts) };
  return {
    name: settings.name,
    file: dataset.source.file,
    scenarios: scenarios.length,
    must_pass: scenarios.filter(({ must_pass }) => must_pass).length,
    drafts: drafts.length,
    ...against,
    problems: inFileOrder([problems, unreadJob, against.problems].flat()),
  };
}

function checkAgainst(job: Job, dataset: Dataset, scenarios: Scenario[]): Pick<Validation, 'problems' | 'coverage'> {
  const coverage = countCoverage(job, scenarios);
  const gaps = [...findGaps(job, coverage)];
  for (const row of coverage) {
    const gap = gaps.find(({ check, subject }) => subject === row.id && GAPS.includes(check));
    if (gap) row.state = acceptanceOf(gap, job) === undefined ? 'gap' : 'accepted gap';
  }
  const findings = [...checkDefinition(job), ...gaps, ...checkWhole(dataset), ...checkScenarios(job, scenarios)];
  return { problems: findings.map((finding) => problemOf(finding, job)), coverage };
}

function listDrafts(drafts: Scenario[]): Problem[] {
  const [first] = drafts;
  if (!first) return [];
  const ids = drafts.slice(0, 10).map(({ id }) => quoted(id));
  const message = `${count(drafts.length, 'draft')} will not gate: ${ids.join(', ')}${drafts.length > ids.length ? ' and more' : ''}.`;
  return [
    {
      file: first.file,
      line: first.line,
      severity: 'warning',
      message,
      remedy: 'Review them with `thrice data approve`.',
    },
  ];
}
