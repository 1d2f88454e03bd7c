import { InputError } from '../base/error.js';
import type { Config } from '../config/load.js';
import { lookupIn } from '../result/baseline.js';
import type { RunOptions } from '../run/options.js';
import { originRemote } from '../store/git.js';
import type { Flag, Shell } from './command.js';

export const baselineFlag = {
  value: 'REF',
  help: "Compare with a result file, a run's id, a `key=value` tag, or `github:BRANCH`.",
} as const satisfies Flag;

/** A stored result is opened now, so that a bad reference is refused before the run. */
export async function baselineFinder(
  reference: string | undefined,
  { suites }: Config,
  shell: Shell,
): Promise<RunOptions['findBaseline']> {
  if (reference === undefined) return undefined;
  if (suites.every(({ baseline_endpoint }) => baseline_endpoint)) {
    throw new InputError({ message: 'There are two baselines.', remedy: 'Give `--baseline` or `baseline_endpoint`.' });
  }
  if (reference.startsWith('github:')) return fromGitHub(reference.slice('github:'.length), shell);
  const { openResult } = await import('../store/open.js');
  const result = await openResult(reference, shell);
  return async (suite) => lookupIn(result, suite, { reference });
}

async function fromGitHub(branch: string, shell: Shell): Promise<RunOptions['findBaseline']> {
  const { env } = shell;
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  const remote = await originRemote(shell);
  const repository = env.GITHUB_REPOSITORY || remote?.repository;
  const refuse = (lacking: string, remedy: string) =>
    new InputError({ message: `Fetching a baseline from GitHub needs ${lacking}.`, remedy });
  if (!branch) throw refuse('a branch', 'Write `--baseline github:main`.');
  if (!token) throw refuse('a token', 'Set `GITHUB_TOKEN`, for example to the output of `gh auth token`.');
  if (!repository)
    throw refuse('the repository', 'Add an `origin` remote, or set `GITHUB_REPOSITORY` to `owner/name`.');
  // The token is never sent to a host that was only guessed from a remote.
  if (!env.GITHUB_API_URL && remote && remote.host !== 'github.com') {
    throw refuse(`the API of ${remote.host}`, 'Set `GITHUB_API_URL`.');
  }
  shell.secrets.add(token);
  const { branchBaselines } = await import('../github/fetch-baseline.js');
  return branchBaselines({ token, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', repository, branch }, shell);
}
