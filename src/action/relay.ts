// A fork's token cannot comment. A second workflow, started by `workflow_run`, posts the fork's results for it.
import { InputError } from '../base/error.js';
import { decide } from '../gate/decide.js';
import { downloadResult, latestArtifacts } from '../github/artifacts.js';
import { RESULT_NAME } from '../github/identity.js';
import { pullsAt } from '../github/pull-request.js';
import { annotationsOf } from '../report/annotations.js';
import { publicNamesOf } from '../result/file.js';
import type { ExitCode } from '../shell/shell.js';
import type { FinishedRun } from './event.js';
import type { ActionJob } from './job.js';
import { publish } from './report.js';
import { clientFor, repositoryUrl } from './workflow-run.js';

const MAX_RESULTS = 10;

/**
 * Posts the results of a finished run whose token could not. That run may be hostile: its artifacts are only parsed,
 * checked and judged again, and the commit and the pull request come from GitHub.
 */
export async function relay(job: ActionJob, run: FinishedRun): Promise<ExitCode> {
  const { shell } = job;
  if (run.event !== 'pull_request' || !['success', 'failure'].includes(run.conclusion ?? '')) {
    shell.log("That was not a pull request's completed run, so there is nothing to post.");
    return 0;
  }
  const github = await clientFor(job);
  const { id, owner } = run.head_repository;
  const head = run.head_sha;
  const [pulls, found] = await Promise.all([
    pullsAt(github, `${owner.login}:${run.head_branch}`, head, id),
    latestArtifacts(github, run.id, RESULT_NAME),
  ]);
  if (pulls.length === 0) {
    shell.log('No open pull request is at that commit any more, so there is nothing to post.');
    return 0;
  }
  if (found.length === 0 || found.length > MAX_RESULTS) {
    const message = `That run left ${found.length} results, and 1 to ${MAX_RESULTS} can be posted.`;
    throw new InputError({ message, remedy: 'See its log.' });
  }

  let posted = true;
  for (const { artifact, slot, attempt } of found.sort((a, b) => a.attempt - b.attempt)) {
    const result = await downloadResult(github, artifact);
    shell.secrets.keep(publicNamesOf(result));
    const verdict = decide({ ...result, commit: head });
    const { checked, commented } = await publish(job, {
      verdict,
      context: { blobUrl: `${repositoryUrl}/blob/${head}`, pullRequest: true },
      annotations: annotationsOf(verdict),
      head,
      pulls,
      key: slot.replace(/-.*/, ''),
      attempt,
      advisory: true,
    });
    posted &&= checked && commented;
  }
  return posted ? 0 : 2;
}
