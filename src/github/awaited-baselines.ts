// A job may start while the baseline of its base commit is still being recorded. Against an older baseline, a pull
// request would answer for what main did since, and a baseline run would skip a run of main's history.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../base/context.js';
import { shortCommit } from '../base/text.js';
import type { BaselineLookup } from '../result/schema.js';
import type { FindBaseline } from '../run/baseline.js';
import type { PreparedSuite } from '../run/plan.js';
import { artifactsOf } from './artifacts.js';
import { BaselineSearch } from './baseline-search.js';
import { explain, type GitHub, RequestFailed } from './client.js';
import { artifactBaselines, type BaselineQuery } from './fetch-baseline.js';
import { BASELINE_EVENTS, BASELINE_PREFIX, workflowPath } from './identity.js';

const MINUTE_MS = 60_000;
/** How long a run in each state is waited for. One that has not started may be waiting for this job's own runner. */
const PATIENCE_MS: Record<string, number> = {
  in_progress: 10 * MINUTE_MS,
  queued: 2 * MINUTE_MS,
  pending: 2 * MINUTE_MS,
};
const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 30_000;

/** Looks each suite's baseline up once, and again on request if a nearer one may have been saved since. */
export function awaitedBaselines(github: GitHub, query: BaselineQuery, ctx: Context) {
  const search = new BaselineSearch(github, query);
  const find = artifactBaselines(github, query, ctx, search);
  const lookups = new Map<PreparedSuite, Promise<BaselineLookup>>();
  // A baseline run waits only for earlier commits, so that two runs never wait for each other.
  const nearestPossible = query.proposal ? 0 : 1;

  const findBaseline: FindBaseline = (suite) => {
    const lookup = lookups.get(suite) ?? find(suite);
    lookups.set(suite, lookup);
    return lookup;
  };

  /** The suites whose baselines could be nearer, each with the workflow and the distance of the one that it has. */
  async function suitesBehind() {
    const behind = [];
    for (const [suite, pending] of lookups) {
      const lookup = await pending;
      const found = lookup.state === 'found' ? lookup : undefined;
      const [workflow, distance] = [found?.workflow ?? query.workflow, found?.origin.distance ?? Infinity];
      const isDue = lookup.state !== 'none' || query.recording;
      if (isDue && distance > nearestPossible) behind.push({ suite, workflow, distance });
    }
    return behind;
  }

  /** The runs that may have saved a nearer baseline than some suite has, or may yet. */
  async function nearerRuns() {
    const behind = await suitesBehind();
    if (behind.length === 0) return [];
    const { data } = await github.api.actions
      .listWorkflowRunsForRepo({ ...github.repo, branch: query.branches[0], per_page: 100 })
      .catch(explain('look for a nearer baseline', 'actions: read'));
    const recording = data.workflow_runs.filter(({ event }) => BASELINE_EVENTS.includes(event));
    const recent = recording.length > 0 ? await search.recent() : undefined;
    return recording.filter(({ head_sha, path }) => {
      const distance = recent?.get(head_sha) ?? Infinity;
      return (
        distance >= nearestPossible &&
        behind.some((one) => one.workflow === workflowPath(path) && distance < one.distance)
      );
    });
  }

  async function wait(): Promise<void> {
    const started = Date.now();
    let seen: string | undefined;
    for (let pause = FIRST_PAUSE_MS; ; ) {
      const runs = await nearerRuns();
      if (runs.length === 0) return;
      const awaited = runs.filter(({ status }) => Date.now() - started < (PATIENCE_MS[status ?? ''] ?? 0));
      // A workflow may go on long after it has saved its baseline, so its artifacts are watched too.
      const artifacts = await Promise.all(awaited.map(({ id }) => artifactsOf(github, id)));
      const saved = artifacts.flat().filter(({ name }) => name.startsWith(BASELINE_PREFIX));
      const progress = [...awaited, ...saved].map(({ id }) => id).join();
      if (progress !== seen) {
        seen = progress;
        const findAgain = artifactBaselines(github, query, ctx, search.again());
        for (const { suite } of await suitesBehind()) {
          const lookup = await findAgain(suite);
          if (lookup.state === 'found' || !lookup.temporary) lookups.set(suite, Promise.resolve(lookup));
        }
        if (awaited.length > 0) continue;
      }
      if (!awaited[0]) return;
      const commit = shortCommit(awaited[0].head_sha);
      if (pause === FIRST_PAUSE_MS)
        ctx.log(`Waiting up to ten minutes for the baseline of ${commit}, which is being recorded.`);
      await sleep(pause, undefined, { signal: ctx.signal });
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    }
  }

  /** If GitHub fails meanwhile, the baselines that were already found stand. */
  async function settleBaselines(): Promise<FindBaseline> {
    await wait().catch((error) =>
      error instanceof RequestFailed ? ctx.log(error.problem.message) : Promise.reject(error),
    );
    return findBaseline;
  }

  return { findBaseline, settleBaselines };
}
