import type { GitHub } from './client.js';
import { explain, unlessAbsent } from './failure.js';
import { writeOnce } from './write-once.js';

/** What is left for the report beside the marker. */
export const COMMENT_BYTES = 64_900;
const ACTIONS_BOT = 'github-actions[bot]';

export interface Comment {
  pull: number;
  /** The commit that the report is about. */
  head: string;
  /** Tells this job's comment from those of other jobs. */
  key: string;
  markdown: string;
}

/** Creates or updates the job's one comment. False where a newer commit has been pushed, whose run has the last word. */
export function postComment(github: GitHub, comment: Comment): Promise<boolean> {
  return upsert(github, comment).catch(explain('post the comment', 'pull-requests: write'));
}

async function upsert(github: GitHub, { pull, head, key, markdown }: Comment): Promise<boolean> {
  const { api, repo } = github;
  const marker = `<!-- thrice:${key} -->`;
  const body = `${marker}\n${markdown}`;
  const update = (comment_id: number) => api.issues.updateComment({ ...repo, comment_id, body });

  const existing = await findComment(github, pull, marker);
  const { data: now } = await api.pulls.get({ ...repo, pull_number: pull });
  if (now.head.sha !== head) return false;
  if (existing !== undefined && (await update(existing).catch(unlessAbsent))) return true;
  await writeOnce(
    github,
    async (once) => (await api.issues.createComment({ ...repo, issue_number: pull, body, ...once })).data.id,
    () => findComment(github, pull, marker),
  );
  return true;
}

/** Anyone can paste the marker, so the author has to be this token too. */
async function findComment({ api, repo }: GitHub, pull: number, marker: string): Promise<number | undefined> {
  const comments = await api.paginate(api.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
  const marked = comments.filter(({ body }) => body?.startsWith(marker));
  const by = (login: string) => marked.find(({ user }) => user?.login === login)?.id;
  if (marked.length === 0) return undefined;
  return by(ACTIONS_BOT) ?? by((await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login);
}
