import type { Context } from '../base/context.js';
import { describeProblem, isError, type Problem } from '../base/error.js';
import { clip, count, printable } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import { quoted } from '../dataset/cells.js';
import { loadDataset } from '../dataset/load.js';
import { type Scenario, warningAt } from '../dataset/scenario.js';
import type { JobCoverage } from './job.js';
import { checkAgainstJob } from './job-checks.js';
import { checkDataset, inFileOrder, jobPath } from './suite.js';

/** The most errors, and the most warnings, that are shown for one suite. */
const MAX_SHOWN = 200;

export interface Validation {
  name: string;
  file: string;
  scenarios: number;
  must_pass: number;
  drafts: number;
  problems: Problem[];
  /** This is present only if there is a job definition. */
  coverage?: JobCoverage[];
}

/** Everything that is wrong with a dataset, by itself and against its job definition. Needs no agent. */
export async function validateSuite(settings: SuiteSettings, ctx: Context): Promise<Validation> {
  const dataset = await loadDataset(settings.dataset, settings, ctx);
  const job = jobPath(settings);
  // A missing judge is only a warning, because the workflow that runs the dataset may name it.
  const { scenarios, problems } = await checkDataset(dataset, settings, {
    setup: 'warning',
    sameInput: job ? 'error' : 'warning',
  });
  const drafts = scenarios.filter(({ status }) => status !== 'approved');
  const jobCheck = job ? await checkAgainstJob(job, dataset, scenarios, ctx) : { problems: listDrafts(drafts) };
  return {
    name: settings.name,
    file: dataset.source.file,
    scenarios: scenarios.length,
    must_pass: scenarios.filter(({ must_pass }) => must_pass).length,
    drafts: drafts.length,
    ...jobCheck,
    problems: inFileOrder([problems, jobCheck.problems].flat()),
  };
}

function listDrafts(drafts: Scenario[]): Problem[] {
  const [first] = drafts;
  if (!first) return [];
  const ids = drafts.slice(0, 10).map(({ id }) => quoted(id));
  const message = `${count(drafts.length, 'draft')} will not gate: ${ids.join(', ')}${drafts.length > ids.length ? ' and more' : ''}.`;
  return [warningAt(first, message, 'Review them with `thrice review`.')];
}

/** A suite's problems, coverage and summary, for a terminal. */
export function renderValidation(
  { name, scenarios, must_pass, drafts, problems, coverage }: Validation,
  width: number,
): string {
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const some = (n: number, noun: string, plural?: string) => (n > 0 ? [count(n, noun, plural)] : []);
  const kinds = [...some(must_pass, 'must-pass', 'must-pass'), ...some(drafts, 'draft')].join(', ');
  const found = [...some(errors.length, 'error'), ...some(warnings.length, 'warning')].join(', ') || 'no problems';
  return [
    ...listed('error', errors),
    ...listed('warning', warnings),
    ...(coverage ? ['', ...coverageTable(coverage, width), ''] : []),
    `${errors.length > 0 ? '✗' : '✓'} ${name}: ${count(scenarios, 'scenario')}${kinds && ` (${kinds})`}, ${found}`,
  ]
    .map(printable)
    .join('\n');
}

function listed(label: string, problems: Problem[]): string[] {
  const lines = problems.slice(0, MAX_SHOWN).map((problem) => `${label}: ${describeProblem(problem)}`);
  const hidden = problems.length - lines.length;
  return hidden > 0 ? [...lines, `and ${count(hidden, `more ${label}`)}, which --json lists`] : lines;
}

function coverageTable(coverage: JobCoverage[], width: number): string[] {
  const idWidth = coverage.reduce((most, { id }) => Math.max(most, id.length), 4);
  const row = (id: string, counts: (string | number)[], state: string, text: string) => {
    const start = `${id.padEnd(idWidth)}${counts.map((n) => String(n || '-').padStart(9)).join('')}  ${state.padEnd(14)}`;
    return (start + clip(text, Math.max(20, width - start.length))).trimEnd();
  };
  return [
    row('Line', ['Routine', 'Hard', 'Boundary', 'Drafts'], 'State', ''),
    ...coverage.map(({ id, routine, hard, boundary, drafts, state, text }) =>
      row(id, [routine, hard, boundary, drafts], state, text),
    ),
  ];
}
