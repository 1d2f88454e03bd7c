import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type Problem } from '../base/error.js';
import type { FindBaseline, Wanted } from '../github/fetch-baseline.js';
import { lookupIn } from '../result/baseline.js';
import type { BaselineLookup } from '../result/result.js';
import type { PreparedSuite } from '../run/prepare.js';
import { git } from '../store/git.js';
import type { Job } from './job.js';

export type { FindBaseline };

/** The agent's first requests go out in this time, before Octokit is loaded. */
const HEAD_START_MS = 100;

/** Looks each suite's baseline up once: in the `baseline` file, else among the artifacts. */
export function baselineFinder(job: Job): FindBaseline {
  const lookups = new Map<PreparedSuite, Promise<BaselineLookup>>();
  let source: Promise<FindBaseline> | undefined;
  return (suite) => {
    source ??= job.inputs.baseline ? fromFile(job.inputs.baseline, job) : fromArtifacts(job);
    const lookup = lookups.get(suite) ?? source.then((find) => find(suite));
    lookups.set(suite, lookup);
    return lookup;
  };
}

async function fromFile(path: string, { shell }: Job): Promise<FindBaseline> {
  const { readResult } = await import('../result/file.js');
  try {
    const result = await readResult(resolve(shell.cwd, path));
    return async (suite) => lookupIn(result, suite);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [{ message, remedy }] = error.problems as [Problem];
    return async () => ({ state: 'unusable', why: `The baseline \`${path}\` cannot be used. ${message}`, remedy });
  }
}

async function fromArtifacts(job: Job): Promise<FindBaseline> {
  const [wanted] = await Promise.all([wantedBy(job), sleep(HEAD_START_MS)]);
  const { artifactBaselines } = await import('../github/fetch-baseline.js');
  return artifactBaselines(await job.connect(), wanted, job.shell);
}

async function wantedBy(job: Job): Promise<Wanted> {
  const { event, shell } = job;
  const { proposal, defaultBranch, workflow } = event;
  const branch = proposal?.baseBranch ?? event.branch ?? defaultBranch ?? '';
  return {
    branches: defaultBranch && defaultBranch !== branch ? [branch, defaultBranch] : [branch],
    commit: proposal ? ((await mergedInto(proposal.head, job)) ?? proposal.base) : event.commit,
    job: job.label,
    link: `${event.url}/actions${workflow ? `/workflows/${workflow.split('/').pop()}` : ''}`,
    proposal: proposal && {
      head: proposal.head,
      run: event.run,
      workflow: { path: workflow, action: shell.env.GITHUB_ACTION_REPOSITORY || 'thrice' },
    },
  };
}

/** The event's base commit can lag behind the one that the checked-out merge was made with. */
async function mergedInto(head: string, { event, shell }: Job): Promise<string | undefined> {
  const commit = await git(['cat-file', 'commit', event.commit], shell);
  const [, base, merged] = /^parent (\w+)\nparent (\w+)$/m.exec(commit ?? '') ?? [];
  return merged === head ? base : undefined;
}
