// What a report is composed from besides the verdict: where it will be read, and how much room it has.
import { clip } from '../../base/text.js';
import type { SuiteVerdict, Verdict } from '../../gate/verdict.js';
import { type CommandOptions, withCommands } from '../command.js';
import { code, type Line } from '../document.js';

/** What the command line or the Action knows and a result file does not. */
export interface ReportContext {
  /** Where the dataset's files are shown, such as `https://github.com/OWNER/REPO/blob/COMMIT`. */
  blobUrl?: string;
  /** The address of the HTML report. */
  reportUrl?: string;
  /** How commands are printed, or false where none could work. */
  reproduce?: CommandOptions | false;
  /** Calls the candidate "This PR". */
  pullRequest?: boolean;
  /** The job made this result itself, so a comment may link to the trace viewer that the result names. */
  trusted?: boolean;
}

/** How much to show. A report that is too long is composed again with less. */
export interface DetailLevel {
  suites: number;
  /** The most rows in each table or list. */
  rows: number;
  /** The most conversations that are quoted for each suite. */
  excerpts: number;
  /** The most characters of each quoted text. */
  text: number;
  /** Whether to show metrics and the scenarios that do not block. */
  background: boolean;
}

export type View = ReportContext & DetailLevel;

/** Gives the verdict's findings their commands, unless no command could work where the report is read. */
export function addCommands(verdict: Verdict, { reproduce }: ReportContext) {
  return reproduce === false ? { verdict, build: undefined } : withCommands(verdict, reproduce);
}

/** The titles of the baseline's column and the candidate's. */
export function sides({ suite: { baseline } }: SuiteVerdict, view: ReportContext): [baseline: Line, candidate: Line] {
  const branch = baseline.state === 'used' && baseline.origin.kind === 'artifact' && baseline.origin.branch;
  return [branch ? code(clip(branch, 30)) : 'Baseline', view.pullRequest ? 'This PR' : 'This run'];
}

export function fileLink({ blobUrl }: ReportContext, file: string, line?: number): string | undefined {
  if (!blobUrl) return undefined;
  const path = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
  // GitHub draws CSV and markdown files as tables and pages, without line anchors, unless asked for plain text.
  return `${blobUrl}/${path}${line ? `?plain=1#L${line}` : ''}`;
}
