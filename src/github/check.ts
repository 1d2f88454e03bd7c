import { randomUUID } from 'node:crypto';
import { clip } from '../base/text.js';
import type { Annotation } from '../report/annotations.js';
import type { GitHub } from './client.js';
import { explain } from './failure.js';
import { writeOnce } from './write-once.js';

export const CHECK_BYTES = 65_535;
const BATCH = 50;
/** Each further batch takes a second, and nobody reads more. */
const MOST_ANNOTATIONS = 200;

export interface Check {
  name: string;
  head: string;
  passed: boolean;
  title: string;
  summary: string;
  annotations: Annotation[];
}

/** The check is created complete, so that a killed job leaves none in progress. Never neutral: that would let a merge through. */
export function postCheck(github: GitHub, check: Check): Promise<void> {
  return create(github, check).catch(explain('create the check run', 'checks: write'));
}

async function create(github: GitHub, check: Check): Promise<void> {
  const { api, repo } = github;
  const name = clip(check.name, 200);
  const external_id = randomUUID();
  const placed = check.annotations.filter(({ path }) => path);
  const annotations = placed.slice(0, MOST_ANNOTATIONS).map(({ path = '', line = 1, level, title, message }) => ({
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
