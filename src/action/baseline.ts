// Where the Action's job finds its baselines: in the `baseline` file, or else among the artifacts.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../base/error.js';
import { TAGS } from '../github/identity.js';
import type { BaselineFile } from '../job/baseline-file.js';
import type { Baselines } from '../job/job.js';
import { lookupIn } from '../result/baseline.js';
import type { Result } from '../result/schema.js';
import type { FindBaseline } from '../run/baseline.js';
import type { ActionJob } from './job.js';

/** The job's config file, and what tells it from other jobs. */
export interface JobSetup {
  config?: string;
  tags: Result['tags'];
  slot: string;
  /** Whether it records the baseline, and so looks for the one that it continues. */
  records?: boolean;
}

/** The agent's first requests go out in this time, before Octokit is loaded. */
const HEAD_START_MS = 100;

type BaselineSource = Pick<Baselines, 'settleBaselines'> & { findBaseline: FindBaseline };

/** Nothing is read until the first baseline is asked for. */
export function baselinesOfJob(job: ActionJob, setup: JobSetup): BaselineSource {
  let source: Promise<BaselineSource> | undefined;
  const open = () => {
    source ??= openSource(job, setup);
    return source;
  };
  const findBaseline: FindBaseline = async (suite) => (await open()).findBaseline(suite);
  return { findBaseline, settleBaselines: async () => (await open()).settleBaselines?.() ?? findBaseline };
}

/** The `baseline` file, which is refused if another matrix leg recorded it. */
export function baselineFileOf(path: string, { tags }: JobSetup): Required<BaselineFile> {
  const read = async (file: string) => {
    const result = await (await import('../result/file.js')).readResult(file);
    const differs = (tag: string) => result.tags[tag] && tags[tag] && result.tags[tag] !== tags[tag];
    if (!differs(TAGS.matrix) || !differs(TAGS.matrixIndex)) return result;
    const remedy = 'Give each leg its own file and cache key.';
    throw new InputError({ message: 'Another matrix leg recorded it.', remedy });
  };
  return { path, read, disposable: true };
}

async function openSource(job: ActionJob, setup: JobSetup): Promise<BaselineSource> {
  const path = job.inputs.baseline;
  try {
    if (path) {
      const result = await baselineFileOf(path, setup).read(resolve(job.shell.cwd, path));
      return { findBaseline: async (suite) => lookupIn(result, suite) };
    }
    await sleep(HEAD_START_MS);
    return await (await import('./downloads.js')).storedBaselines(job, setup);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, remedy } = error.problem;
    const why = path ? `The baseline \`${path}\` cannot be used. ${message}` : message;
    // The artifacts were never looked at, so main must not take its history for lost.
    return { findBaseline: async () => ({ state: 'unusable', why, remedy, temporary: !path }) };
  }
}
