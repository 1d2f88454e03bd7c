import { basename } from 'node:path';
import type { Result } from '../result/result.js';
import type { PreparedSuite } from '../run/prepare.js';
import type { Trusted } from './baseline-search.js';
import type { Change } from './change.js';
import { JOB_TAG } from './names.js';

/**
 * The baseline that a suite had under another name. Two agents may well have the same scenarios, so shared inputs
 * alone prove nothing: it also takes the same file, the same job, or a file that this change takes away.
 */
export async function formerSelf<T extends { result: Result }>(
  suite: PreparedSuite,
  baselines: T[],
  { job, change }: { job?: string; change?: Change },
): Promise<T | undefined> {
  const inputs = new Set(suite.scenarios.map(({ hashes }) => hashes.input));
  let best: { baseline: T; shared: number } | undefined;
  for (const baseline of baselines) {
    const [old] = baseline.result.suites;
    if (!old || suite.siblings.includes(old.name)) continue;
    const shared = old.scenarios.filter(({ hashes }) => inputs.has(hashes.input)).length;
    const related =
      old.dataset.path === suite.dataset.path ||
      (shared > 0 && job !== undefined && baseline.result.tags[JOB_TAG] === job) ||
      ((shared > 0 || suite.siblings.length === 0) && (await change?.removes(old.dataset.path)));
    if (related && shared > (best?.shared ?? -1)) best = { baseline, shared };
  }
  return best?.baseline;
}

/** What this job ran for its nearest baseline, but for suites that another step of the workflow may still name. */
export function formerSuites(
  baselines: (Trusted & { result: Result })[],
  job: string | undefined,
  workflow: string,
): string[] {
  const [nearest] = baselines
    .filter(({ result }) => result.tags[JOB_TAG] === job)
    .sort((a, b) => a.distance - b.distance);
  const words = new Set(workflow.split(/[\s"',/[\]]+/));
  return nearest?.result.suite_names.filter((name) => !words.has(basename(name))) ?? [];
}
