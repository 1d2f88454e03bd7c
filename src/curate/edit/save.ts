import { isDeepStrictEqual } from 'node:util';
import { errorsIn, InputError, type Problem, refuseErrors } from '../../base/error.js';
import { writeAtomically } from '../../base/files.js';
import { resolveAttachments } from '../../dataset/attachments.js';
import { quoted } from '../../dataset/cells.js';
import { toScenarios } from '../../dataset/load.js';
import { type DatasetRow, limitBytes, limitRows } from '../../dataset/rows.js';
import type { Scenario } from '../../dataset/scenario.js';
import { type PlanSettings, planScenarios } from '../../score/plan.js';
import { layOut, type Slot } from './json-text.js';
import { type EditableDataset, keepOpen, storedText } from './open.js';
import { RowWriter } from './row-writer.js';

type IntendedSlot = Slot & { intended: Scenario };

export interface Edit {
  /** Scenarios of the dataset, each with what it becomes. */
  changed?: Map<Scenario, Scenario>;
  removed?: Set<Scenario>;
  added?: Scenario[];
  /** For an added scenario that does not go last, the index of the row that it goes before. */
  places?: Map<Scenario, number>;
}

/** Writes the edit whole or not at all, and only if the file then loads as exactly the scenarios that were meant. */
export async function saveEdit(
  dataset: EditableDataset,
  { changed = new Map(), removed, added = [], places }: Edit,
  { dryRun = false } = {},
): Promise<void> {
  if (changed.size + (removed?.size ?? 0) + added.length === 0) return;
  const { source, scenarios, settings } = dataset;
  const writer = new RowWriter(source.rows, settings.columns);
  const kept = scenarios.flatMap((before, index) => {
    const { values } = source.rows[index] as DatasetRow;
    const intended = changed.get(before) ?? before;
    if (removed?.has(before)) return [];
    return [{ index, intended, values: intended === before ? values : writer.write(values, intended, before) }];
  });
  const fresh = added.map((intended) => ({ index: -1, intended, values: writer.write({}, intended) }));
  const placeOf = ({ index, intended }: IntendedSlot) =>
    index < 0 ? (places?.get(intended) ?? scenarios.length) : index;
  // The sort is stable, so a new row stays ahead of the old one whose place it takes.
  const slots = [...fresh, ...kept].sort((a, b) => placeOf(a) - placeOf(b));
  limitRows(slots.length);
  refuseErrors(repeatedIds(scenarios, changed, added, removed));
  await refuseNewErrors(dataset, [...changed.keys()], [...changed.values(), ...added]);

  let loaded = loadAsWritten(slots, dataset);
  if (loaded.misread.length > 0) {
    // One value can say several things, such as a chat that holds both the history and the input.
    for (const { slot } of loaded.misread) {
      if (changed.has(scenarios[slot.index] as Scenario)) slot.values = writer.write(slot.values, slot.intended);
    }
    loaded = loadAsWritten(slots, dataset);
  }
  refuseErrors(loaded.misread.map(({ problem }) => problem));
  if (dryRun) return;
  const written = await saveRows(dataset, slots);

  // Where every row has kept its line, the file would load as the check has just loaded it.
  if (source.format !== 'jsonl' || added.length > 0 || removed?.size) return;
  const rows = source.rows.map(({ line }, at) => ({ line, values: (slots[at] as Slot).values }));
  const placed = loaded.scenarios.map((scenario, at) => ({ ...scenario, line: (rows[at] as DatasetRow).line }));
  keepOpen({ ...dataset, ...written, source: { ...source, rows }, scenarios: placed });
}

/** Writes rows that have been checked, and gives the file's new text. */
export async function saveRows(dataset: EditableDataset, slots: Slot[]) {
  const { source, settings } = dataset;
  const text = layOut(dataset.text, source, slots);
  const stored = (dataset.stored?.startsWith('\ufeff') ? '\ufeff' : '') + text;
  limitBytes(Buffer.byteLength(stored));
  if ((await storedText(settings.dataset)) !== dataset.stored) {
    const remedy = 'Nothing was written. Run the command again.';
    throw new InputError({ file: source.file, message: 'The file changed while Thrice was working on it.', remedy });
  }
  await writeAtomically(settings.dataset, stored);
  return { stored, text };
}

/** Loads the rows as they would be written. Those that do not give the intended scenario are `misread`. */
function loadAsWritten(slots: IntendedSlot[], { source, settings }: EditableDataset) {
  const rows = slots.map(({ values }, line) => ({ line, values }));
  const loaded = toScenarios({ ...source, rows, problems: [] }, settings.columns, settings);
  const read = new Map(loaded.scenarios.map((scenario) => [scenario.line, scenario]));
  const errors = new Map(errorsIn(loaded.problems).map((problem) => [problem.line, problem]));
  // A column that a dotted path points into is also metadata, which changes with the key that is mapped to it.
  const parentColumns = Object.values(settings.columns)
    .flat()
    .flatMap((name) => /^(.+?)[.[]/.exec(name)?.[1] ?? []);
  const comparable = (scenario: Scenario) => {
    if (parentColumns.length === 0) return scenario;
    const notes = Object.entries(scenario.metadata).filter(([name]) => !parentColumns.includes(name));
    return { ...scenario, metadata: Object.fromEntries(notes) };
  };
  const misread = slots.flatMap((slot, at) => {
    const { id, file, line } = slot.intended;
    // A derived id has a suffix only while another row shares its input, so an unchanged row's id may change.
    const unchanged = slot.values === source.rows[slot.index]?.values;
    const found = read.get(at);
    const asRead = found && comparable({ ...found, file, line, id: unchanged ? id : found.id });
    if (isDeepStrictEqual(asRead, comparable(slot.intended))) return [];
    const message = `${quoted(id)} cannot be written in the form that ${source.file} has.`;
    const unwritable = { message, remedy: 'Nothing was changed. Edit the file itself.' };
    return [{ slot, problem: { ...(errors.get(at) ?? errors.get(undefined) ?? unwritable), file, line } }];
  });
  return { scenarios: loaded.scenarios, misread };
}

function repeatedIds(all: Scenario[], changed: Map<Scenario, Scenario>, added: Scenario[], removed?: Set<Scenario>) {
  const keepsId = (scenario: Scenario) => (changed.get(scenario) ?? scenario).id === scenario.id;
  const ids = new Set(all.filter((scenario) => keepsId(scenario) && !removed?.has(scenario)).map(({ id }) => id));
  const renamed = [...changed].filter(([before]) => !keepsId(before)).map(([, after]) => after);
  return [...renamed, ...added].flatMap(({ id, file, line }): Problem[] => {
    if (ids.size < ids.add(id).size) return [];
    return [{ file, line, message: `Another row has the id ${quoted(id)}.`, remedy: 'Give each row its own.' }];
  });
}

/** An edit may leave a row's faults in place, but may not add to them. */
export async function refuseNewErrors({ settings, root }: EditableDataset, before: Scenario[], after: Scenario[]) {
  const planErrors = async (scenarios: Scenario[]) =>
    errorsIn([
      ...(await planScenarios(scenarios, settings)).problems,
      ...(await resolveAttachments(scenarios, settings.dataset, root)).problems,
    ]);
  const errors = await planErrors(after);
  if (errors.length === 0) return;
  const known = new Set((await planErrors(before)).map(({ message }) => message));
  refuseErrors(errors.filter(({ message }) => !known.has(message)));
}

/** Makes a draft of each new scenario that has nothing to check, and says how many those were. */
export async function draftUnchecked(scenarios: Scenario[], settings: PlanSettings): Promise<number> {
  const approved = scenarios.filter(({ status }) => status === 'approved');
  const planned = (await planScenarios(approved, settings)).scenarios;
  const unchecked = approved.filter((_, index) => !planned[index]?.evaluators?.length);
  for (const scenario of unchecked) scenario.status = 'draft';
  return unchecked.length;
}
