import { asText, readPath } from '../../base/json.js';
import type { Scenario } from '../../dataset/scenario.js';
import { type Entry, isCompared } from '../standing.js';
import { meanRate } from '../tally.js';
import type { Breakdown } from '../verdict.js';

const NONE = '(none)';

/** The pass rate for each value of each metadata key that some scenario has. A list counts under each of its items. */
export function breakdownsOf(entries: Entry[], keys: string[]): Breakdown[] {
  const ran = entries.filter(({ record }) => record.trials.length > 0);
  return keys.flatMap((key) => {
    const groups = new Map<string, Entry[]>();
    for (const entry of ran) {
      for (const value of valuesOf(entry.record.scenario, key))
        if (!groups.get(value)?.push(entry)) groups.set(value, [entry]);
    }
    if (groups.size === (groups.has(NONE) ? 1 : 0)) return [];
    const rows = [...groups].map(([value, members]) => ({
      value,
      scenarios: members.length,
      pass_rate: meanRate(members.map(({ now }) => now)),
      before: meanRate(members.filter(isCompared).map(({ before }) => before)),
    }));
    return [{ key, groups: rows.sort((a, b) => b.scenarios - a.scenarios) }];
  });
}

/** The groups that a scenario is in. */
export function valuesOf({ metadata }: Scenario, key: string): Iterable<string> {
  const value = Object.hasOwn(metadata, key) ? metadata[key] : key.includes('.') ? readPath(metadata, key) : undefined;
  if (Array.isArray(value)) return value.length > 0 ? new Set(value.map(asText)) : [NONE];
  return [asText(value ?? '') || NONE];
}
