// What Thrice writes on a pull request: one comment for each job, and a check run.
import { randomUUID } from 'node:crypto';
import { clip } from '../base/text.js';
import type { Annotation } from '../report/annotations.js';
import { explain, type GitHub, unlessAbsent, writeOnce } from './client.js';

/** GitHub's limit for a comment, less the room for the marker and the footer. */
export const COMMENT_BYTES = 64_800;
const ACTIONS_BOT = 'github-actions[bot]';
export const CHECK_BYTES = 65_535;
const BATCH = 50;
/** Each further batch takes a second, and nobody reads more. */
const MAX_ANNOTATIONS = 200;

/** The open pull requests from `OWNER:BRANCH` at a commit. A `workflow_run` event does not name those of forks. */
export async function pullsAt({ api, repo }: GitHub, label: string, sha: string, repositoryId: number) {
  const pulls = await api
    .paginate(api.pulls.list, { ...repo, state: 'open', head: label, per_page: 100 })
    .catch(explain('find the pull request', 'pull-requests: write'));
  return pulls.filter(({ head }) => head.sha === sha && head.repo?.id === repositoryId).map(({ number }) => number);
}

interface Comment {
  pull: number;
  /** The commit that the report is about. */
  head: string;
  /** Tells this job's comment from those of other jobs. */
  key: string;
  /** Tells apart the matrix legs and steps that share a key. It may change with a push, as a preview's URL does. */
  variant: string;
  attempt: number;
  markdown: string;
}

/** Creates or updates the job's one comment. Returns false, and writes nothing, if a newer commit has been pushed. */
export async function postComment(github: GitHub, { pull, head, key, variant, attempt, markdown }: Comment) {
  const { api, repo } = github;
  const marker = `<!-- thrice:${key} -->`;
  const [owner, round] = [`<!-- variant:${variant} `, `round:${head}-${attempt} -->`];
  const body = `${marker}\n${markdown}\n\n${owner}${round}`;
  const isOwn = ({ footer }: { footer: string }) => footer.includes(owner);
  const update = (comment_id: number) => api.issues.updateComment({ ...repo, comment_id, body });

  const marked = await findComments(github, pull, marker);
  // Another variant's comment on this very commit and attempt is another leg's. An older one is left over.
  const existing = (marked.find(isOwn) ?? marked.find(({ footer }) => !footer.includes(round)))?.id;
  const { data: now } = await api.pulls.get({ ...repo, pull_number: pull });
  if (now.head.sha !== head) return false;
  if (existing !== undefined && (await update(existing).catch(unlessAbsent))) return true;
  await writeOnce(
    github,
    async (once) => (await api.issues.createComment({ ...repo, issue_number: pull, body, ...once })).data.id,
    async () => (await findComments(github, pull, marker)).find(isOwn)?.id,
  );
  return true;
}

/** The job's comments, each with its last line. Anyone can paste the marker, so the author has to be this token too. */
async function findComments({ api, repo }: GitHub, pull: number, marker: string) {
  const comments = await api.paginate(api.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
  const marked = comments.filter(({ body }) => body?.startsWith(marker));
  const by = (login: string) =>
    marked
      .filter(({ user }) => user?.login === login)
      .map(({ id, body = '' }) => ({ id, footer: body.slice(body.trimEnd().lastIndexOf('\n')) }));
  if (marked.length === 0 || by(ACTIONS_BOT).length > 0) return by(ACTIONS_BOT);
  return by((await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login);
}

interface CheckRun {
  name: string;
  head: string;
  passed: boolean;
  title: string;
  summary: string;
  annotations: Annotation[];
}

/**
 * The check run is created as completed, so that a killed job leaves none in progress. Its conclusion is never
 * neutral, because that would let a merge through.
 */
export async function postCheck(github: GitHub, check: CheckRun): Promise<void> {
  const { api, repo } = github;
  const name = clip(check.name, 200);
  const external_id = randomUUID();
  const placed = check.annotations.filter(({ path }) => path);
  const annotations = placed.slice(0, MAX_ANNOTATIONS).map(({ path = '', line = 1, level, title, message }) => ({
    path,
    start_line: line,
    end_line: line,
    annotation_level: level,
    title,
    message,
  }));
  const outputFrom = (start: number) => ({
    title: clip(check.title, 255),
    summary: check.summary,
    annotations: annotations.slice(start, start + BATCH),
  });
  const find = async () => {
    const query = { ...repo, ref: check.head, check_name: name, filter: 'all', per_page: 100 } as const;
    return (await api.checks.listForRef(query)).data.check_runs.find((run) => run.external_id === external_id);
  };

  const conclusion = check.passed ? 'success' : 'failure';
  const fields = { ...repo, name, head_sha: check.head, external_id, conclusion, output: outputFrom(0) } as const;
  const check_run_id = await writeOnce(
    github,
    async (once) => (await api.checks.create({ ...fields, ...once })).data.id,
    async () => (await find())?.id,
  );
  for (let sent = BATCH; sent < annotations.length; sent += BATCH) {
    await writeOnce<unknown>(
      github,
      (once) => api.checks.update({ ...repo, check_run_id, output: outputFrom(sent), ...once }),
      async () => ((await find())?.output.annotations_count ?? 0) > sent || undefined,
    );
  }
}
