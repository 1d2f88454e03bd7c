import type { Problem } from '../base/error.js';
import { clip } from '../base/text.js';
import type { Job } from './job.js';

/** A failed check of a dataset against its job definition. */
export interface Finding extends Problem {
  check: string;
  /** The id of the job's line, or of the scenario, that failed it. */
  subject?: string;
}

/** For these, naming the line is enough: a gap is what a note about a line is for. */
export const GAPS = ['Coverage', 'Boundaries', 'Hard cases'];

/** The owner's note that accepts a finding. It names the subject and, but for a gap, the check. */
export function acceptanceOf({ check, subject }: Finding, { owner, notes }: Job): string | undefined {
  const needed = subject === undefined ? [check] : GAPS.includes(check) ? [subject] : [check, subject];
  const words = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}-]+/gu, ' ')} `;
  const accepts = (note: string) =>
    needed.every((name) => words(note).includes(words(name))) && !/\bnot (yet )?accepted\b/i.test(note);
  return owner ? notes.find(accepts) : undefined;
}

export function problemOf(finding: Finding, job: Job): Problem {
  const { check, subject, ...problem } = finding;
  const note = acceptanceOf(finding, job);
  const message = `${check}: ${problem.message}`;
  if (note === undefined) return { ...problem, message };
  return { ...problem, message, severity: 'warning', remedy: `Accepted by ${job.owner}: ${clip(note, 200)}` };
}
