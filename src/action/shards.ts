import { downloadResult } from '../github/download.js';
import { shardPattern } from '../github/names.js';
import { latestArtifacts } from '../github/run-results.js';
import { mergeShards } from '../run/merge.js';
import type { runSuites } from '../run/run.js';
import type { Job } from './job.js';
import { clientFor, runId } from './workflow-run.js';

/** Stands in for `runSuites`, and takes the planned trials from this run's shards. */
export function shardJoiner(job: Job): typeof runSuites {
  return async (suites, options, ctx) => {
    const github = await clientFor(job);
    const found = await latestArtifacts(github, runId, shardPattern(suites.map(({ name }) => name)));
    const shards = await Promise.all(found.map(({ artifact }) => downloadResult(github, artifact)));
    // What the shards ran as a trial of another model does not become a baseline here.
    const purpose = shards.some((shard) => shard.purpose === 'gate') ? 'gate' : options.purpose;
    return mergeShards(shards, suites, { ...options, purpose }, ctx);
  };
}
