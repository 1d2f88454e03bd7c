import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type Problem } from '../base/error.js';
import type { FindBaseline } from '../github/fetch-baseline.js';
import { lookupIn } from '../result/baseline.js';
import type { BaselineLookup } from '../result/result.js';
import type { PreparedSuite } from '../run/prepare.js';
import type { Job } from './job.js';

export type { FindBaseline };

/** The agent's first requests go out in this time, before Octokit is loaded. */
const HEAD_START_MS = 100;

/** Looks each suite's baseline up once: in the `baseline` file, else among the artifacts. */
export function baselineFinder(job: Job, config: string | undefined): FindBaseline {
  const lookups = new Map<PreparedSuite, Promise<BaselineLookup>>();
  let source: Promise<FindBaseline> | undefined;
  return (suite) => {
    source ??= job.inputs.baseline ? fromFile(job.inputs.baseline, job) : fromArtifacts(job, config);
    const lookup = lookups.get(suite) ?? source.then((find) => find(suite));
    lookups.set(suite, lookup);
    return lookup;
  };
}

async function fromFile(path: string, { shell }: Job): Promise<FindBaseline> {
  const { readResult } = await import('../result/file.js');
  try {
    const result = await readResult(resolve(shell.cwd, path));
    return async (suite) => lookupIn(result, suite);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [{ message, remedy }] = error.problems as [Problem];
    return async () => ({ state: 'unusable', why: `The baseline \`${path}\` cannot be used. ${message}`, remedy });
  }
}

async function fromArtifacts(job: Job, config: string | undefined): Promise<FindBaseline> {
  await sleep(HEAD_START_MS);
  return (await import('./stored-baselines.js')).storedBaselines(job, config);
}
