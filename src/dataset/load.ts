// A dataset loads in two steps. `readRows` parses the file into rows (formats/). `toScenarios` then translates other
// tools' rows (dialects/), maps columns to fields (columns.ts), reads the values (values.ts) and builds scenarios (build.ts).

import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { attempt, codeOf, messageOf, type Problem, refuse } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import type { JsonObject } from '../base/json.js';
import { didYouMean } from '../base/text.js';
import { resolveAttachments } from './attachments.js';
import { buildScenario, giveIds, NO_INPUT, type ScenarioDefaults } from './build.js';
import { quoted, unpacked } from './cells.js';
import { fieldMapper, listColumns, locate, mappingsOf, valueAt } from './columns.js';
import { joinConversation } from './dialects/adk.js';
import { dialectOf } from './dialects/dialect.js';
import { expandTests } from './dialects/promptfoo.js';
import { parseText } from './formats/text.js';
import {
  type Columns,
  type DatasetRow,
  limitBytes,
  type ParsedRows,
  type ReadOptions,
  type RowFile,
  rowsOrProblems,
} from './rows.js';
import type { Scenario } from './scenario.js';
import { readValues } from './values.js';

const ZIP_SIGNATURE = 'PK\x03\x04';

export interface Scenarios {
  scenarios: Scenario[];
  /** The row that each scenario came from. A row with an error gives none. */
  rows: DatasetRow[];
  problems: Problem[];
}

export interface Dataset extends Scenarios {
  source: RowFile;
}

/** Reads a dataset in any format. A fault of the file is one of the `problems`, never an exception. */
export async function loadDataset(
  path: string,
  options: ReadOptions & ScenarioDefaults,
  ctx: Context,
): Promise<Dataset> {
  const source = await readRows(path, options, ctx);
  const { scenarios, rows, problems } = toScenarios(source, options.columns, options);
  const resolved = await resolveAttachments(scenarios, resolve(ctx.cwd, path), ctx.root);
  return { source, rows, scenarios: resolved.scenarios, problems: problems.concat(resolved.problems) };
}

/** Reads a file's rows under the file's own keys, without interpreting them. */
export function readRows(path: string, options: ReadOptions, ctx: Context): Promise<RowFile> {
  const absolute = resolve(ctx.cwd, path);
  return inFile(repositoryPath(absolute, ctx.root), async () => {
    const unreadable = (error: unknown) =>
      refuse(`Could not read the dataset (${codeOf(error) ?? messageOf(error)}).`, 'Check the path.');
    limitBytes((await stat(absolute).catch(unreadable)).size);
    const bytes = await readFile(absolute).catch(unreadable);
    limitBytes(bytes.length);
    if (path.endsWith('.eval')) {
      refuse(
        "The file is a log in Inspect's binary format.",
        'Run `inspect log dump FILE > log.json`, and import that.',
      );
    }
    // A workbook is a zip archive, whatever it is called.
    if (bytes.toString('latin1', 0, 4) === ZIP_SIGNATURE)
      return (await import('./formats/xlsx.js')).parseWorkbook(bytes, options);
    return parseText(bytes, path, options.columns);
  });
}

/** Does what `readRows` does, for text that is not on disk. */
export function parseRows(text: string, file: string): Promise<RowFile> {
  return inFile(file, () => parseText(Buffer.from(text), file));
}

/** Runs a parser, and names `file` in its result and in each of its problems. */
async function inFile(file: string, parse: () => Promise<ParsedRows>): Promise<RowFile> {
  const parsed = await rowsOrProblems(parse);
  return { ...parsed, file, problems: parsed.problems.map((problem) => ({ ...problem, file })) };
}

/** The keys that a file's rows have. */
export function namesIn({ header, rows }: Pick<RowFile, 'header' | 'rows'>): string[] {
  if (header) return header;
  const names = new Set<string>();
  for (const { values } of rows) for (const name in values) names.add(name);
  return [...names];
}

/** Turns rows into scenarios, without I/O. The problems include those of reading the file. */
export function toScenarios(source: RowFile, columns: Columns = {}, defaults: ScenarioDefaults = {}): Scenarios {
  const { file } = source;
  const loaded: Scenarios = { scenarios: [], rows: [], problems: [...source.problems] };
  const reportFile = (problem: Problem) => void loaded.problems.push({ file, ...problem });
  if (source.rows.length === 0) {
    if (source.problems.length === 0) reportFile({ message: 'The dataset has no rows.', remedy: 'Add a scenario.' });
    return loaded;
  }
  const names = namesIn(source);
  const map = attempt(() => {
    checkColumns(source, columns, names);
    return fieldMapper(columns, names);
  }, reportFile);
  if (!map) return loaded;

  const table = source.header !== undefined;
  const joined = source.format === 'json' ? joinConversation(source.rows, names) : source.rows;
  const rows = names.includes('vars') ? attempt(() => expandTests(joined), reportFile) : joined;
  if (!rows) return loaded;
  const translate = dialectOf(rows === source.rows ? names : namesIn({ rows }), columns);
  const reported = new Set<string>();
  const unnamed: Scenario[] = [];
  const missingInputs = new Set<Problem>();
  for (const row of rows) {
    let valid = true;
    const report = (problem: Problem) => {
      valid &&= problem.severity === 'warning';
      const located = { ...problem, file, line: row.line };
      if (problem === NO_INPUT) missingInputs.add(located);
      loaded.problems.push(located);
    };
    const scenario = attempt(() => {
      const mapped = map(translate(row.values, report), row.values);
      for (const problem of mapped.problems) {
        // A column's fault is reported at its first row only.
        if (!reported.has(problem.message)) report(problem);
        reported.add(problem.message);
        valid = false;
      }
      const values = readValues(mapped, table, report);
      const metadata = table ? unpackCells(mapped.metadata, row) : mapped.metadata;
      const place = { file, line: row.line, metadata, sources: mapped.sources };
      return valid ? buildScenario(values, place, defaults, report) : undefined;
    }, report);
    if (!scenario || !valid) continue;
    loaded.scenarios.push(scenario);
    loaded.rows.push(row);
    if (scenario.id === '') unnamed.push(scenario);
  }
  giveIds(unnamed);
  if (missingInputs.size === rows.length) {
    const remedy = 'Fill it in, or name its column, as in `columns: { input: NAME }` or `--column input=NAME`.';
    loaded.problems = loaded.problems.filter((problem) => !missingInputs.has(problem));
    reportFile({ line: rows[0]?.line, message: `No row has an \`input\`. ${listColumns(names)}`, remedy });
  }
  return loaded;
}

/** Refuses a `columns` setting that names a column which the file does not have. */
function checkColumns({ header, rows }: RowFile, columns: Columns, names: string[]): void {
  const heads = Object.fromEntries((header ?? []).map((name) => [name, '']));
  const holds = (values: JsonObject, name: string) => {
    const path = locate(values, name);
    return path !== undefined && valueAt(values, path) !== undefined;
  };
  const wanted = mappingsOf(columns).flatMap(({ field, key, names }) => (field || key ? names : []));
  const missing = wanted.find((name) => !holds(heads, name) && !rows.some(({ values }) => holds(values, name)));
  if (missing === undefined) return;
  refuse(
    `\`columns\` names ${quoted(missing)}, which no row has. ${listColumns(names)}`,
    didYouMean(missing, names.slice(0, 1000)),
  );
}

/** Parses the metadata cells that hold JSON. A string inside such a cell is not parsed a second time. */
function unpackCells(metadata: JsonObject, { values }: DatasetRow): JsonObject {
  for (const [key, value] of Object.entries(metadata)) {
    const parsed = unpacked(value);
    if (parsed !== value && Object.values(values).includes(value)) metadata[key] = parsed;
  }
  return metadata;
}
