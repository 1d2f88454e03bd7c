import { describeProblem, type Problem } from '../base/error.js';
import { clip, count, printable } from '../base/text.js';
import type { Coverage } from './coverage.js';
import { isError } from './suite.js';
import type { Validation } from './validate.js';

/** Of each severity, in a suite. */
const MOST_SHOWN = 200;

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
  const lines = problems.slice(0, MOST_SHOWN).map((problem) => `${label}: ${describeProblem(problem)}`);
  const hidden = problems.length - lines.length;
  return hidden > 0 ? [...lines, `and ${count(hidden, `more ${label}`)}, which --json lists`] : lines;
}

function coverageTable(coverage: Coverage[], width: number): string[] {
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
