// What a job reads from artifacts: the base branch's baselines, its own run's shards, and earlier pushes' results.
import { InputError } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { downloadResult, latestArtifacts, resultsOf } from '../github/artifacts.js';
import { awaitedBaselines } from '../github/awaited-baselines.js';
import { explain, type GitHub } from '../github/client.js';
import type { BaselineQuery } from '../github/fetch-baseline.js';
import { shardPattern, workflowPath } from '../github/identity.js';
import { hasSameSource } from '../job/reuse.js';
import type { RunFacts } from '../result/create.js';
import type { Result } from '../result/schema.js';
import type { PreparedSuite } from '../run/plan.js';
import { git } from '../store/working-tree.js';
import type { JobSetup } from './baseline.js';
import { type ActionJob, trustingCheckout } from './job.js';
import { attempt, clientFor, repositoryUrl, runId } from './workflow-run.js';

/** How many of a pull request's earlier runs are looked at, and how many of their results are opened. */
const MAX_PUSHES = 5;
const MAX_DOWNLOADS = 10;

export async function storedBaselines(job: ActionJob, { config, tags, slot, records }: JobSetup) {
  const { event, inputs, shell } = job;
  const { proposal, defaultBranch, workflow } = event;
  const github = await clientFor(job);
  const branch = proposal?.baseBranch ?? event.branch ?? defaultBranch ?? '';
  const query: BaselineQuery = {
    branches: defaultBranch && defaultBranch !== branch ? [branch, defaultBranch] : [branch],
    commit: await baseCommitOf(job, github),
    workflow,
    tags,
    link: `${repositoryUrl}/actions${workflow ? `/workflows/${workflow.split('/').pop()}` : ''}`,
    recording: records ? { run: runId, attempt } : undefined,
    proposal: proposal && {
      head: proposal.head,
      run: runId,
      slot: inputs.mode === 'gate' ? undefined : slot,
      config: config && repositoryPath(config, shell.root),
      action: shell.env.GITHUB_ACTION_REPOSITORY || 'thrice',
    },
  };
  return awaitedBaselines(github, query, shell);
}

/** The event's base commit can lag behind the one that the merge was made with, which is that commit's first parent. */
async function baseCommitOf({ event, shell }: ActionJob, github: GitHub): Promise<string> {
  const { proposal } = event;
  if (!proposal || event.name !== 'pull_request') return proposal?.base ?? event.commit;
  const commit = await git(['cat-file', 'commit', event.commit], trustingCheckout(shell));
  const [base, merged] = commit
    ? (/^parent (\w+)\nparent (\w+)$/m.exec(commit)?.slice(1) ?? [])
    : await parentsOf(github, event.commit);
  return base && merged === proposal.head ? base : proposal.base;
}

/** For a checkout that git cannot read, such as one made in a container without git. */
async function parentsOf({ api, repo }: GitHub, sha: string): Promise<string[]> {
  const { data } = await api.repos
    .listCommits({ ...repo, sha, per_page: 1 })
    .catch(explain("read the pull request's merge commit", 'contents: read'));
  return data[0]?.parents?.map((parent) => parent.sha) ?? [];
}

/** The results that this workflow run's shards left for these suites. */
export async function shardsOf(job: ActionJob, suites: PreparedSuite[]): Promise<Result[]> {
  const github = await clientFor(job);
  const found = await latestArtifacts(github, runId, shardPattern(suites.map(({ name }) => name)));
  return Promise.all(found.map(({ artifact }) => downloadResult(github, artifact)));
}

/**
 * The latest result of this pull request that has the same source hash. Whose result it is follows from what GitHub says
 * of its run, never from what is inside it. A fork's own code wrote its results, so they never count.
 */
export async function earlierPush(job: ActionJob, facts: RunFacts, slot: string) {
  const { proposal, branch, workflow } = job.event;
  const { pull, opened_at, untrusted } = proposal ?? {};
  if (!pull || !opened_at || untrusted === 'fork' || !branch || !workflow) return undefined;
  try {
    const github = await clientFor(job);
    const { data } = await github.api.actions
      .listWorkflowRunsForRepo({ ...github.repo, branch, event: 'pull_request', per_page: 100 })
      .catch(explain("look for an earlier push's result", 'actions: read'));
    const runs = data.workflow_runs.filter(
      (run) =>
        run.id < runId &&
        run.event === 'pull_request' &&
        workflowPath(run.path) === workflow &&
        run.head_repository?.id === run.repository.id &&
        // GitHub lists the pull requests that are open on the run's branch now, whichever of them started the run.
        run.pull_requests?.map(({ number }) => number).join() === String(pull) &&
        Date.parse(run.created_at) >= Date.parse(opened_at),
    );
    const latest = runs.sort((a, b) => b.id - a.id).slice(0, MAX_PUSHES);
    const listed = latest.map(async (run) => {
      const { ofJob, ofVariant } = await resultsOf(github, run.id, slot);
      // A preview's address is part of the variant, so there any result of the job may be this leg's.
      return (ofVariant.length > 0 ? ofVariant : ofJob).map((artifact) => ({ artifact, run }));
    });
    const newestFirst = (await Promise.all(listed)).flat().sort((a, b) => b.artifact.id - a.artifact.id);
    for (const { artifact, run } of newestFirst.slice(0, MAX_DOWNLOADS)) {
      const result = await downloadResult(github, artifact);
      if (hasSameSource(result, facts)) return { result: { ...result, commit: run.head_sha }, url: run.html_url };
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    job.shell.log(error.problem.message);
  }
  return undefined;
}
