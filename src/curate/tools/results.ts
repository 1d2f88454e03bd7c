import { isDeepStrictEqual } from 'node:util';
import type { Problem } from '../../base/error.js';
import { clip } from '../../base/text.js';
import { quoted } from '../../dataset/cells.js';
import { attempt, refuse } from '../../dataset/rows.js';
import type { Scenario } from '../../dataset/scenario.js';
import { inputKey } from '../../validate/duplicates.js';
import { type Changes, readKey, withChanges } from '../edit/keys.js';
import type { Editable } from '../edit/open.js';
import type { Answered } from './ask.js';
import { isContent, isExpectation, type Work } from './tool.js';

const DRAFTED: Changes = { status: 'ai-drafted', 'metadata.approved_by': undefined };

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

/** The edit that the answers make to `dataset`, which may have changed since the questions were put. */
export function resultsOf(
  work: Work,
  answers: Answered[],
  dataset: Editable,
  redact: (text: string) => string,
): Results {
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
    const after = withChanges(before, { ...changes, ...marks, ...uncited }, dataset.settings);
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
      results.failures.set(id, { file, line, message: `${quoted(id)}: ${clip(redact(message), 300)}` });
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
