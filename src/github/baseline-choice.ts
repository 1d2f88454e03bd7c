// Rules 1 to 4 of "Which baseline is used" in docs/github.md, by their numbers there.
import { matchRenamed } from '../result/baseline.js';
import type { PreparedSuite } from '../run/plan.js';
import { artifactsOf, resultsOf } from './artifacts.js';
import { openBaseline, type StoredBaseline, type TrustedArtifact } from './baseline-search.js';
import type { Change } from './change.js';
import { explain, type GitHub } from './client.js';
import {
  type Identity,
  isIdentical,
  jobIdOf,
  sameAgent,
  sameEndpoint,
  sameJob,
  sameKey,
  sameLeg,
  samePosition,
  sameStep,
  workflowPath,
} from './identity.js';
import { readWorkflow } from './workflow.js';

/** How many runs are opened in search of a job's own baseline, and how many are looked at. */
const MAX_OPENED = 5;
const MAX_RUNS = 35;

/** The baselines that `runs` saved under one name, as far back as is needed to find the job's own. */
export async function recentBaselines(
  github: GitHub,
  runs: AsyncIterable<TrustedArtifact>,
  own: Identity,
  isEligible: (baseline: StoredBaseline) => boolean,
): Promise<StoredBaseline[]> {
  const seen: StoredBaseline[] = [];
  let [looked, opened] = [0, 0];
  for await (const trusted of runs) {
    if (++looked > MAX_RUNS) break;
    if (workflowPath(trusted.run.path) !== own.workflow && trusted.distance > (seen[0]?.distance ?? Infinity)) {
      if (own.workflow) continue;
      break;
    }
    const first = await openBaseline(github, trusted);
    if (seen.length === 0 && isEligible(first) && isIdentical(own, first.identity)) return [first];
    seen.push(...[first, ...(await othersOfRun(github, trusted))].filter(isEligible));
    // A preview's endpoint differs every time, so one earlier run is enough to see that no step is missing.
    const isPreview = seen.some(({ identity }) => isIdentical({ ...own, endpoint: undefined }, identity));
    if (seen.some(({ identity }) => isIdentical(own, identity)) || ++opened >= (isPreview ? 2 : MAX_OPENED)) break;
  }
  return seen;
}

/** The first job of a run to save a suite's baseline gets its plain name, and the others add a suffix to that. */
async function othersOfRun(github: GitHub, trusted: TrustedArtifact): Promise<StoredBaseline[]> {
  const all = await artifactsOf(github, trusted.run.id);
  const others = all.filter(({ name }) => name.startsWith(`${trusted.artifact.name}-`));
  return Promise.all(others.map((artifact) => openBaseline(github, { ...trusted, artifact })));
}

const byAge = (a: StoredBaseline, b: StoredBaseline) =>
  a.distance - b.distance || b.run.id - a.run.id || b.attempt - a.attempt;

/** Rules 1 and 3: the baselines that fit this job best. If there is more than one, nothing tells them apart. */
export function bestFitting(baselines: StoredBaseline[], own: Identity): StoredBaseline[] {
  // A newer baseline with the same key replaces an older one, unless several steps of one job share that key.
  const twinsOf = (one: StoredBaseline) => baselines.filter(({ identity }) => sameKey(identity, one.identity));
  const isShared = (twins: StoredBaseline[]) => twins.some((a) => twins.some((b) => a !== b && byAge(a, b) === 0));
  let fitting = baselines.filter(
    (one) => isShared(twinsOf(one)) || twinsOf(one).every((twin) => byAge(one, twin) <= 0),
  );
  for (const same of [sameJob, sameLeg, samePosition, sameAgent, sameEndpoint, sameStep]) {
    const alike = fitting.filter(({ identity }) => same(own, identity));
    if (alike.length > 0) fitting = alike;
  }
  const [nearest, ...older] = fitting.sort(byAge);
  if (!nearest) return [];
  const isRival = (other: StoredBaseline) =>
    sameKey(nearest.identity, other.identity) ? byAge(nearest, other) === 0 : other.distance === nearest.distance;
  return [nearest, ...older.filter(isRival)];
}

/**
 * Rule 2: the baselines of other names that the suite has taken over. Two agents may well have the same scenarios, so a
 * baseline must also have this file or this job, or have lost its file, its rows or its job since it was recorded. Of
 * several datasets that were joined into this suite, the largest counts.
 */
export async function takenOver(
  baselines: StoredBaseline[],
  suite: PreparedSuite,
  own: Identity,
  changeSince?: (commit: string) => Change,
): Promise<StoredBaseline[]> {
  const sizes = new Map<StoredBaseline, number>();
  for (const baseline of baselines) {
    const match = matchRenamed(suite, baseline.suite);
    if (!match) continue;
    const { sameInput, shared } = match;
    const { path } = baseline.suite.dataset;
    const since = changeSince?.(baseline.run.head_sha);
    const wasRenamed = async () => {
      if (path === suite.dataset.path || (sameInput.length > 0 && own.job && own.job === baseline.identity.job))
        return true;
      if (await since?.removes(path)) return shared > 0 || suite.siblings.length === 0;
      if (!since || sameInput.length === 0) return false;
      return (await since.takesRowsFrom(path, sameInput)) || removesJob(since, baseline.identity);
    };
    if (await wasRenamed()) sizes.set(baseline, sameInput.length);
  }
  return baselines.filter((baseline) => sizes.get(baseline) === Math.max(...sizes.values()));
}

/** Rule 4, for a change: whether this job ran beside the baseline's, so that its own baseline is lost. */
export async function hasLostItsOwn(
  github: GitHub,
  { identity, run }: StoredBaseline,
  own: Identity,
  slot: string,
  since: Change,
): Promise<boolean> {
  if (isIdentical(own, identity)) return false;
  // A job leaves its result in a run even where it saves no baseline.
  const { ofJob, ofVariant } = await resultsOf(github, run.id, slot);
  if (ofVariant.length > 0) return true;
  if (sameJob(own, identity)) return !sameLeg(own, identity) && !(await editsWorkflows(since));
  if (!(await hasJob(own, since.textBefore)) || (await removesJob(since, identity))) return false;
  if (own.workflow !== identity.workflow) return ranOnPush(github, own.workflow, run.head_sha);
  return run.conclusion !== 'success' || ofJob.length > 0;
}

/** Rule 4, for main: a job does not take over the history of one that still runs beside it. */
export async function continuesHistory({ identity }: StoredBaseline, own: Identity, since: Change): Promise<boolean> {
  if (!sameJob(own, identity)) return removesJob(since, identity);
  if (!sameLeg(own, identity)) return samePosition(own, identity) && editsWorkflows(since);
  return sameStep(own, identity) || (sameAgent(own, identity) && sameEndpoint(own, identity));
}

const editsWorkflows = async (change: Change) => (await change.altered()).some((path) => path.startsWith('.github/'));

const hasJob = async (identity: Identity, read: Change['textNow']) =>
  (await readWorkflow(identity.workflow, read)).jobs.includes(jobIdOf(identity) ?? '');

const removesJob = async (change: Change, identity: Identity) =>
  (await hasJob(identity, change.textBefore)) && !(await hasJob(identity, change.textNow));

async function ranOnPush({ api, repo }: GitHub, workflow: string | undefined, head_sha: string): Promise<boolean> {
  const runs = await api
    .paginate(api.actions.listWorkflowRunsForRepo, { ...repo, head_sha, per_page: 100 })
    .catch(explain('look for the baseline', 'actions: read'));
  return runs.some(({ path, event }) => workflowPath(path) === workflow && event === 'push');
}
