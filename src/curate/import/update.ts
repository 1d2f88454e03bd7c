import { attempt, InputError, type Problem, refuseErrors } from '../../base/error.js';
import { asText, isLongNumber, significantDigits } from '../../base/json.js';
import { quoted, toBoolean } from '../../dataset/cells.js';
import type { DatasetRow, RowFile } from '../../dataset/rows.js';
import type { Scenario } from '../../dataset/scenario.js';
import { keyNamed, readKey, typedValue, withChanges } from '../edit/keys.js';
import type { EditableDataset } from '../edit/open.js';
import { type Cells, cellsOf, VERSION_COLUMN, versionOf } from '../export.js';

export interface UpdatePlan {
  changed: Map<Scenario, Scenario>;
  /** The sheet's rows that the dataset never had. */
  fresh: DatasetRow[];
  /** The dataset's rows that the sheet lacks. */
  absent: Scenario[];
  warnings: Problem[];
}

/** The edits in an exported sheet. Only a cell that differs is applied, so the others lose nothing on the way. */
export function planUpdate(dataset: EditableDataset, sheet: RowFile): UpdatePlan {
  const { file, header = [] } = sheet;
  refuseErrors(sheet.problems);
  const columns = header
    .filter((name) => name !== VERSION_COLUMN)
    .map((name) => [name, keyNamed(name, dataset.scenarios)] as const);
  const [idColumn] = columns.find(([, key]) => key === 'id') ?? [];
  if (idColumn === undefined) {
    const remedy = 'Start from the CSV that `thrice export` writes.';
    throw new InputError({ file, message: '`--update` takes a table with an `id` column.', remedy });
  }

  const current = dataset.scenarios.map((scenario) => {
    const cells = cellsOf(scenario);
    return { scenario, cells, version: versionOf(cells) };
  });
  const byId = new Map(current.map((entry) => [entry.scenario.id, entry]));
  const cell = ({ values }: DatasetRow, name: string) => asText(values[name] ?? '');
  const matched = sheet.rows.filter((row) => byId.has(cell(row, idColumn)));
  const claimed = new Set(matched.map((row) => cell(row, idColumn)));
  // A row whose id was edited is known by its version. A copy of a row has that too, and is new.
  const byVersion = new Map(
    current.filter(({ scenario }) => !claimed.has(scenario.id)).map((entry) => [entry.version, entry]),
  );
  const versions = new Set(matched.map((row) => cell(row, VERSION_COLUMN)));

  const plan: UpdatePlan = { changed: new Map(), fresh: [], absent: [], warnings: [...sheet.problems] };
  const seen = new Set<Scenario>();
  const problems: Problem[] = [];
  for (const row of sheet.rows) {
    const [id, version] = [cell(row, idColumn), cell(row, VERSION_COLUMN)];
    const at = { file, line: row.line };
    const warn = (message: string) => plan.warnings.push({ ...at, severity: 'warning', message });
    const entry = byId.get(id) ?? byVersion.get(version);
    if (!entry) {
      if (!version || versions.has(version)) plan.fresh.push(row);
      else warn(`Skipped ${quoted(id)}, which the dataset no longer has. To add it, empty its \`${VERSION_COLUMN}\`.`);
      continue;
    }
    const { scenario, cells } = entry;
    if (seen.size === seen.add(scenario).size) {
      const remedy = `Give a new row its own id, and empty its \`${VERSION_COLUMN}\`.`;
      problems.push({ ...at, message: `${quoted(scenario.id)} is in the sheet twice.`, remedy });
      continue;
    }
    const edits = editsIn(new Map(columns.map(([name, key]) => [key, cell(row, name)])), cells, warn);
    if (edits.size === 0 || versionOf(new Map([...cells, ...edits])) === version) continue;
    if (version && version !== entry.version) {
      const remedy = `Export again, or empty the row's \`${VERSION_COLUMN}\` to let the sheet win.`;
      problems.push({ ...at, message: `${quoted(id)} has changed in both the sheet and the dataset.`, remedy });
      continue;
    }
    // In a sheet the two are cells of their own, so a new `expected` leaves the other right answers in place.
    if (edits.has('expected') && !edits.has('expected_any') && cells.has('expected_any'))
      edits.set('expected_any', cells.get('expected_any') ?? '');
    const changes = Object.fromEntries(
      [...edits].map(([key, text]) => [key, typedValue(text, readKey(scenario, key))]),
    );
    attempt(
      () => plan.changed.set(scenario, withChanges({ ...scenario, ...at }, changes, dataset.settings)),
      (problem) => problems.push(problem),
    );
  }
  refuseErrors(problems);
  return { ...plan, absent: dataset.scenarios.filter((scenario) => !seen.has(scenario)) };
}

function editsIn(sheet: Cells, exported: Cells, warn: (message: string) => void): Cells {
  const edits: Cells = new Map();
  for (const [key, text] of sheet) {
    const old = exported.get(key) ?? '';
    if (text === old || (/^(true|false)$/i.test(old) && toBoolean(text) === toBoolean(old))) continue;
    // An empty status means approved, which has to be somebody's decision.
    if (key === 'status' && text === '') continue;
    if (isReformatted(old, text))
      warn(`Kept ${quoted(old)} in \`${key}\`: ${quoted(text)} looks like the spreadsheet's doing.`);
    else edits.set(key, text);
  }
  return edits;
}

/** Whether `text` is what a spreadsheet makes of `old` unasked: `007` as `7`, or a date in the local form. */
function isReformatted(old: string, text: string): boolean {
  if (/^#(NAME\?|VALUE!|REF!|N\/A|ERROR!)$/.test(text)) return true;
  const numbersIn = (date: string) =>
    (date.match(/\d+/g) ?? [])
      .map((part) => Number(part) % 100)
      .sort()
      .join();
  if (/^\d{4}-\d\d-\d\d$/.test(old)) return /^\d+([./])\d+\1\d+$/.test(text) && numbersIn(old) === numbersIn(text);
  const [before, after] = [old, text].map((number) =>
    Number(number.replace(/^(-?\d+),(\d+)(?=E|$)/, '$1.$2') || Number.NaN),
  ) as [number, number];
  if (/E\+\d+$/.test(text)) return Math.abs(after / before - 1) < 0.01;
  // A spreadsheet keeps 15 digits. Two long ids can be the same double, so any other difference is an edit.
  const [had, has] = [old, text].map((number) => significantDigits(number).length) as [number, number];
  if (had > 15 && has <= 15) return Math.abs(after / before - 1) < 1e-14;
  return before === after && !isLongNumber(text);
}
