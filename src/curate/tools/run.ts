// Puts a tool's tasks to the model, and turns the answers into an edit of the dataset.

import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../base/context.js';
import { attempt, InputError, type Problem, refuse } from '../../base/error.js';
import { hashOf, type JsonObject } from '../../base/json.js';
import { mapWithProgress, type ProgressContext } from '../../base/progress.js';
import { clip } from '../../base/text.js';
import { quoted } from '../../dataset/cells.js';
import type { Scenario } from '../../dataset/scenario.js';
import { CallError } from '../../http/errors.js';
import { connectModel } from '../../model/connect.js';
import { FENCE_RULE, fence, type Spend, totalSpend } from '../../model/model.js';
import { inputKey } from '../../validate/suite.js';
import { type Changes, readKey, withChanges } from '../edit/keys.js';
import type { EditableDataset } from '../edit/open.js';
import type { Draft } from './drafts.js';
import type { ModelToolJob } from './tools.js';
import { isContent, isExpectation, type Task, type Work } from './tools.js';

const DRAFTED: Changes = { status: 'ai-drafted', 'metadata.approved_by': undefined };

/** Has either `changes` or `error`. */
interface Answered {
  task: Task;
  changes?: Changes[];
  error?: string;
}

export interface Results {
  changed: Map<Scenario, Scenario>;
  added: Scenario[];
  /** For each of those: the row that it came from, the row itself, and the keys that the model changed. */
  rows: { before: Scenario; after: Scenario; keys: string[] }[];
  /** The rows that have no result because of an error, by id. */
  failures: Map<string, Problem>;
  /** Answers that change nothing, by reason. */
  unused: Record<string, number>;
}

/**
 * Puts the tasks to the model, except those that `replies` has an answer to, and adds the new replies to it. Whatever
 * goes wrong, the answers that came are kept, and `stopped` says why the rest were not asked.
 */
export async function askModel(job: ModelToolJob, tasks: Task[], replies: Draft['replies'], ctx: ProgressContext) {
  // At the judge's temperature of 0, asking again would only draft the same variants.
  const request = job.adds ? { temperature: 1, ...job.judge.request } : job.judge.request;
  const model = await connectModel({ ...job.judge, request }, job.dir, ctx);
  const spent: Spend[] = [];

  const ask = async (task: Task): Promise<Answered> => {
    ctx.signal.throwIfAborted();
    const system = [job.role, job.instruction, FENCE_RULE, `Reply with one JSON object: ${task.form}`].join('\n\n');
    const key = hashOf([system, task.material]);
    const read = (reply: JsonObject) => task.read(reply) && reply;
    const earlier = replies[key] && read(replies[key]);
    const answer = earlier
      ? { value: earlier, calls: 0, error: undefined }
      : await model.ask({ system, user: fence(task.material), read });
    spent.push(answer);
    if (answer.value) replies[key] = answer.value;
    return answer.value ? { task, changes: task.read(answer.value) } : { task, error: answer.error };
  };
  // The answers that are already paid for are kept, so a failure only keeps further tasks from starting.
  let stopped: Problem | undefined;
  const stop = (error: unknown) => {
    stopped ??= reasonFor(error, ctx);
  };
  const askUnlessStopped = async (task: Task) => (stopped ? undefined : ask(task).catch(stop));
  const pace = { label: 'Rows', concurrency: job.judge.concurrency };
  const asked = await mapWithProgress(tasks, askUnlessStopped, pace, ctx).finally(() => model.close());
  const answers = asked.flatMap((answer) => answer ?? []);
  if (stopped && !answers.some(({ changes }) => changes)) throw new InputError(stopped);
  return { answers, spend: totalSpend(spent), stopped };
}

function reasonFor(error: unknown, ctx: Context): Problem {
  if (ctx.signal.aborted) return { message: 'Interrupted.' };
  if (error instanceof CallError) return { message: error.message, remedy: error.details.remedy };
  throw error;
}

/** The edit that the answers make to `dataset`, which may have changed since the questions were put. */
export function resultsOf(work: Work, answers: Answered[], dataset: EditableDataset, { secrets }: Context): Results {
  const byId = new Map(dataset.scenarios.map((scenario) => [scenario.id, scenario]));
  const inputs = new Set(work.adds ? dataset.scenarios.map(inputKey) : []);
  const unused = {
    'that the model could not fill': 0,
    'that the model left as they were': 0,
    'with an input that is there already': 0,
  };
  const results: Results = { changed: new Map(), added: [], rows: [], failures: new Map(), unused };

  const take = (before: Scenario, changes: Changes) => {
    const keys = Object.keys(changes).filter((key) => !isDeepStrictEqual(changes[key], readKey(before, key)));
    if (!work.adds && keys.length === 0) return unused['that the model left as they were']++;
    const marks = work.adds ? variantOf(before, byId) : keys.some(isContent) ? DRAFTED : {};
    // The citation was for the outcome that the model has just replaced.
    const uncited = keys.some(isExpectation) ? { 'metadata.citation': undefined } : {};
    // The logged replies answered the input as it was.
    const unlogged = keys.some((key) => /(^|\.)(input|turns)$/.test(key)) ? { logged_replies: undefined } : {};
    const after = withChanges(before, { ...changes, ...marks, ...uncited, ...unlogged }, dataset.settings);
    if (work.adds && inputs.size === inputs.add(inputKey(after)).size)
      return unused['with an input that is there already']++;
    if (work.adds) {
      results.added.push(after);
      byId.set(after.id, after);
    } else results.changed.set(before, after);
    return results.rows.push({ before, after, keys });
  };

  for (const { task, changes, error } of answers) {
    const { id, file, line } = task.scenario;
    const before = byId.get(id);
    const fail = ({ message }: Problem) =>
      results.failures.set(id, { file, line, message: `${quoted(id)}: ${clip(secrets.redact(message), 300)}` });
    attempt(() => {
      if (!changes) refuse(error ?? '');
      if (!before || !isDeepStrictEqual({ ...before, line }, task.scenario))
        refuse('The row was edited in the meantime.');
      if (changes.length === 0) unused['that the model could not fill']++;
      for (const each of changes) take(before, each);
    }, fail);
  }
  return results;
}

/** A variant traces to its parent and not to the parent's source, and it has to earn `must_pass` for itself. */
function variantOf(parent: Scenario, taken: Map<string, Scenario>): Changes {
  let n = 1;
  while (taken.has(`${parent.id}-v${n}`)) n++;
  const origin = { 'metadata.derived_from': parent.id, 'metadata.source': undefined };
  return { ...DRAFTED, ...origin, id: `${parent.id}-v${n}`, must_pass: undefined, quarantine: undefined };
}
