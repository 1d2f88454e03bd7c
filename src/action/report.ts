// Where the Action shows a verdict: the outputs, the log, the job summary, the comment and the check run.
import { describeProblem, messageOf, type Problem } from '../base/error.js';
import { clip, printable } from '../base/text.js';
import type { Verdict } from '../gate/verdict.js';
import { explain, Forbidden } from '../github/client.js';
import { TAGS } from '../github/identity.js';
import { CHECK_BYTES, COMMENT_BYTES, postCheck, postComment } from '../github/pull-request.js';
import type { JobOutcome } from '../job/job.js';
import { type Annotation, annotationsOf } from '../report/annotations.js';
import type { ReportContext } from '../report/compose/view.js';
import { headline } from '../report/headline.js';
import { renderMarkdown } from '../report/markdown.js';
import { outputsOf } from '../report/summary.js';
import { renderTerminal } from '../report/terminal.js';
import type { Result } from '../result/schema.js';
import { EXIT_CODES, type ExitCode } from '../shell/shell.js';
import { type ActionJob, variantOf } from './job.js';
import { annotateInLog, SUMMARY_BYTES, say, setOutput, writeSummary } from './runner.js';
import { saveShard, uploadReportAndResult, writeResultFile } from './uploads.js';
import { attempt, clientFor, repositoryUrl } from './workflow-run.js';

const ADVISORY =
  "> Reported by the pull request's own run, whose code can change what it measures. Treat it as advice.\n\n";

interface Publication {
  verdict: Verdict;
  context: ReportContext;
  annotations: Annotation[];
  head: string;
  pulls: number[];
  /** The key of the job whose result it is. */
  key: string;
  /** The attempt of the run that made the result. */
  attempt: number;
  /** Whether the result is another run's, whose code may be hostile. */
  advisory?: boolean;
}

export async function publishOutcome(job: ActionJob, { verdict, warnings, unsaved }: JobOutcome): Promise<ExitCode> {
  const { shell, event } = job;
  const { result } = verdict;
  setOutput('result-file', await writeResultFile(job, result));
  if (result.shard && result.faults.length === 0) return handOverShard(job, result);
  for (const [name, value] of Object.entries(outputsOf(verdict))) setOutput(name, value);

  // Line numbers are those of the commit that is checked out, which for a pull request is its merge.
  const blobUrl = `${repositoryUrl}/blob/${event.commit}`;
  const links = { blobUrl, pullRequest: event.proposal?.pull !== undefined, trusted: true };
  const context = { ...links, reportUrl: await uploadReportAndResult(job, verdict, links) };
  shell.print(renderTerminal(verdict, { colour: !shell.env.NO_COLOR, width: shell.width }));
  const summary = renderMarkdown(verdict, { ...context, maxBytes: SUMMARY_BYTES });
  await writeSummary(job, shell.secrets.redactOutput(summary)).catch((error) => say(job, 'warning', messageOf(error)));

  // A shard posts nothing, because the job that joins the shards reports for all of them.
  const head = result.shard ? undefined : event.proposal?.head;
  const pulls = event.proposal?.pull === undefined ? [] : [event.proposal.pull];
  const annotations = [...annotationsOf(verdict), ...warnings.map(asWarning)];
  const publication = { verdict, context, annotations, pulls, key: job.key, attempt };
  const isChecked = head && (await publish(job, { ...publication, head })).checked;
  if (!isChecked) annotateInLog(job, annotations);

  // The log ends with the reasons why the step fails.
  if (verdict.verdict !== 'pass') say(job, 'failure', headline(verdict));
  for (const message of unsaved) say(job, 'failure', `The baseline was not saved. ${message}`);
  return EXIT_CODES[verdict.verdict];
}

/** A shard is too small to be judged by itself, so its job fails only if it could not do its part. */
async function handOverShard(job: ActionJob, result: Result): Promise<ExitCode> {
  setOutput('verdict', 'unmeasured');
  const faults = result.suites.flatMap((suite) => suite.faults).map(describeProblem);
  const problems = [...faults, ...(await saveShard(job, result))];
  for (const message of problems) say(job, 'failure', message);
  job.shell.log(
    `Shard ${result.shard?.index}/${result.shard?.total} has no verdict of its own. The job with \`mode: report\` gives it: make that the required check.`,
  );
  return problems.length > 0 ? 2 : 0;
}

/** Posts the comment and the check run. A failure is a warning, and does not change the verdict. */
export async function publish(
  job: ActionJob,
  publication: Publication,
): Promise<{ checked: boolean; commented: boolean }> {
  const { verdict, context, head, key, attempt, advisory } = publication;
  const preface = advisory ? ADVISORY : '';
  const { secrets } = job.shell;
  const render = (bytes: number) =>
    preface +
    secrets.redactOutput(renderMarkdown(verdict, { ...context, maxBytes: bytes - Buffer.byteLength(preface) }));

  const comment = async () => {
    const github = await clientFor(job);
    const [variant, markdown] = [variantOf(verdict.result), render(COMMENT_BYTES)];
    for (const pull of publication.pulls) {
      const posted = await postComment(github, { pull, head, key, variant, attempt, markdown });
      if (!posted) job.shell.log('The pull request has a newer commit, so the comment is left to its run.');
    }
  };
  const check = async () =>
    postCheck(await clientFor(job), {
      // A result chooses its suite's name, and must not pass itself off as a check that this repository made.
      name: `${advisory ? 'Advisory ' : ''}${checkNameOf(verdict.result)}`,
      head,
      passed: verdict.verdict === 'pass',
      title: secrets.redactOutput(headline(verdict)),
      summary: render(CHECK_BYTES),
      annotations: secrets.redactRecord(publication.annotations),
    });

  const [commented, checked] = await Promise.allSettled([
    comment().catch(explain('post the comment', 'pull-requests: write')),
    check().catch(explain('create the check run', 'checks: write')),
  ]);
  const errors = [commented, checked].flatMap((post) => (post.status === 'rejected' ? [post.reason] : []));
  const readOnly = (error: unknown) => error instanceof Forbidden && job.event.proposal?.untrusted === 'fork';
  if (errors.some(readOnly))
    say(job, 'notice', "A fork's token cannot comment or create a check. The report is in the job summary.");
  for (const error of errors.filter((one) => !readOnly(one))) say(job, 'warning', messageOf(error));
  return { checked: checked.status === 'fulfilled', commented: commented.status === 'fulfilled' };
}

/** The check run is never named like a job, because the job is what a team should make the required check. */
function checkNameOf({ suite_names: suites, tags }: Result): string {
  const subject = suites.length === 1 ? suites[0] : tags[TAGS.job];
  return printable(subject ? `Thrice: ${subject}` : 'Thrice: set-up');
}

function asWarning({ file, line, message, remedy }: Problem): Annotation {
  const text = clip(printable(describeProblem({ message, remedy })), 2000);
  return { path: file, line, level: 'warning', title: 'Dataset', message: text };
}
