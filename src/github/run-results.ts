import type { GitHub } from './client.js';
import type { Artifact } from './download.js';
import { explain } from './failure.js';

/**
 * A run's artifacts whose names match, each with the pattern's `slot`. Where jobs were run again, only the latest
 * `attempt` of a slot counts.
 */
export async function latestArtifacts({ api, repo }: GitHub, run_id: number, pattern: RegExp) {
  const artifacts: Artifact[] = await api
    .paginate(api.actions.listWorkflowRunArtifacts, { ...repo, run_id, per_page: 100 })
    .catch(explain("list the run's artifacts", 'actions: read'));
  const matching = artifacts.flatMap((artifact) => {
    const { slot, attempt } = pattern.exec(artifact.name)?.groups ?? {};
    return slot ? [{ artifact, slot, attempt: Number(attempt) }] : [];
  });
  return matching.filter((own) => !matching.some(({ slot, attempt }) => slot === own.slot && attempt > own.attempt));
}
