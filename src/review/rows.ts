// Applies a reviewer's decisions to a dataset. A decision holds only for the version of the row that the reviewer saw.
import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../base/context.js';
import { InputError, refuse } from '../base/error.js';
import type { SuiteSettings } from '../config/settings.js';
import { withChanges } from '../curate/edit/keys.js';
import { type EditableDataset, editDataset } from '../curate/edit/open.js';
import { type Edit, refuseNewErrors, saveEdit } from '../curate/edit/save.js';
import type { Scenario } from '../dataset/scenario.js';
import { evaluatorNamed, isTrajectory, NEEDS, TRAJECTORY_EVALUATORS } from '../score/evaluators.js';
import { CONTENT_KEYS, type Content, type Decision, type Receipt, type RowDecision, versionOf } from './data.js';

/** What a decision did to a row, which is all that undoing it takes. A side is absent where there was no row. */
export interface RowChange {
  decision: RowDecision;
  before?: Scenario;
  after?: Scenario;
  /** For a row that was dropped, the ids of the rows that came next. */
  followers?: string[];
}

export type RowStep = RowDecision | Extract<Decision, { kind: 'undo' }>;

const CHANGED = 'Someone else changed this row in the meantime.';
const FOLLOWERS_KEPT = 50;

/**
 * Applies the steps in order, with one write. `history` has the changes that can be undone, and is brought up to date.
 * Throws where the file cannot be read or written just now.
 */
export async function applyToRows(
  steps: RowStep[],
  settings: SuiteSettings,
  history: Map<string, RowChange>,
  ctx: Context,
): Promise<Receipt[]> {
  const receipts = await editDataset(settings, ctx, async (dataset) => {
    const rows = new Map(dataset.scenarios.map((scenario) => [scenario.id, scenario]));
    const changes = new Map(history);
    const receipts: Receipt[] = [];
    for (const step of steps) {
      const applied = step.kind === 'undo' ? undo(step.of, rows, changes) : decide(step, rows, changes, dataset, ctx);
      receipts.push({ uid: step.uid, ...(await applied.catch(asRefusal)) });
    }

    const edit = editOf(dataset, rows, history);
    try {
      await saveEdit(dataset, edit);
    } catch (error) {
      // A dry run fails too where the fault is in a row and not in the disk.
      const fault = await saveEdit(dataset, edit, { dryRun: true }).catch(asRefusal);
      if (!fault) throw error;
      return steps.length === 1 ? steps.map(({ uid }) => ({ uid, ...fault })) : undefined;
    }
    history.clear();
    for (const [uid, change] of changes) history.set(uid, change);
    return receipts;
  });
  if (receipts) return receipts;

  // One row cannot be written, and must not hold up the others.
  const singly: Receipt[] = [];
  for (const step of steps) singly.push(...(await applyToRows([step], settings, history, ctx)));
  return singly;
}

export function asRefusal(error: unknown): { refusal: string } {
  if (!(error instanceof InputError)) throw error;
  const { message, remedy } = error.problem;
  return { refusal: remedy ? `${message} ${remedy}` : message };
}

async function decide(
  decision: RowDecision,
  rows: Map<string, Scenario>,
  changes: Map<string, RowChange>,
  dataset: EditableDataset,
  ctx: Context,
): Promise<Partial<Receipt>> {
  const { uid, id, kind, version, fresh } = decision;
  if (kind === 'keep') return {};
  const before = rows.get(id);
  if (!before && kind === 'drop') return { repeated: true };
  const seen = before ?? (fresh && { ...fresh, id, file: dataset.source.file, line: 0 });
  if (!seen) refuse('Someone else removed this row in the meantime.', '');
  if (dataset.scenarios.filter((row) => row.id === id).length > 1)
    refuse('Two rows have this id.', 'Give each its own.');

  const outcome = () => (kind === 'drop' ? undefined : decidedRow(seen, decision, dataset.settings, ctx));
  if (before && versionOf(before) !== version) {
    const intended = await Promise.resolve()
      .then(outcome)
      .catch(() => undefined);
    return intended && versionOf(intended) === versionOf(before) ? { repeated: true } : { refusal: CHANGED };
  }

  const after = outcome();
  if (after) {
    await refuseNewErrors(dataset, before ? [before] : [], [after]);
    rows.set(id, after);
    changes.set(uid, { decision, before, after });
  } else {
    const ids = dataset.scenarios.map((row) => row.id);
    rows.delete(id);
    changes.set(uid, { decision, before, followers: ids.slice(ids.indexOf(id) + 1).slice(0, FOLLOWERS_KEPT) });
  }
  return {};
}

async function undo(uid: string, rows: Map<string, Scenario>, changes: Map<string, RowChange>) {
  const change = changes.get(uid);
  if (!change) return { refusal: 'That was saved before Thrice was restarted, so it cannot be undone. Edit the row.' };
  const { before, after, decision } = change;
  const now = rows.get(decision.id);
  if ((now && versionOf(now)) !== (after && versionOf(after))) return { refusal: CHANGED };
  if (before) rows.set(decision.id, before);
  else rows.delete(decision.id);
  changes.delete(uid);
  return {};
}

function decidedRow(row: Scenario, { kind, content, by, note }: RowDecision, settings: SuiteSettings, ctx: Context) {
  const edited = content ? withEvaluators(withContent(row, content, ctx), row, settings) : row;
  const approval = kind !== 'edit' && { status: 'approved', 'metadata.approved_by': by };
  const remark = note !== undefined && { 'metadata.review_note': note.trim() || undefined };
  return withChanges(edited, { ...approval, ...remark }, settings);
}

/** Where a row lists its evaluators, the list follows the checks that were added and removed. */
function withEvaluators(after: Scenario, before: Scenario, settings: SuiteSettings): Scenario {
  if (!before.evaluators) return after;
  const usual = (row: Scenario) =>
    ['expected', TRAJECTORY_EVALUATORS[row.trajectory ?? settings.trajectory], 'Builtin.GoalSuccessRate'].filter(
      (name) => NEEDS[name]?.[1](row),
    );
  const kept = before.evaluators.filter((name) => {
    const isMet = NEEDS[evaluatorNamed(name) ?? '']?.[1];
    const isReordered = isTrajectory(evaluatorNamed(name) ?? '') && after.trajectory !== before.trajectory;
    return !isReordered && (!isMet || isMet(after));
  });
  return { ...after, evaluators: [...kept, ...usual(after).filter((name) => !usual(before).includes(name))] };
}

/** The page sees secrets masked, so a part that comes back as it went out keeps its own value. */
export function withContent(row: Scenario, content: Content, { secrets }: Context): Scenario {
  const shown = secrets.redactRecord(row);
  const edited = CONTENT_KEYS.filter((key) => !isDeepStrictEqual(shown[key], content[key]));
  const values = edited.map((key) => [key, content[key] && (secrets.unmask(content[key]) ?? content[key])]);
  return { ...row, ...Object.fromEntries(values) };
}

function editOf({ scenarios }: EditableDataset, rows: Map<string, Scenario>, history: Map<string, RowChange>): Edit {
  const indexes = new Map(scenarios.map(({ id }, index) => [id, index]));
  const changed = new Map<Scenario, Scenario>();
  const removed = new Set<Scenario>();
  for (const [id, index] of indexes) {
    const [before, after] = [scenarios[index] as Scenario, rows.get(id)];
    if (!after) removed.add(before);
    else if (after !== before) changed.set(before, { ...after, line: before.line });
  }
  const added = [...rows.values()].filter(({ id }) => !indexes.has(id));
  const places = new Map<Scenario, number>();
  for (const row of added) {
    const { followers } = [...history.values()].findLast(({ decision }) => decision.id === row.id) ?? {};
    const next = followers?.find((id) => indexes.has(id));
    if (next !== undefined) places.set(row, indexes.get(next) as number);
  }
  return { changed, removed, added, places };
}
