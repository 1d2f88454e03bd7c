import { hashOf } from '../base/hash.js';
import type { Scenario } from '../dataset/scenario.js';
import type { CalibrationRecord } from './calibration-file.js';
import type { JudgedEvaluator } from './judge.js';

/** What a judge has been used for, which decides whether a calibration speaks for it. */
export class Coverage {
  readonly evaluators = new Set<string>();
  readonly rubrics = new Map<string, string>();

  add(evaluator: JudgedEvaluator, { rubric }: Scenario): void {
    this.evaluators.add(evaluator);
    if (evaluator === 'rubric' && rubric?.id) this.rubrics.set(rubric.id, hashOf(rubric.text));
  }

  /** Why `record` says nothing about these uses of these models, or undefined where it holds. */
  objection(record: CalibrationRecord, models: string[]): string | undefined {
    const other = models.find((model) => !record.answered_by.includes(model));
    if (other) return `\`${other}\` answers now, and did not then`;
    const edited = Object.entries(record.rubrics).find(([id, hash]) => (this.rubrics.get(id) ?? hash) !== hash);
    if (edited) return `the rubric \`${edited[0]}\` has changed`;
    const unrelated = this.evaluators.size > 0 && !record.evaluators.some((name) => this.evaluators.has(name));
    return unrelated ? `no label was about ${[...this.evaluators].join(' or ')}` : undefined;
  }
}
