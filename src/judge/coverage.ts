import { hashOf } from '../base/hash.js';
import type { Scenario } from '../dataset/scenario.js';
import type { CalibrationRecord } from './calibration-file.js';
import { TASKS } from './tasks.js';

type Coverage = Pick<CalibrationRecord, 'evaluators' | 'rubrics'>;

/** What these scenarios use a judge for. */
export function coverageOf(scenarios: Scenario[]): Coverage {
  const uses = (evaluator: string) => scenarios.filter(({ evaluators }) => evaluators?.includes(evaluator));
  const texts = new Map(uses('rubric').flatMap(({ rubric }) => (rubric?.id ? [[rubric.id, rubric.text]] : [])));
  return {
    evaluators: Object.keys(TASKS).filter((evaluator) => uses(evaluator).length > 0),
    rubrics: Object.fromEntries([...texts].map(([id, text]) => [id, hashOf(text)])),
  };
}

/** Why `record` says nothing about today's use of these models, or undefined where it holds. */
export function objectionTo(record: CalibrationRecord, today: Coverage, models: string[]): string | undefined {
  const other = models.find((model) => !record.answered_by.includes(model));
  if (other) return `\`${other}\` answers now, and did not then`;
  const edited = Object.entries(record.rubrics).find(([id, hash]) => (today.rubrics[id] ?? hash) !== hash);
  if (edited) return `the rubric \`${edited[0]}\` has changed`;
  const related = today.evaluators.length === 0 || today.evaluators.some((name) => record.evaluators.includes(name));
  return related ? undefined : `no label was about ${today.evaluators.join(' or ')}`;
}
