import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../base/context.js';
import { mapStrings } from '../../base/json.js';
import { toScenarios } from '../../dataset/scenarios.js';
import { findDuplicates } from '../../validate/duplicates.js';
import { type Editable, refuseErrors } from '../edit/open.js';
import { saveRows } from '../edit/save.js';
import { anonymousId } from './ids.js';
import { keysIn } from './keys.js';
import { finder, type Kind, type Replace } from './patterns.js';
import { identityOf, openPlaceholders } from './placeholders.js';
import { scrubRow } from './scrub.js';

export interface Replacement {
  kind: Kind;
  /** As it is first spelt. */
  found: string;
  placeholder: string;
  /** The lines of the rows that hold it. */
  lines: number[];
}

/** What anonymising the dataset would change, and the step that does it. `keep` lists values to leave alone. */
export async function planAnonymizing(dataset: Editable, names: string[], keep: string[], ctx: Context) {
  const { source, scenarios, settings } = dataset;
  const placeholders = await openPlaceholders(dataset.text, ctx);
  const kept = new Set(keep.map((value) => value.toLowerCase()));
  const replacements = new Map<string, Replacement>();
  let line = 0;
  const replace: Replace = (kind, found) => {
    if (kept.has(found.toLowerCase())) return found;
    const placeholder = placeholders.of(kind, found);
    const replacement = replacements.get(placeholder) ?? { kind, found, placeholder, lines: [] };
    if (replacement.lines.at(-1) !== line) replacement.lines.push(line);
    replacements.set(placeholder, replacement);
    return placeholder;
  };
  const replaceIn = finder(names, replace, keysIn(source.rows));

  // An id that was made from an input spells its first words in a way that no pattern finds.
  const telling = new Map<string, string>();
  for (const scenario of scenarios) {
    line = scenario.line;
    const input = scenario.turns[0]?.input;
    const anonymous = anonymousId(scenario);
    if (anonymous && !isDeepStrictEqual(mapStrings(input, replaceIn), input)) telling.set(scenario.id, anonymous);
  }
  for (const replacement of replacements.values()) replacement.lines = [];
  const scrub = (text: string) => {
    const id = text.replace(/(-v\d+)+$/, '');
    return telling.has(id) ? telling.get(id) + text.slice(id.length) : replaceIn(text);
  };

  const rows = source.rows.map((row) => {
    line = row.line;
    return { line, values: scrubRow(row.values, scrub) };
  });
  const changed = rows.filter(({ values }, index) => values !== source.rows[index]?.values).length;
  const apply = async () => {
    const loaded = toScenarios({ ...source, rows }, settings.columns, settings);
    const hadFaults = findDuplicates(scenarios, 'warning').some(({ severity }) => !severity);
    refuseErrors([...loaded.problems, ...(hadFaults ? [] : findDuplicates(loaded.scenarios, 'warning'))]);
    await placeholders.save();
    await saveRows(
      dataset,
      rows.map(({ values }) => values),
      [],
    );
  };
  const seen = new Set([...replacements.values()].map(({ found }) => identityOf('name', found)));
  const unseen = names.filter((name) => !seen.has(identityOf('name', name)));
  return { replacements: [...replacements.values()], unseen, changed, apply };
}
