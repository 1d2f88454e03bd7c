// Rule 5 of "Which baseline is used" in docs/github.md: whether a pull request adopts Thrice or adds the suite, so that no
// baseline can exist yet. In doubt one is expected, because the opposite mistake is a green check that compared nothing.
import { basename } from 'node:path';
import type { BaselineLookup } from '../result/schema.js';
import type { PreparedSuite } from '../run/plan.js';
import type { StoredBaseline } from './baseline-search.js';
import { type Change, wordsOf } from './change.js';
import { readWorkflow, type Workflow } from './workflow.js';

const DATASET_FILE = /^(?!\.github\/).*(?<![-.]lock)\.(jsonl?|ndjson|ya?ml|csv|tsv)$/i;

/** The job that found no baseline. Paths are from the repository's top. */
interface Job {
  label?: string;
  workflow: string;
  config?: string;
  /** What `uses:` calls this Action. */
  action: string;
}

/** `others` are the baselines of other suites, and `expired` says that this suite once had its own. */
export async function firstBaseline(
  suite: PreparedSuite,
  job: Job,
  change: Change,
  { others, expired }: { others: StoredBaseline[]; expired: boolean },
): Promise<BaselineLookup | undefined> {
  const hasRunBefore = expired || others.some(({ result }) => result.suite_names.includes(suite.name));
  const effect = await effectOnThrice(change, job, hasRunBefore);
  if (effect === 'moves') return undefined;
  if (effect === 'keeps' && !(await addsSuite(change, suite, job, others.length > 0 && !hasRunBefore)))
    return undefined;
  const why =
    effect === 'adopts'
      ? 'This change adopts Thrice. Merging it records the first baseline.'
      : 'This change adds the suite. Merging it records its first baseline.';

  // The job has dropped the suites of its nearest baseline, except those that another step may still name.
  const [nearest] = others.filter(({ identity }) => identity.job === job.label).sort((a, b) => a.distance - b.distance);
  const words = new Set((await change.textNow(job.workflow))?.split(/[\s"',/[\]]+/));
  return {
    state: 'none',
    why,
    former_suites: nearest?.result.suite_names.filter((name) => !words.has(basename(name))),
  };
}

/**
 * A change adopts Thrice if it adds the job's workflow file, or the first `uses:` that names Thrice to it or to the
 * local workflows and actions that it calls. Where none names Thrice, adding a call of another repository's workflow
 * counts, unless an artifact shows that the suite has run before. A call that was only moved or swapped is no adoption.
 */
async function effectOnThrice(change: Change, { workflow, action }: Job, hasRunBefore: boolean) {
  const sidesOf = (file: string) =>
    Promise.all([readWorkflow(file, change.textBefore, action), readWorkflow(file, change.textNow, action)]);
  const [before, now] = await sidesOf(workflow);
  const isRemote = now.direct.length === 0;
  const addsCall = !isRemote || (!hasRunBefore && now.remote.some((call) => !before.remote.includes(call)));
  const addsFirstCall =
    addsCall && before.direct.length === 0 && before.remote.every((call) => now.remote.includes(call));
  // A workflow that the base lacks may also be another repository's, which an organisation requires.
  const isNew = (await change.textBefore(workflow)) === undefined;
  if (!(isNew ? await change.adds(workflow) : addsFirstCall)) return 'keeps';

  const ways = ({ direct, remote }: Workflow) =>
    direct.length + remote.filter((call) => isRemote && now.remote.includes(call)).length;
  for (const other of (await change.altered()).filter((one) => /^\.github\/.*\.ya?ml$/.test(one))) {
    const [had, has] = await sidesOf(other);
    if (ways(had) > ways(has)) return 'moves';
  }
  return 'adopts';
}

/**
 * A change adds a suite if it adds the dataset. Where the suite `looksNew`, because only others have ever had a baseline,
 * it is enough to add a line to the workflow or the config that can be what selects the dataset.
 */
async function addsSuite(change: Change, { name, dataset, scenarios }: PreparedSuite, job: Job, looksNew: boolean) {
  // GitHub calls a file that was split, or moved and rewritten in another format, a new one.
  for (const path of await change.altered()) {
    if (DATASET_FILE.test(path) && path !== dataset.path && (await change.takesRowsFrom(path, scenarios))) return false;
  }
  if (await change.adds(dataset.path)) return true;
  if (!looksNew) return false;

  const added: string[] = [];
  for (const path of job.config ? [job.workflow, job.config] : [job.workflow]) {
    const [before = '', now = ''] = await Promise.all([change.textBefore(path), change.textNow(path)]);
    // A dataset that was named before has run before, whatever its suite is called now.
    const named = before.replace(/#.*/g, '').split(/[\s"',[\]{}]+/);
    if (named.includes(dataset.path)) return false;
    const old = new Set(before.split(/\r?\n/));
    added.push(...now.split(/\r?\n/).filter((line) => !old.has(line)));
  }
  const own = new Set(['dataset', ...wordsOf(`${name} ${dataset.path}`)]);
  return added.flatMap(wordsOf).some((word) => own.has(word));
}
