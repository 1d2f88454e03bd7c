import { readFileSync } from 'node:fs';
import type { Shell } from '../cli/command.js';
import { workflowPath } from '../github/names.js';

interface Side {
  sha: string;
  ref: string;
  repo: { id: number } | null;
}

/** The parts of the event's payload that are used. */
interface Payload {
  repository?: { default_branch?: string };
  pull_request?: { number: number; head: Side; base: Side };
  merge_group?: { head_sha: string; base_sha: string; base_ref: string };
  workflow_run?: FinishedRun;
  inputs?: Record<string, unknown> | null;
}

export interface FinishedRun {
  id: number;
  event: string;
  conclusion: string | null;
  head_sha: string;
  head_branch: string;
  head_repository: { id: number; owner: { login: string } };
}

/** A pull request or a merge group. */
export interface Proposal {
  pull?: number;
  head: string;
  base: string;
  baseBranch: string;
  /** Set where GitHub withholds the repository's secrets. */
  outsider?: 'fork' | 'dependabot';
}

export interface Event {
  name: string;
  workflow?: string;
  commit: string;
  /** Absent for a tag. */
  branch?: string;
  defaultBranch?: string;
  proposal?: Proposal;
  /** What was typed into a manual run's form. */
  form: Record<string, unknown>;
  finished?: FinishedRun;
}

/** What is needed before the first trial. */
export function readEvent(env: Shell['env']): Event {
  const payload: Payload = env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8')) : {};
  return {
    name: env.GITHUB_EVENT_NAME ?? '',
    workflow: workflowPath(env.GITHUB_WORKFLOW_REF),
    commit: env.GITHUB_SHA ?? '',
    branch: payload.pull_request?.head.ref ?? env.GITHUB_REF?.match(/^refs\/heads\/(.+)/)?.[1],
    defaultBranch: payload.repository?.default_branch,
    proposal: proposalOf(payload, env.GITHUB_ACTOR),
    form: payload.inputs ?? {},
    finished: payload.workflow_run,
  };
}

function proposalOf({ pull_request: pull, merge_group: group }: Payload, actor?: string): Proposal | undefined {
  if (group) {
    return { head: group.head_sha, base: group.base_sha, baseBranch: group.base_ref.replace(/^refs\/heads\//, '') };
  }
  if (!pull) return undefined;
  const { number, head, base } = pull;
  const outsider = head.repo?.id !== base.repo?.id ? 'fork' : actor === 'dependabot[bot]' ? 'dependabot' : undefined;
  return { pull: number, head: head.sha, base: base.sha, baseBranch: base.ref, outsider };
}
