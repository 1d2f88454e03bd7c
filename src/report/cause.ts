import type { ScenarioVerdict } from '../gate/verdict.js';
import type { Trial } from '../result/result.js';
import { isJudged } from '../score/evaluators.js';
import type { Score } from '../score/score.js';
import { tallyText } from './category.js';

/** A judge that gave no verdict may have left no stamp. */
export const isByJudge = ({ judge, evaluator }: Score): boolean => judge !== undefined || isJudged(evaluator);

export interface Cause {
  by: 'code' | 'judge' | 'code and judge';
  /** One for each evaluator that objected. */
  reasons: string[];
  /** All of them as one text. */
  reason: string;
}

/** Why a trial did not pass, and whether code or a judge found it. */
export function causeOf(trial: Trial | undefined): Cause | undefined {
  if (!trial || trial.outcome === 'passed') return undefined;
  const alike = trial.scores.filter(({ outcome }) => outcome === trial.outcome);
  const scores = alike.some(({ trend }) => !trend) ? alike.filter(({ trend }) => !trend) : alike;
  const judged = scores.filter(isByJudge).length;
  const error = trial.outcome === 'agent-error' ? `Agent error: ${trial.error ?? 'no reply'}` : trial.error;
  const reasons = scores.map(({ evaluator, outcome, reason }) => reason ?? `\`${evaluator}\` ${outcome}.`);
  if (error || reasons.length === 0) reasons.unshift(error ?? `The trial is ${trial.outcome}.`);
  const by = judged === 0 ? 'code' : judged === scores.length ? 'judge' : 'code and judge';
  return { by, reasons, reason: reasons.join(' · ') };
}

/** The first name in each failure's reason, which is the tool at fault where the failure is about one. */
export const toolsBlamed = ({ scores }: Trial): string[] =>
  scores.flatMap(({ outcome, reason }) => (outcome === 'failed' && reason?.match(/`([^`]+)`/)?.[1]) || []);

/** The trial to show for a scenario that did not pass them all. */
export function evidenceOf({ evidence, record, change }: ScenarioVerdict): Trial | undefined {
  return change === 'removed' ? undefined : (evidence ?? record.trials.find(({ outcome }) => outcome !== 'passed'));
}

const TRIAL_NAMES = { planned: 'run', suspect: 're-run', 'second-look': 'second look', 'agent-errors': 'fresh trial' };

/** "run 2", "re-run 14". */
export const trialName = ({ reason, run }: Trial): string => `${TRIAL_NAMES[reason]} ${run}`;

/** A scenario's counts, and why it failed, in a few sentences. */
export function account(scenario: ScenarioVerdict): string {
  const { now, extra, before, note } = scenario;
  const cause = causeOf(evidenceOf(scenario));
  const counts = [
    now.trials > 0 ? `Passed ${tallyText(now)}` : 'Not measured',
    extra?.trials && `then ${tallyText(extra)}`,
    before?.trials && `against ${tallyText(before)} on the baseline`,
  ];
  const found = cause ? ` Found by ${cause.by}: ${cause.reason}` : '';
  return `${counts.filter(Boolean).join(', ')}${note ? ` (${note})` : ''}.${found}`;
}
