import { hashOf } from '../../base/hash.js';
import { asText } from '../../base/json.js';
import { FIELDS } from '../../dataset/names.js';
import type { Scenario } from '../../dataset/scenario.js';
import { csvText } from '../../report/spreadsheet.js';
import { flat } from '../edit/spelling.js';

/** The column that tells an import what each row said when it was exported. */
export const VERSION_COLUMN = '_version';

export type Cells = Map<string, string>;

/** A scenario's cells, as a table gives them back: trimmed, and with one kind of line break. */
export function cellsOf(scenario: Scenario): Cells {
  const row = { ...flat(scenario), must_pass: scenario.must_pass, status: scenario.status };
  return new Map(Object.entries(row).map(([key, value]) => [key, asText(value).replace(/\r\n?/g, '\n').trim()]));
}

/** Starts with a letter, so that no spreadsheet takes it for a number. */
export const versionOf = (cells: Cells): string =>
  `v${hashOf(Object.fromEntries([...cells].filter(([, cell]) => cell !== ''))).slice(0, 12)}`;

export function asSheet(scenarios: Scenario[]): string {
  const rows = scenarios.map(cellsOf);
  const used = new Set(['expected']);
  for (const cells of rows) for (const key of cells.keys()) used.add(key);
  const header = [...new Set([...FIELDS.filter((field) => used.has(field)), ...used])];
  const body = rows.map((cells) => [...header.map((key) => cells.get(key)), versionOf(cells)]);
  return csvText([[...header, VERSION_COLUMN], ...body]);
}
