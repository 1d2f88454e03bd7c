import { createReadStream } from 'node:fs';
import { access, constants, mkdir, realpath, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { InputError, messageOf } from '../base/error.js';
import { chunksOf, repositoryPath, writeAtomically } from '../base/files.js';
import type { Config } from '../config/load.js';
import { flawAsBaseline } from '../gate/baseline-fitness.js';
import type { Outcome, Verdict } from '../gate/verdict.js';
import type { ReportContext } from '../report/compose/view.js';
import { readResult, writeResult } from '../result/file.js';
import { FORMAT } from '../result/format.js';
import type { Result } from '../result/schema.js';
import { EXIT_CODES, type ExitCode, type Shell } from '../shell/shell.js';
import { resultPath, saveRun } from '../store/runs.js';
import { noteOutputs } from '../store/working-tree.js';
import type { Flags, FlagValues } from './command.js';

/** Where a result goes that must not replace `file`. The name does not match `*.json`, so a glob of shards skips it. */
const rejectedPath = (file: string): string => `${file}.rejected`;

/** How much a result is good for. */
const [STOPPED, UNFIT, PART, WHOLE] = [0, 1, 2, 3];

/** Writes `--out`. A file that is worth more than the result is kept: the result then goes beside it, and this throws. */
async function writeResultFile(file: string, { results: [result], storedAt }: Conclusion, shell: Shell) {
  if (!result) return;
  const path = resolve(shell.cwd, file);
  const why = await whyKeep(path, result);
  const target = why ? rejectedPath(path) : path;
  await (storedAt ? writeAtomically(target, chunksOf(storedAt)) : writeResult(target, result));
  if (!why) return;
  throw new InputError({
    file,
    message: `This file was kept, because ${why}. The new result is in \`${rejectedPath(file)}\`.`,
    remedy: 'To replace the file all the same, rename the new one.',
  });
}

/** Refuses a file that a later run was meant to replace: a verdict on it would be one on an earlier agent. */
export async function refuseSuperseded(file: string, shell: Shell): Promise<void> {
  const modified = async (path: string) => (await stat(resolve(shell.cwd, path)).catch(() => undefined))?.mtimeMs;
  const [kept = Infinity, rejected = 0] = await Promise.all([modified(file), modified(rejectedPath(file))]);
  if (rejected <= kept) return;
  throw new InputError({
    file,
    message: `This result is out of date: the last run that was to be written here is in \`${rejectedPath(file)}\`.`,
    remedy: 'Run it again, give that file, or delete that file to use this one.',
  });
}

async function whyKeep(path: string, result: Result): Promise<string | undefined> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing?.isFile() || existing.size === 0) return undefined;
  const { rank, why } = worthOf(result);
  if (rank === WHOLE) return undefined;
  // A file that cannot be read here may be a good result of a later release.
  const old = await readResult(path).catch(() => undefined);
  if (!old) return rank < PART ? why : undefined;
  if (rank > STOPPED && areCandidates(old, result)) return undefined;
  return rank < worthOf(old).rank ? why : undefined;
}

function worthOf({ faults, suites, partial, only, shard }: Result): { rank: number; why?: string } {
  if (partial || faults.length > 0 || suites.some((suite) => suite.faults.length > 0)) {
    return { rank: STOPPED, why: 'the new run stopped before it had measured everything' };
  }
  const trials = suites.flatMap(({ scenarios }) => scenarios.flatMap((record) => record.trials));
  if (trials.length > 0 && !trials.some(({ outcome }) => outcome === 'passed' || outcome === 'failed')) {
    return { rank: STOPPED, why: 'no trial of the new run could be scored' };
  }
  if (shard) return { rank: PART, why: 'the new result is only one shard' };
  if (only) return { rank: PART, why: 'the new run covers only some scenarios' };
  const [flaw] = suites.flatMap((suite) => flawAsBaseline(suite) ?? []);
  return flaw ? { rank: UNFIT, why: `the new result cannot serve as a baseline: ${flaw.why}` } : { rank: WHOLE };
}

/** Whether both were compared with a baseline that is kept elsewhere. Such a file holds the latest attempt, good or bad. */
function areCandidates(old: Result, next: Result): boolean {
  return [old, next].every(({ suites }) =>
    suites.some(({ baseline }) => baseline.state === 'used' && baseline.origin.result_id !== old.id),
  );
}

type OutputPaths = Omit<OutputFlags, 'json'>;

const reportPaths = ({ html, junit, markdown, csv }: OutputPaths) => [html, junit, markdown, csv];

interface Inputs {
  config?: Config;
  /** References, of which some are files. `--out` may replace one, as when a run becomes the next baseline. */
  results: (string | undefined)[];
}

/** Before the run is paid for: refuses an output that would replace an input, and an `--out` that cannot be written. */
export async function checkOutput(flags: OutputPaths, { config, results }: Inputs, shell: Shell) {
  const own = [config?.file, ...(config?.suites ?? []).map(({ dataset }) => dataset)];
  await refuseOverwriting(reportPaths(flags), [...own, ...results], shell);
  await refuseOverwriting([flags.out], own, shell);
  await refuseReplacingResults(flags, shell);
  if (flags.out) await requireWritable(flags.out, shell);
}

export async function requireWritable(file: string, shell: Shell): Promise<void> {
  const path = resolve(shell.cwd, file);
  try {
    await mkdir(dirname(path), { recursive: true });
    await access(path, constants.W_OK).catch(() => access(dirname(path), constants.W_OK));
  } catch (error) {
    throw new InputError({ file, message: `Cannot write here (${messageOf(error)}).`, remedy: 'Check the path.' });
  }
}

export async function refuseOverwriting(outputs: (string | undefined)[], inputs: (string | undefined)[], shell: Shell) {
  for (const file of outputs) {
    if (!(await Promise.all(inputs.map((input) => isSameFile(file, input, shell)))).includes(true)) continue;
    throw new InputError({ file, message: 'The output would replace this input.', remedy: 'Give it another name.' });
  }
}

/** Whether two paths lead to one file that exists. */
export async function isSameFile(a: string | undefined, b: string | undefined, shell: Shell): Promise<boolean> {
  const real = (path?: string) => path && realpath(resolve(shell.cwd, path)).catch(() => undefined);
  const target = await real(a);
  return !!target && target === (await real(b));
}

/** Every file that these flags may write. */
export function outputPaths(flags: OutputPaths, shell: Shell): string[] {
  const paths = [flags.out, flags.out && rejectedPath(flags.out), ...reportPaths(flags)];
  return paths.flatMap((path) => (path ? resolve(shell.cwd, path) : []));
}

/** Which of Thrice's own formats a file names at its start. A pipe names none, since looking would use up its data. */
export async function formatOf(file: string, { cwd }: Shell): Promise<string | undefined> {
  const path = resolve(cwd, file);
  if (!(await stat(path).catch(() => undefined))?.isFile()) return undefined;
  const start = await text(createReadStream(path, { end: 200 })).catch(() => '');
  return /"format":\s*"(thrice-\w+)"/.exec(start)?.[1];
}

/** Refuses a report that would replace a result, whether it is there already or is this command's own. */
export async function refuseReplacingResults(flags: OutputPaths, shell: Shell): Promise<void> {
  const out = flags.out && resolve(shell.cwd, flags.out);
  for (const file of reportPaths(flags)) {
    if (!file || (resolve(shell.cwd, file) !== out && (await formatOf(file, shell)) !== FORMAT)) continue;
    throw new InputError({ file, message: 'The report would replace a result file.', remedy: 'Give it another name.' });
  }
}

export const reportFlags = {
  html: { value: 'FILE', help: 'Write the report as one HTML file.' },
  junit: { value: 'FILE', help: 'Write JUnit XML, with a test case for each scenario.' },
  markdown: { value: 'FILE', help: 'Write the pull request comment.' },
  csv: { value: 'FILE', help: 'Write a table with a row for each trial.' },
} as const satisfies Flags;

type Format = keyof typeof reportFlags;
/** Each format's content. A renderer is loaded only when its format is asked for. */
type Reports = Partial<Record<Format, () => Promise<string | Iterable<string>>>>;

export function reportsOf(verdict: Verdict, context: ReportContext): Reports {
  return {
    html: async () => (await import('../report/html/page.js')).renderHtml(verdict, context),
    junit: async () => (await import('../report/junit.js')).renderJunit(verdict, context),
    markdown: async () => (await import('../report/markdown.js')).renderMarkdown(verdict, context),
    csv: async () => (await import('../report/csv.js')).renderCsv(verdict),
  };
}

/** Writes every report that can be written, and then throws for those that could not. */
export async function writeReports(reports: Reports, flags: FlagValues<typeof reportFlags>, shell: Shell) {
  const problems = [];
  for (const [format, render] of Object.entries(reports)) {
    const path = flags[format as Format];
    if (path === undefined) continue;
    try {
      await writeAtomically(resolve(shell.cwd, path), await render());
      shell.log(`Wrote ${path}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
}

/** The flags of every command that ends in a verdict. */
export const outputFlags = {
  out: { value: 'FILE', help: 'Write the result file here, unless it would replace a better one.' },
  json: { help: 'Print the verdict as JSON, and nothing else, on standard output.' },
  ...reportFlags,
} as const satisfies Flags;

export type OutputFlags = FlagValues<typeof outputFlags>;

/** Saves the run under `.thrice/`, and gives the path of its result if that worked. The run goes on either way. */
export async function store(verdict: Verdict, shell: Shell): Promise<string | undefined> {
  try {
    await saveRun(verdict, shell);
    shell.log(`Saved as run ${verdict.result.id}`);
    return resultPath(verdict.result.id, shell);
  } catch (error) {
    shell.log(`warning: This run is not in the history. ${messageOf(error)}`);
    return undefined;
  }
}

/** What a command ends in, in each of the forms that can be asked for. */
export interface Conclusion {
  outcome: Outcome;
  /** The results that it rests on. `--out` writes the first. */
  results: Result[];
  /** A file that already holds the first result. Copying it is quicker than serialising the result again. */
  storedAt?: string;
  json(): Promise<object>;
  text(): Promise<string>;
  reports: Reports;
}

export const contextOf = (shell: Shell) => ({ reproduce: { from: repositoryPath(shell.cwd, shell.root) } });

export function conclusionOf(verdict: Verdict, shell: Shell): Conclusion {
  const { reproduce } = contextOf(shell);
  return {
    outcome: verdict.verdict,
    results: [verdict.result],
    json: async () => (await import('../report/summary.js')).summarise(verdict, reproduce),
    text: async () => (await import('../report/terminal.js')).renderTerminal(verdict, { ...shell, reproduce }),
    reports: reportsOf(verdict, { reproduce }),
  };
}

export const conclude = (verdict: Verdict, flags: OutputFlags, shell: Shell, storedAt?: string): Promise<ExitCode> =>
  present({ ...conclusionOf(verdict, shell), storedAt }, flags, shell);

/** Prints a conclusion and writes the files that were asked for. A file that is missing turns a 0 into a 2. */
export async function present(conclusion: Conclusion, flags: OutputFlags, shell: Shell): Promise<ExitCode> {
  const { outcome, results, reports } = conclusion;
  // `report` and `compare` learn of their datasets only from the result.
  const datasets = results.flatMap(({ suites }) => suites.map(({ dataset }) => resolve(shell.root, dataset.path)));
  await refuseOverwriting([flags.out, ...reportPaths(flags)], datasets, shell);
  if (flags.json) shell.printJson(await conclusion.json());
  else shell.print(await conclusion.text());

  const writes = await Promise.allSettled([
    flags.out && writeResultFile(flags.out, conclusion, shell),
    writeReports(reports, flags, shell),
  ]);
  noteOutputs(outputPaths(flags, shell), shell);
  const failures = writes.filter((write) => write.status === 'rejected');
  for (const { reason } of failures) shell.log(`error: ${messageOf(reason)}`);
  return EXIT_CODES[outcome] || (failures.length > 0 ? 2 : 0);
}
