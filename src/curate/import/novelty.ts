import { hashOf } from '../../base/hash.js';
import type { Scenario } from '../../dataset/scenario.js';
import { NEEDS } from '../../score/evaluators.js';
import { inputKey } from '../../validate/duplicates.js';
import { anonymousId } from '../anonymize/ids.js';

export interface Novelty {
  fresh: Scenario[];
  /** Rows that bring the expectations for a draft that has none, each with that draft. */
  completing: Map<Scenario, Scenario>;
  /** Rows that the dataset has, or that the source has twice. */
  repeated: Scenario[];
  /** Rows that have the id or the input of one in the dataset, and say something else. */
  clashing: Scenario[];
}

const hasExpectation = (row: Scenario) => Object.values(NEEDS).some(([, isMet]) => isMet(row));

/** What a row asks and expects. */
function contentOf({ id, file, line, metadata, status, must_pass, quarantine, ...content }: Scenario): string {
  return hashOf(content);
}

/** Sorts incoming rows by whether the dataset has them. */
export function sortByNovelty(existing: Scenario[], incoming: Scenario[], isLog: boolean): Novelty {
  const byInput = new Map<string, Scenario>();
  for (const row of existing) byInput.set(inputKey(row), row);
  const contents = new Set(existing.map(contentOf));
  const ids = new Set(existing.map(({ id }) => id));
  const sorted: Novelty = { fresh: [], completing: new Map(), repeated: [], clashing: [] };
  const completed = new Set<Scenario>();

  for (const row of incoming) {
    const twin = byInput.get(inputKey(row));
    // A row that has since been edited or anonymised is known by its id, where that came from its input or a log.
    const anonymous = ids.size > 0 ? anonymousId(row) : undefined;
    const named = ids.has(row.id) || ids.has(anonymous ?? '');
    const bringsNothing = twin ? !hasExpectation(row) : named && (isLog || anonymous !== undefined);

    if (contents.size === contents.add(contentOf(row)).size || bringsNothing) sorted.repeated.push(row);
    else if (twin && twin.status !== 'approved' && !hasExpectation(twin) && !completed.has(twin)) {
      sorted.completing.set(row, twin);
      completed.add(twin);
    } else (twin || named ? sorted.clashing : sorted.fresh).push(row);
  }
  return sorted;
}
