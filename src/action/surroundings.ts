import { printable } from '../base/text.js';
import { JOB_TAG } from '../github/names.js';
import type { Surroundings } from '../report/compose/view.js';
import type { Result } from '../result/result.js';
import type { Job } from './job.js';
import { repositoryUrl } from './workflow-run.js';

/** What a command that reproduces a failure needs again. `headers` and `start` are left out: they hold secrets. */
const REPEATED = ['config', 'endpoint', 'protocol', 'model'] as const;

export function surroundingsOf({ event, inputs: { overrides }, shell }: Job): Surroundings {
  const flags = REPEATED.flatMap((key) => (overrides[key] ? [`--${key}`, overrides[key]] : []));
  return {
    // Line numbers are those of the commit that is checked out, which for a pull request is its merge.
    blobUrl: `${repositoryUrl}/blob/${event.commit}`,
    reproduce: shell.secrets.redactAll([...(overrides.dataset ?? []), ...flags]),
    pullRequest: event.proposal?.pull !== undefined,
  };
}

/** Never the name of a job, which is what a team should require. */
export function checkNameOf({ suite_names: suites, tags }: Result): string {
  const subject = suites.length === 1 ? suites[0] : tags[JOB_TAG];
  return printable(subject ? `Thrice: ${subject}` : 'Thrice: set-up');
}
