import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Result } from '../result/result.js';
import type { PreparedSuite } from '../run/prepare.js';
import type { Change } from './change.js';

export interface Workflow {
  /** From the repository's top. */
  path: string;
  /** What `uses:` calls this Action, which a fork of it may have renamed. */
  action: string;
}

/**
 * Why the base commit cannot have recorded a baseline for the suite; undefined where it should have. In doubt one is
 * due, because the other mistake is a green check that compared nothing.
 */
export async function whyNoneIsDue(
  suite: PreparedSuite,
  change: Change,
  workflow: Workflow,
  others: Result[],
  root: string,
): Promise<string | undefined> {
  const before = await change.textBefore(workflow.path);
  const now = await readFile(join(root, workflow.path), 'utf8').catch(() => '');
  const usesThrice = (text: string) =>
    (text.toLowerCase().match(/^[^#\n]*\buses:[^#\n]*/gm) ?? []).some(
      (line) => line.includes('thrice') || line.includes(workflow.action.toLowerCase()),
    );
  if (before === undefined || (usesThrice(now) && !usesThrice(before))) {
    return 'This change adopts Thrice. Merging it records the first baseline.';
  }
  const unknown = others.length > 0 && !others.some(({ suite_names }) => suite_names.includes(suite.name));
  if ((await change.adds(suite.dataset.path)) || (unknown && (await change.touches(/\.ya?ml$/)))) {
    return 'This change adds the suite. Merging it records its first baseline.';
  }
  return undefined;
}
