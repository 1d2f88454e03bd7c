// What a job saves as artifacts: its baselines or its shard for later jobs, and its result and report for people.
import { join } from 'node:path';
import { describeProblem, InputError, messageOf } from '../base/error.js';
import { writeAtomically } from '../base/files.js';
import type { Verdict } from '../gate/verdict.js';
import { artifactsOf, downloadResult } from '../github/artifacts.js';
import { baselineName, RESULT_FILE, reportName, resultName, shardName, TAGS } from '../github/identity.js';
import { NameTaken, uploadPlain, uploadZipped } from '../github/upload.js';
import type { ReportContext } from '../report/compose/view.js';
import { renderHtml } from '../report/html/page.js';
import { writeResult } from '../result/file.js';
import type { Result } from '../result/schema.js';
import { type ActionJob, slotOf, variantOf } from './job.js';
import { say } from './runner.js';
import { attempt, clientFor, repositoryUrl, runId } from './workflow-run.js';

const AMBIGUOUS_BASELINE = {
  message: 'Two jobs of one run recorded this suite, and nothing tells their baselines apart.',
  remedy: 'Give each job its own `name`.',
};

const resultFile = ({ folder }: ActionJob): string => join(folder, RESULT_FILE);

/** Writes the file that the uploads below send, and returns its path. */
export async function writeResultFile(job: ActionJob, result: Result): Promise<string> {
  await writeResult(resultFile(job), result);
  return resultFile(job);
}

/** Saves a shard for the job that joins them. Returns the reason if it could not. */
export function saveShard(job: ActionJob, result: Result): Promise<string[]> {
  return failuresOf([uploadZipped(shardName(result, attempt), resultFile(job))]);
}

/** Returns the reason for each baseline that it could not save. */
export function uploadBaselines(job: ActionJob, baselines: Result[]): Promise<string[]> {
  const saves = baselines.map(async (baseline, index) => {
    await uploadBaseline(job, baseline, join(job.folder, String(index), RESULT_FILE));
    const [suite] = baseline.suites;
    const what = suite?.carried ? 'Carried forward the' : 'Saved the';
    job.shell.log(`${what} baseline of ${suite?.name} for ${job.event.branch}.`);
  });
  return failuresOf(saves);
}

/** Uploads the result and the HTML report, and returns the report's address. The run goes on without them. */
export async function uploadReportAndResult(
  job: ActionJob,
  verdict: Verdict,
  context: ReportContext,
): Promise<string | undefined> {
  const slot = slotOf(job, verdict.result);
  const uploadReport = async () => {
    const file = join(job.folder, reportName(slot, attempt));
    await writeAtomically(file, renderHtml(verdict, context));
    return uploadPlain(file);
  };
  const warn = (error: unknown) => {
    // A team that keeps its baseline in a file may have no artifact service.
    if (job.inputs.baseline && error instanceof InputError) job.shell.log(error.problem.message);
    else say(job, 'warning', messageOf(error));
    return undefined;
  };
  const [report] = await Promise.all([
    uploadReport().catch(warn),
    uploadZipped(resultName(slot, attempt), resultFile(job)).catch(warn),
  ]);
  return report === undefined ? undefined : `${repositoryUrl}/actions/runs/${runId}/artifacts/${report}`;
}

async function failuresOf(saves: Promise<unknown>[]): Promise<string[]> {
  const outcomes = await Promise.allSettled(saves);
  return outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [messageOf(outcome.reason)] : []));
}

/**
 * Writes one suite's baseline to `file` and uploads it. The artifact gets the suite's plain name, which is what pull
 * requests search for. If another job of the run has taken that name, this job's variant is added to it.
 */
async function uploadBaseline(job: ActionJob, baseline: Result, file: string): Promise<void> {
  const plain = baselineName(baseline.suites[0]?.name ?? '');
  const variant = variantOf(baseline);
  await writeResult(file, baseline);
  for (const name of [plain, `${plain}-${variant}`]) {
    job.shell.signal.throwIfAborted();
    const isTaken = await uploadZipped(name, file).catch(
      (error) => error instanceof NameTaken || Promise.reject(error),
    );
    if (!isTaken) return;
    const holder = await resultNamed(name, job);
    if (name === plain && (!holder || variantOf(holder) !== variant)) continue;
    if (Number(holder?.tags[TAGS.attempt] ?? 1) < attempt) return uploadZipped(name, file, true);

    // Pull requests could not tell whose baseline it is, so it is replaced with one that they refuse.
    const fault = { kind: 'not-a-baseline', message: describeProblem(AMBIGUOUS_BASELINE) } as const;
    await writeResult(file, { ...baseline, faults: [fault] });
    await uploadZipped(name, file, true);
    throw new InputError(AMBIGUOUS_BASELINE);
  }
}

/** The result in this run's artifact of that name. It is undefined while the other job is still uploading it. */
async function resultNamed(name: string, job: ActionJob): Promise<Result | undefined> {
  const github = await clientFor(job);
  const artifact = (await artifactsOf(github, runId)).find((one) => one.name === name);
  return artifact && downloadResult(github, artifact);
}
