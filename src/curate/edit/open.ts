// Opens a dataset for editing, under a lock that keeps two commands from overwriting each other's changes.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Context } from '../../base/context.js';
import { InputError, refuseErrors } from '../../base/error.js';
import { withFileLock } from '../../base/file-lock.js';
import { repositoryPath } from '../../base/files.js';
import type { SuiteSettings } from '../../config/settings.js';
import { dialectOf } from '../../dataset/dialects/dialect.js';
import { namesIn, parseRows, readRows, toScenarios } from '../../dataset/load.js';
import type { RowFile } from '../../dataset/rows.js';
import type { Scenario } from '../../dataset/scenario.js';

const EMPTY_FILES: Record<string, string> = { '.json': '[]\n', '.jsonl': '', '.ndjson': '' };

/** A JSON or JSON Lines dataset whose rows all load. */
export interface EditableDataset {
  settings: SuiteSettings;
  /** The repository's top folder. */
  root: string;
  /** The text as it is on disk, or undefined if there is no file yet. */
  stored?: string;
  /** The text without its byte-order mark. */
  text: string;
  source: RowFile;
  /** One for each of the source's rows. */
  scenarios: Scenario[];
}

/**
 * Opens the dataset for `edit`, and keeps other commands from changing it until `edit` ends. Every write goes through
 * here. `edit` must not wait for a person or a model.
 */
export function editDataset<T>(settings: SuiteSettings, ctx: Context, edit: (dataset: EditableDataset) => Promise<T>) {
  return withFileLock(settings.dataset, async () => edit(await openDataset(settings, ctx)));
}

/** A review opens its dataset twice for every decision, and loading a large one takes a good part of a second. */
const latest = new WeakMap<SuiteSettings, EditableDataset>();

/** Lets `openDataset` give this one again, for as long as the file holds its text. */
export function keepOpen(dataset: EditableDataset): EditableDataset {
  latest.set(dataset.settings, dataset);
  return dataset;
}

/** A file that does not exist opens as an empty dataset. */
export async function openDataset(settings: SuiteSettings, ctx: Context): Promise<EditableDataset> {
  const { dataset: path, columns } = settings;
  const { root } = ctx;
  const file = repositoryPath(path, root);
  const empty = EMPTY_FILES[extname(path).toLowerCase()];
  const stored = await storedText(path);
  const known = latest.get(settings);
  if (known && known.stored === stored) return known;
  if (stored === undefined ? !existsSync(path) : stored.trim() === '') {
    if (empty === undefined)
      throw new InputError({ file, message: 'A new dataset has to end in `.jsonl` or `.json`.' });
    return { settings, root, stored, text: empty, source: await parseRows(empty, file), scenarios: [] };
  }

  const source = await readRows(path, settings, ctx);
  refuseErrors(source.problems);
  const text = stored?.replace(/^\ufeff/, '') ?? '';
  const translate = dialectOf(namesIn(source), columns);
  const notEditable = (what: string) => {
    const remedy = `Convert it once, with \`thrice import ${file} --into NEW.jsonl\`.`;
    return new InputError({ file, message: `Thrice edits rows in JSON and JSON Lines, and this is ${what}.`, remedy });
  };
  if (source.format !== 'json' && source.format !== 'jsonl') throw notEditable(source.format.toUpperCase());
  if (text.includes('\0')) throw notEditable('UTF-16 text');
  if (source.rows.length === 0) return { settings, root, stored, text, source, scenarios: [] };

  const { scenarios, rows, problems } = toScenarios(source, columns, settings);
  refuseErrors(problems);
  if (rows.some((row, index) => row !== source.rows[index] || translate(row.values, () => {}) !== row.values)) {
    throw notEditable("another tool's format");
  }
  if (source.format === 'json' && source.listKey === undefined && /^\s*\{/.test(text))
    throw notEditable('a single row');
  return keepOpen({ settings, root, stored, text, source, scenarios });
}

export const storedText = (path: string): Promise<string | undefined> => readFile(path, 'utf8').catch(() => undefined);
