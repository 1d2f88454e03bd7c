import { resolve } from 'node:path';
import { groupBy } from '../base/collections.js';
import { InputError } from '../base/error.js';
import { mapWithProgress, type ProgressContext } from '../base/progress.js';
import { alignColumns, clip, count, dollars, percent, printable } from '../base/text.js';
import type { JudgeSettings } from '../config/settings.js';
import { coverageOf, readCalibrations, saveCalibration } from '../judge/calibration.js';
import { createJudge } from '../judge/create.js';
import type { Judge } from '../judge/judge.js';
import { type Spend, totalSpend } from '../model/model.js';
import { faultsOf } from '../run/faults.js';
import { GRADING_CONCURRENCY } from '../run/grader.js';
import { type Agreement, agreementOf, type LabelPair, type LengthBias, lengthBiasOf } from './agreement.js';
import type { Label } from './labels.js';

/** If a larger share of the labels gets no verdict, the rest no longer represent the file. */
const MAX_UNMEASURED = 0.1;

const MAX_LISTED = 10;

interface CalibrationReport extends Agreement, Spend {
  model: string;
  answered_by: string[];
  /** Labels on which the judge gave no verdict. They count in no figure. */
  unmeasured: number;
  length_bias: LengthBias;
  /** The last calibration, where it was of another judge or rubric. */
  earlier?: ReturnType<typeof judgeChange>;
  evaluators: Record<string, Agreement>;
  disagreements: { id: string; line: number; label: 'pass' | 'fail'; reason: string }[];
}

/** Has the judge grade every label twice, and saves its agreement where later jobs will find it. */
export async function calibrate(
  labels: Label[],
  { judge: settings, dir }: { judge: JudgeSettings; dir: string },
  ctx: ProgressContext,
): Promise<CalibrationReport> {
  const file = labels[0]?.scenario.file;
  if (new Set(labels.map(({ passed }) => passed)).size < 2) {
    const message = 'Every label is the same, so a judge that always gave that verdict would agree with all of them.';
    throw new InputError({ file, message, remedy: 'Label both passes and failures.' });
  }
  const stop = new AbortController();
  const judge = await createJudge(settings, dir, { ...ctx, signal: AbortSignal.any([ctx.signal, stop.signal]) });
  const gradeTwice = async (label: Label) => ({
    label,
    grades: await Promise.all([gradeLabel(judge, label), gradeLabel(judge, label)]),
  });
  const graded = await mapWithProgress(labels, gradeTwice, { label: 'Judging', concurrency: GRADING_CONCURRENCY }, ctx)
    .catch((error) => {
      stop.abort(error);
      throw new InputError(faultsOf(error, ctx));
    })
    .finally(() => judge.close());

  const shown = (text: string) => clip(ctx.secrets.redact(text), 300);
  const pairs: LabelPair[] = [];
  const disagreements: CalibrationReport['disagreements'] = [];
  let firstFailure = '';
  for (const { label, grades } of graded) {
    const { scenario, evaluators, transcript, passed: person } = label;
    const { id, line } = scenario;
    const [{ passed, score, reason }, again] = grades;
    if (passed === undefined) {
      firstFailure ||= `Line ${line}: ${shown(reason)}`;
      continue;
    }
    const length = transcript.reduce((sum, { output }) => sum + output.length, 0);
    pairs.push({ kind: evaluators.join(' + '), person, judge: passed, again: again.passed, score, length });
    if (passed !== person) disagreements.push({ id, line, label: person ? 'pass' : 'fail', reason: shown(reason) });
  }

  const unmeasured = labels.length - pairs.length;
  const answered_by = judge.answeredBy();
  if (unmeasured > MAX_UNMEASURED * labels.length) {
    const message = `The judge gave no verdict on ${unmeasured} of ${count(labels.length, 'label')}, so nothing was saved.`;
    throw new InputError({ file, message, remedy: firstFailure });
  }
  if (answered_by.length > 1) {
    const message = `The judge changed on the way: ${answered_by.join(' and ')} both answered, so nothing was saved.`;
    const remedy = 'Name a dated version in `judge.model`, and keep it away from any router.';
    throw new InputError({ message, remedy });
  }
  const overall = agreementOf(pairs);
  const { model } = settings;
  const covered = coverageOf(labels.map(({ scenario }) => scenario));
  const record = { model, identity: judge.identity, answered_by, ...covered, ...overall };
  const path = resolve(dir, settings.calibration);
  const earlier = judgeChange((await readCalibrations(path, ctx.root)).at(-1), record);
  await saveCalibration(record, path, ctx.root);

  const byKind = [...groupBy(pairs, ({ kind }) => kind)].map(([kind, group]) => [kind, agreementOf(group)]);
  return {
    model,
    answered_by,
    ...overall,
    unmeasured,
    earlier,
    length_bias: lengthBiasOf(pairs),
    evaluators: Object.fromEntries(byKind),
    disagreements,
    ...totalSpend(graded.flatMap(({ grades }) => grades)),
  };
}

type Calibration = Parameters<typeof saveCalibration>[0];

/** The last calibration, if the judge or a rubric has changed since. */
function judgeChange(last: Calibration | undefined, now: Calibration) {
  if (!last) return undefined;
  const { model, answered_by, identity, rubrics, agreement, interval, labels } = last;
  const differs = {
    model: model !== now.model || answered_by.join() !== now.answered_by.join(),
    settings: identity !== now.identity,
    rubric: Object.entries(rubrics).some(([id, hash]) => (now.rubrics[id] ?? hash) !== hash),
  };
  const changed = (['model', 'settings', 'rubric'] as const).find((what) => differs[what]);
  return changed && { changed, model, answered_by, agreement, interval, labels };
}

async function gradeLabel(judge: Judge, { scenario, evaluators, transcript }: Label) {
  const scores = await Promise.all(evaluators.map((evaluator) => judge.grade(evaluator, scenario, transcript)));
  const deciding =
    scores.find(({ outcome }) => outcome === 'failed') ?? scores.find(({ outcome }) => outcome === 'unmeasured');
  const { reason, parts } = deciding ?? scores[0] ?? {};
  return {
    passed: deciding?.outcome === 'unmeasured' ? undefined : !deciding,
    score: Math.min(...scores.map(({ value, outcome }) => value ?? Number(outcome === 'passed'))),
    reason: reason ?? parts?.map((part) => part.reason).join(' ') ?? '',
    ...totalSpend(scores.flatMap(({ judge }) => judge ?? [])),
  };
}

const share = ({ count, of }: Agreement['false_passes']) =>
  `${count} of ${of}${of > 0 ? ` (${percent(count / of)})` : ''}`;
const range = ({ agreement, interval: [low, high], labels }: Agreement) =>
  `${percent(agreement)} of ${count(labels, 'label')} (95% interval ${percent(low)} to ${percent(high)})`;

/** Renders the report for a terminal. */
export function describeCalibration(report: CalibrationReport, file: string): string {
  const { model, answered_by, kappa, unmeasured, disagreements, calls, cost_usd } = report;
  const kinds = Object.entries(report.evaluators);
  const alias = answered_by.filter((name) => name !== model).map((name) => `, answered by ${name}`);
  const rows = [
    ['Judge', model + alias.join('')],
    ['Agreement', range(report)],
    ...(kinds.length > 1 ? kinds.map(([kind, own]) => [`  ${kind}`, range(own)]) : []),
    ...describeJudgeChange(report),
    ["Cohen's kappa", kappa === null ? 'undefined' : kappa.toFixed(2)],
    ['False passes', `${share(report.false_passes)} labelled fail`],
    ['False fails', `${share(report.false_fails)} labelled pass`],
    ['Agrees with itself', `${share(report.self_agreement)} when asked again`],
    ['Length', describeBias(report.length_bias)],
    ...(unmeasured > 0 ? [['No verdict', `${count(unmeasured, 'label')}, left out`]] : []),
    ['Spent', count(calls, 'call') + (cost_usd === undefined ? '' : `, ${dollars(cost_usd)}`)],
  ];
  const lines = alignColumns(rows);
  if (disagreements.length > 0) lines.push('', 'Where the judge disagrees:');
  for (const { id, line, label, reason } of disagreements.slice(0, MAX_LISTED)) {
    lines.push(`  ${file}:${line} (${id}), labelled ${label}: ${reason}`);
  }
  if (disagreements.length > MAX_LISTED)
    lines.push(`  and ${disagreements.length - MAX_LISTED} more, which --json lists`);
  return lines.map(printable).join('\n');
}

function describeJudgeChange({ earlier, agreement, interval }: CalibrationReport): string[][] {
  if (!earlier) return [];
  const { changed, answered_by, model } = earlier;
  const who = { model: answered_by[0] ?? model, settings: 'its former settings', rubric: 'the former rubric' }[changed];
  const points = Math.round(100 * (agreement - earlier.agreement));
  const overlap = interval[0] <= earlier.interval[1] && earlier.interval[0] <= interval[1];
  const moved = `${points > 0 ? 'up' : 'down'} ${count(Math.abs(points), 'point')}${overlap ? ', and the intervals overlap' : ''}`;
  return [
    ['Before', `${percent(earlier.agreement)} of ${count(earlier.labels, 'label')}, with ${who}`],
    ['Change', points === 0 ? 'none' : moved],
  ];
}

function describeBias({ correlation, favours }: LengthBias): string {
  if (correlation === null)
    return 'no effect to measure: replies with the same label do not vary in score, or in length';
  const finding = favours ? `${favours} replies score higher` : 'no clear effect on the score';
  return `${finding} (r = ${correlation.toFixed(2)} among replies with the same label)`;
}
