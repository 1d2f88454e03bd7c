import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { refuse } from '../base/error.js';
import type { Config } from '../config/load.js';
import { decide } from '../gate/decide.js';
import type { Base } from '../github/baseline-search.js';
import type { GitHub } from '../github/client.js';
import { withBaseCommit } from '../job/base-commit.js';
import type { Baselines, Job, JobOutcome } from '../job/job.js';
import { invocationOf } from '../report/command.js';
import { lookupIn } from '../result/baseline.js';
import { publicNamesOf } from '../result/file.js';
import type { Result } from '../result/schema.js';
import type { PreparedSuite } from '../run/plan.js';
import { type Invoked, recordInvocation } from '../shell/invocation.js';
import type { Shell } from '../shell/shell.js';
import { openResult, resultPath } from '../store/runs.js';
import { noteOutputs, originRemote } from '../store/working-tree.js';
import type { Flag } from './command.js';
import {
  isSameFile,
  type OutputFlags,
  outputPaths,
  refuseOverwriting,
  refuseSuperseded,
  requireWritable,
  store,
} from './output.js';

const GITHUB = 'github:';

export const baselineFlag = {
  value: 'REF',
  help: "Compare with a result file, a run's id, a `key=value` tag, or `github:BRANCH[@COMMIT]`.",
} as const satisfies Flag;

export const saveBaselineFlag = {
  value: 'FILE',
  help: "Record the baseline, as a push to main does: test the run against the file's history, and add it to that.",
} as const satisfies Flag;

interface RecordFlags extends OutputFlags {
  'save-baseline'?: string;
  baseline?: string;
  only?: string[];
  shard?: string;
}

/** Refuses what cannot go with `--save-baseline`, before the run is paid for. */
export async function checkSaveBaseline(flags: RecordFlags, shell: Shell): Promise<void> {
  const file = flags['save-baseline'];
  if (file === undefined) return;
  const conflicts = {
    only: 'A baseline has to hold every scenario, so leave `--only` out.',
    shard: 'Give `--save-baseline` to `thrice merge`.',
    baseline: 'The run is compared with the baseline that it continues, so leave `--baseline` out.',
  };
  for (const [flag, remedy] of Object.entries(conflicts)) {
    if (flags[flag as keyof typeof conflicts] === undefined) continue;
    refuse(`\`--save-baseline\` cannot be used with \`--${flag}\`.`, remedy);
  }
  if (!file || file.startsWith(GITHUB)) refuse('`--save-baseline` takes a file.', 'Write `--save-baseline main.json`.');
  const outputs = outputPaths(flags, shell);
  await refuseOverwriting(outputs, [file], shell);
  if (outputs.includes(resolve(shell.cwd, file)))
    refuse(`Another output would replace the baseline in ${file}.`, 'Give each its own file.');
  await requireWritable(file, shell);
}

async function keepInStore(result: Result, shell: Shell): Promise<void> {
  if (!existsSync(resultPath(result.id, shell))) await store(decide(result), shell);
}

/** Where the flags say that baselines are kept. */
export interface BaselinePlace extends Pick<Job, 'openBaselines'>, Pick<Invoked, 'baseline'> {
  /** Ends a job that may have saved its baseline. */
  conclude(outcome: JobOutcome): Promise<void>;
}

/** A stored result is opened now, so that a bad reference is refused before the run. */
export async function baselinePlaceOf(
  flags: RecordFlags,
  config: Config,
  suites: PreparedSuite[],
  checkout: Pick<Result, 'commit' | 'committed_at'>,
  shell: Shell,
): Promise<BaselinePlace> {
  const path = flags['save-baseline'];
  if (path === undefined) {
    const { findBaseline, baseline } = await baselineFinder(flags, config, shell);
    return { baseline, openBaselines: async () => ({ purpose: 'gate', findBaseline }), conclude: async () => {} };
  }
  let previous: Result | undefined;
  return {
    async openBaselines() {
      const opened = await (await import('../job/baseline-file.js')).baselinesInFile({ path }, checkout, suites, shell);
      previous = opened.previous;
      return opened;
    },
    async conclude({ verdict, unsaved }) {
      for (const message of unsaved) shell.log(`error: The baseline was not saved. ${message}`);
      // The report's command names the baseline that the file has just lost.
      if (previous && verdict.verdict !== 'pass') await keepInStore(previous, shell);
      noteOutputs([resolve(shell.cwd, path)], shell);
    },
  };
}

async function baselineFinder(
  { baseline: reference, out }: RecordFlags,
  { suites, file }: Config,
  shell: Shell,
): Promise<Pick<Baselines, 'findBaseline'> & Pick<Invoked, 'baseline'>> {
  if (reference === undefined) return {};
  if (suites.every(({ baseline_endpoint }) => baseline_endpoint))
    refuse('There are two baselines.', 'Give `--baseline` or `baseline_endpoint`.');
  if (reference.startsWith(GITHUB)) {
    const { github, base } = await connectTo(reference, shell);
    const { artifactBaselines } = await import('../github/fetch-baseline.js');
    // The reference is recorded, so that `--failed` keeps it after a round that was interrupted.
    return { findBaseline: artifactBaselines(github, base, shell), baseline: { id: reference } };
  }
  const { result, baseline } = await openBaseline(reference, out, shell);
  const files = { config: file, baseline: reference };
  return {
    findBaseline: (suite) => withBaseCommit(lookupIn(result, suite, { reference }), suite, files, shell),
    baseline,
  };
}

/** Opens two stored results, and gives the candidate with the other as its baseline. */
export async function compareStored(
  references: { baseline: string; candidate: string; out?: string },
  config: Config,
  shell: Shell,
): Promise<Result> {
  const { compareResults } = await import('../run/stored.js');
  await refuseSuperseded(references.candidate, shell);
  const candidate = await openResult(references.candidate, shell);
  const { result, baseline } = await openBaseline(references.baseline, references.out, shell);
  const invocation = recordInvocation({ overrides: {}, baseline, earlier: invocationOf(candidate) }, shell);
  return { ...(await compareResults(result, candidate, config, shell, references.baseline)), invocation };
}

/** Opens a result, and gives a name for it that still holds after this command. A tag or `latest` would move on. */
async function openBaseline(reference: string, out: string | undefined, shell: Shell) {
  const result = await openResult(reference, shell);
  const isFile = existsSync(resolve(shell.cwd, reference));
  if (isFile && !(await isSameFile(reference, out, shell))) return { result, baseline: { file: reference } };
  // `--out` is about to replace the file, so the history has to hold it.
  if (isFile) await keepInStore(result, shell);
  return { result, baseline: { id: result.id } };
}

/** Opens a stored result, or the baselines of `github:BRANCH[@COMMIT]`. */
export async function openReference(reference: string, shell: Shell): Promise<Result> {
  if (!reference.startsWith(GITHUB)) return openResult(reference, shell);
  const { github, base } = await connectTo(reference, shell);
  const result = await (await import('../github/fetch-baseline.js')).baselinesOfBranch(github, base);
  shell.secrets.keep(publicNamesOf(result));
  return result;
}

async function connectTo(reference: string, shell: Shell): Promise<{ github: GitHub; base: Base }> {
  const [, branch = '', commit] = /^(.*?)(?:@([\da-f]{7,40}))?$/s.exec(reference.slice(GITHUB.length)) ?? [];
  const { env } = shell;
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  const remote = await originRemote(shell);
  const repository = env.GITHUB_REPOSITORY || remote?.repository;
  const needs = 'Fetching a baseline from GitHub needs';
  if (!branch) refuse(`${needs} a branch.`, 'Write `github:main`.');
  if (!token) refuse(`${needs} a token.`, 'Set `GITHUB_TOKEN`, for example to the output of `gh auth token`.');
  if (!repository)
    refuse(`${needs} the repository.`, 'Add an `origin` remote, or set `GITHUB_REPOSITORY` to `owner/name`.');
  // The token is never sent to a host that was only guessed from a remote.
  if (!env.GITHUB_API_URL && remote && remote.host !== 'github.com')
    refuse(`${needs} the API of ${remote.host}.`, 'Set `GITHUB_API_URL`.');
  shell.secrets.add(token);
  const { connect } = await import('../github/client.js');
  const github = await connect({ token, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', repository }, shell);
  return { github, base: { branches: [branch], commit: commit ?? branch } };
}
