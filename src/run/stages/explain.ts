// After a confirmed regression: undoes the edits of the agent's definition, some at a time, to name the one at fault.

import { memoized } from '../../base/collections.js';
import { count } from '../../base/text.js';
import { hasAgent } from '../../config/agent.js';
import { dropOf, findCulprits, type Subject } from '../../definition/culprits.js';
import { canUndo } from '../../definition/edits.js';
import type { Rewrite } from '../../definition/request.js';
import type { Experiment } from '../../definition/search.js';
import { undoing } from '../../definition/undo.js';
import { decide } from '../../gate/decide.js';
import { pool } from '../../gate/rule/counts.js';
import { mostlyPassed, tallyOf } from '../../gate/tally.js';
import { editsOf } from '../../gate/untested.js';
import type { SuiteVerdict } from '../../gate/verdict.js';
import { baselineOf } from '../../result/trials.js';
import { locateEdit } from '../locate.js';
import type { Stage, StageTools } from './stage.js';

/** A scenario that fell by less than this would use up the search's trials and show nothing. */
const MIN_FALL = 0.3;

/** It never changes the verdict: whatever stops it is noted in the explanation, and is not a fault. */
export const explain: Stage = async (suite, tools) => {
  const { settings, job, ctx } = tools;
  const { definition } = suite;
  const edits = editsOf(suite).filter(canUndo);
  if (!definition || edits.length === 0 || !settings.explain || !hasAgent(settings) || job.no_reruns) return suite;
  const subjects = fallenIn(decide({ ...job, suites: [suite] }).suites[0] as SuiteVerdict);
  if (subjects.length === 0) return suite;

  ctx.log(`${suite.name}: looking for the edit at fault among ${count(edits.length, 'edit')}`);
  const experiment = experimentOn(
    subjects.map(({ index }) => index),
    (applied) =>
      undoing(
        edits.filter((_, edit) => !applied.has(edit)),
        definition,
      ),
    tools,
  );
  const { culprits, trials, isCutShort } = await findCulprits(edits.length, subjects, experiment);
  const where = { skipped: [suite.dataset.path], commit: baselineOf(suite)?.origin.commit };
  const causes = culprits.map(async ({ edits: found, subjects: explained, ...rest }) => {
    const own = subjects.filter((_, at) => explained.includes(at));
    const placed = edits
      .filter((_, at) => found.includes(at))
      .map(async (edit) => ({ ...edit, place: await locateEdit(edit, definition, where, ctx) }));
    return {
      ...rest,
      edits: await Promise.all(placed),
      scenarios: own.map(({ id }) => id),
      kept: pool(own.map(({ now }) => now)),
    };
  });
  const explanation = { causes: await Promise.all(causes), trials, stopped: isCutShort || undefined };
  return { ...suite, explanation: ctx.secrets.redactRecord(explanation) };
};

/** The scenarios that block, or else those behind a suite-wide drop, with the clearest fall first. */
function fallenIn({ suite, scenarios, blockers }: SuiteVerdict): (Subject & { index: number; id: string })[] {
  const hasDropped = blockers.some(({ kind }) => kind === 'drop');
  const indexes = new Map(suite.scenarios.map((record, index) => [record, index]));
  return scenarios
    .flatMap(({ record, blocking, exempt, past }) => {
      const index = indexes.get(record);
      if (index === undefined || !past || !mostlyPassed(past) || !(blocking || (hasDropped && !exempt))) return [];
      return [{ index, id: record.scenario.id, before: past, now: tallyOf(record.trials, () => true) }];
    })
    .filter((subject) => dropOf(subject) >= MIN_FALL)
    .sort((a, b) => dropOf(b) - dropOf(a));
}

/** Makes a search's trials through the proxy. `indexes` are its subjects' places in the suite. */
export function experimentOn(
  indexes: number[],
  rewriteFor: (applied: ReadonlySet<number>) => Rewrite,
  { tryWith }: StageTools,
): Experiment {
  return async (attempts) => {
    const rewriteOf = memoized(rewriteFor);
    const trials = await tryWith(
      attempts.map(({ subject, applied }, at) => ({
        side: 'candidate',
        index: indexes[subject] as number,
        reason: 'suspect',
        run: at + 1,
        rewrite: rewriteOf(applied),
      })),
    );
    if (trials.includes(undefined)) return [];
    return trials.map((trial) => (trial?.outcome === 'unmeasured' ? undefined : trial?.outcome === 'passed'));
  };
}
