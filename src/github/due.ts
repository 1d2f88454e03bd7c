import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PreparedSuite } from '../run/prepare.js';
import type { Change } from './change.js';

export interface Workflow {
  /** From the repository's top. */
  path: string;
  /** What `uses:` calls this Action, which a fork of it may have renamed. */
  action: string;
}

export interface Evidence {
  change: Change;
  workflow: Workflow;
  /** The config file, from the repository's top. */
  config?: string;
  /** Whether another suite has a baseline, and nothing shows that this one ever had. */
  newcomer: boolean;
}

export const textNow = (path: string, root: string): Promise<string> =>
  readFile(join(root, path), 'utf8').catch(() => '');

/**
 * Why the base commit cannot have recorded a baseline for the suite; undefined where it should have. In doubt one is
 * due, because the other mistake is a green check that compared nothing.
 */
export async function whyNoneIsDue(
  suite: PreparedSuite,
  evidence: Evidence,
  root: string,
): Promise<string | undefined> {
  const { change, workflow, newcomer } = evidence;
  const before = await change.textBefore(workflow.path);
  const usesThrice = (text: string) =>
    (text.toLowerCase().match(/^[^#\n]*\buses:[^#\n]*/gm) ?? []).some(
      (line) => line.includes('thrice') || line.includes(workflow.action.toLowerCase()),
    );
  // A workflow that the base lacks may also be another repository's.
  const adopts =
    before === undefined
      ? await change.adds(workflow.path)
      : usesThrice(await textNow(workflow.path, root)) && !usesThrice(before);
  if (adopts) return 'This change adopts Thrice. Merging it records the first baseline.';
  if ((await change.adds(suite.dataset.path)) || (newcomer && (await selects(suite, evidence, root)))) {
    return 'This change adds the suite. Merging it records its first baseline.';
  }
  return undefined;
}

/** Whether a line that the change adds to the workflow or the config can be what selects the suite. */
async function selects({ name, dataset }: PreparedSuite, { change, workflow, config }: Evidence, root: string) {
  const wordsOf = (text: string) => text.split(/[^\p{L}\p{N}_-]+/u).filter(Boolean);
  const own = new Set(['dataset', ...wordsOf(`${name} ${dataset.path}`)]);
  for (const path of config ? [workflow.path, config] : [workflow.path]) {
    const before = new Set((await change.textBefore(path))?.split(/\r?\n/));
    const added = (await textNow(path, root)).split(/\r?\n/).filter((line) => !before.has(line));
    if (added.flatMap(wordsOf).some((word) => own.has(word))) return true;
  }
  return false;
}
