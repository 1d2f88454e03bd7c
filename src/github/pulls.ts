import type { GitHub } from './client.js';
import { explain } from './failure.js';

export interface Head {
  sha: string;
  branch: string;
  repository: { id: number; owner: string };
}

/** The open pull requests at a commit. A `workflow_run` event does not name those of forks. */
export async function pullsAt({ api, repo }: GitHub, { sha, branch, repository }: Head): Promise<number[]> {
  const pulls = await api
    .paginate(api.pulls.list, { ...repo, state: 'open', head: `${repository.owner}:${branch}`, per_page: 100 })
    .catch(explain('find the pull request', 'pull-requests: write'));
  return pulls.filter(({ head }) => head.sha === sha && head.repo?.id === repository.id).map(({ number }) => number);
}
