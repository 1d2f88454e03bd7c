import { InputError } from '../../base/error.js';
import { asText } from '../../base/json.js';
import { nearest } from '../../base/nearest.js';
import { quoted } from '../../dataset/cells.js';
import { refuse } from '../../dataset/rows.js';
import type { Scenario } from '../../dataset/scenario.js';
import { keyNamed, readKey } from './keys.js';
import type { Editable } from './open.js';

/** The scenarios with these ids, in the file's order. Each id has to name exactly one. */
export function byIds({ scenarios, source: { file } }: Editable, ids: string[]): Scenario[] {
  const wanted = new Set(ids);
  const found = scenarios.filter(({ id }) => wanted.has(id));
  const seen = new Set<string>();
  const twice = found.find(({ id }) => seen.size === seen.add(id).size);
  if (twice) {
    throw new InputError({
      file,
      line: twice.line,
      message: `Two rows have the id ${quoted(twice.id)}.`,
      remedy: 'Give each its own.',
    });
  }
  const missing = ids.find((id) => !seen.has(id));
  if (missing === undefined) return found;
  const near = nearest(
    missing,
    scenarios.map(({ id }) => id),
  );
  const remedy = near.length > 0 ? `The nearest ids are ${near.map(quoted).join(', ')}.` : 'The dataset is empty.';
  throw new InputError({ file, message: `No row has the id ${quoted(missing)}.`, remedy });
}

/** `KEY=VALUE` words, as keys and the text that was typed. */
export function parseAssignments(words: string[], scenarios: Scenario[]): [key: string, text: string][] {
  return words.map((word) => {
    const at = word.indexOf('=');
    if (at < 1) refuse(`${quoted(word)} is not of the form \`KEY=VALUE\`.`, 'Put quotes around a value with spaces.');
    return [keyNamed(word.slice(0, at).trim(), scenarios), word.slice(at + 1)];
  });
}

/** The rows that `only` names and that meet every condition in `where`. There has to be one. */
export function select(dataset: Editable, { only, where = [] }: { only?: string; where?: string[] }): Scenario[] {
  const ids = only?.split(',').map((id) => id.trim());
  const conditions = parseAssignments(where, dataset.scenarios);
  const chosen = (ids ? byIds(dataset, ids) : dataset.scenarios).filter((scenario) =>
    conditions.every(([key, text]) => asText(readKey(scenario, key) ?? '') === text),
  );
  if (chosen.length > 0) return chosen;
  const [message, remedy] =
    where.length > 0
      ? [`No row has ${where.map(quoted).join(' and ')}.`, 'Check `--where`.']
      : ['The dataset has no rows.', 'Import or add some real ones first.'];
  throw new InputError({ file: dataset.source.file, message, remedy });
}
