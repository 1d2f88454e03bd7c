import type { Problem } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import { didYouMean } from '../base/nearest.js';
import { buildScenario, type Defaults } from './build.js';
import { quoted, unpacked } from './cells.js';
import { listColumns, locate, mappingsOf, valueAt } from './columns.js';
import { joinConversation } from './dialects/adk.js';
import { dialectOf } from './dialects/choose.js';
import { fieldMapper } from './fields.js';
import { giveIds } from './ids.js';
import { attempt, type Columns, type Row, type RowFile, refuse } from './rows.js';
import type { Scenario } from './scenario.js';
import { NO_INPUT } from './turns.js';
import { readValues } from './values.js';

export interface Scenarios {
  scenarios: Scenario[];
  /** The row that each scenario came from. A row with an error gives none. */
  rows: Row[];
  problems: Problem[];
}

/** The keys that a file's rows have. */
export function namesIn({ header, rows }: Pick<RowFile, 'header' | 'rows'>): string[] {
  if (header) return header;
  const names = new Set<string>();
  for (const { values } of rows) for (const name in values) names.add(name);
  return [...names];
}

/** Turns rows into scenarios, without I/O. The problems include those of reading the file. */
export function toScenarios(source: RowFile, columns: Columns = {}, defaults: Defaults = {}): Scenarios {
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
  const rows = source.format === 'json' ? joinConversation(source.rows, names) : source.rows;
  const translate = dialectOf(rows === source.rows ? names : namesIn({ rows }), columns);
  const reported = new Set<string>();
  const unnamed: Scenario[] = [];
  let withoutInput = 0;
  for (const row of rows) {
    let sound = true;
    const report = (problem: Problem) => {
      sound &&= problem.severity === 'warning';
      if (problem.message === NO_INPUT) withoutInput++;
      loaded.problems.push({ ...problem, file, line: row.line });
    };
    const scenario = attempt(() => {
      const mapped = map(translate(row.values, report), row.values);
      for (const problem of mapped.problems) {
        // A column's fault is reported at its first row only.
        if (!reported.has(problem.message)) report(problem);
        reported.add(problem.message);
        sound = false;
      }
      const values = readValues(mapped, table, report);
      const metadata = table ? unpackCells(mapped.metadata, row) : mapped.metadata;
      return sound ? buildScenario(values, { file, line: row.line, metadata }, defaults, report) : undefined;
    }, report);
    if (!scenario || !sound) continue;
    loaded.scenarios.push(scenario);
    loaded.rows.push(row);
    if (scenario.id === '') unnamed.push(scenario);
  }
  giveIds(unnamed);
  if (withoutInput === rows.length) {
    const remedy = 'Fill it in, or name its column, as in `columns: { input: NAME }` or `--column input=NAME`.';
    loaded.problems = loaded.problems.filter(({ message }) => message !== NO_INPUT);
    reportFile({ line: rows[0]?.line, message: `No row has an \`input\`. ${listColumns(names)}`, remedy });
  }
  return loaded;
}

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

/** A cell may hold JSON. Text inside such a cell is only text. */
function unpackCells(metadata: JsonObject, { values }: Row): JsonObject {
  for (const [key, value] of Object.entries(metadata)) {
    const parsed = unpacked(value);
    if (parsed !== value && Object.values(values).includes(value)) metadata[key] = parsed;
  }
  return metadata;
}
