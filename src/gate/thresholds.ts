import { count, dollars, duration, percent } from '../base/text.js';
import type { RecordedSettings } from '../config/settings.js';
import type { Scenario } from '../dataset/scenario.js';
import type { SuiteResult, Trial } from '../result/schema.js';
import { isAgentError } from '../result/trials.js';
import { evaluatorNamed, isReportOnly } from '../score/evaluators.js';
import type { Score } from '../score/score.js';
import { type Finding, finding } from './findings.js';
import { evaluatorMetrics } from './metrics/rates.js';
import { isFinished } from './metrics/spending.js';
import { countsTowardFloors, isGatedByJudge, type PairedScenario, type PairedSuite } from './paired-suite.js';
import { countOf, failuresOf, meanRate, named } from './tally.js';
import type { Analysis, Comparison, Metrics, Percentiles } from './verdict.js';

const ranThrough = ({ result, suite }: PairedSuite) =>
  !result.shard && [...result.faults, ...suite.faults].every(({ kind }) => kind === 'not-a-baseline');

/** A part of a suite says nothing about a limit on the whole. */
export const isWhole = (paired: PairedSuite): boolean => ranThrough(paired) && !paired.result.only;

/** An agent that answers and never passes has failed, with or without a baseline. Report-only scores do not count. */
export function checkAnyPassed(paired: PairedSuite): Finding[] {
  const { scenarios, result, suite } = paired;
  // A few scenarios that were picked to be compared may well be ones that always failed.
  if (!ranThrough(paired) || (result.only && suite.baseline.state === 'used')) return [];
  // What is broken on main has a finding of its own, and a pull request is not blamed for it.
  if (scenarios.some(({ fall, exempt }) => fall && !exempt)) return [];
  const passed = ({ exempt, record }: PairedScenario) =>
    exempt !== 'trend' && record.trials.some(({ outcome }) => outcome === 'passed');
  if (scenarios.some(passed)) return [];
  const failed = scenarios.some(
    (pair) => countsTowardFloors(pair) && !pair.untrusted && failuresOf(pair.candidate) > 0,
  );
  const onlyErrors =
    scenarios.some(({ candidate }) => candidate.trials > 0) &&
    scenarios.every(({ record }) => record.trials.every(isAgentError));
  if (!failed && !onlyErrors) return [];
  const remedy = onlyErrors
    ? 'Every trial ended in an agent error.'
    : 'If the replies look right, check `match` and the path to the reply.';
  return [finding('nothing-passed', 'the agent answered, and no trial passed', '.', { remedy })];
}

/** `gate.min_pass_rate` and `gate.floors`, over the scenarios that have a say in the gate. */
export function checkFloors(paired: PairedSuite): Finding[] {
  const { suite, scenarios } = paired;
  const { min_pass_rate, floors } = suite.settings.gate;
  if (!isWhole(paired) || (min_pass_rate === undefined && Object.keys(floors).length === 0)) return [];
  const found: Finding[] = [];
  const held = scenarios.filter((pair) => countsTowardFloors(pair) && !pair.untrusted);
  const check = (what: string, rate: number | null, floor: number, judged: boolean) => {
    if (rate !== null && rate < floor) {
      found.push(finding('floor', `the ${what} is ${percent(rate)}, under its floor of ${percent(floor)}`));
    }
    if (floor < 1 || !judged) return;
    const message = `The ${what} has a floor of 100% and a judge grades it, so one misgrade blocks a merge.`;
    const remedy = 'Lower it, and mark what matters `must_pass`.';
    found.push({ kind: 'judged-floor', severity: 'warning', message, remedy });
  };
  if (min_pass_rate !== undefined) {
    const judged = held.some(({ record }) => isGatedByJudge(record, suite));
    check('pass rate', meanRate(held.map(({ candidate }) => candidate)), min_pass_rate, judged);
  }
  if (Object.keys(floors).length === 0) return found;

  const gatingScores = held.map(({ record }) => ({
    ...record,
    trials: record.trials.map((trial) => ({ ...trial, scores: gatingScoresOf(trial, record.scenario, suite) })),
  }));
  const { evaluators } = evaluatorMetrics(gatingScores, suite.settings.runs);
  const used = new Set(scenarios.flatMap(({ record }) => record.scenario.evaluators ?? []));
  for (const [spelling, floor] of Object.entries(floors)) {
    const name = evaluatorNamed(spelling) ?? spelling;
    const metric = evaluators.find((evaluator) => evaluator.name === name);
    if (metric) check(`pass rate of \`${name}\``, metric.pass_rate, floor, metric.by === 'judge');
    else if (used.has(name)) {
      const message = `The floor for \`${name}\` was not applied, because none of its scores has a say in the gate.`;
      found.push({ kind: 'floor-not-applied', severity: 'warning', message });
    } else {
      const clause = `\`gate.floors\` names \`${spelling}\`, which scores no scenario of this suite`;
      found.push(finding('floor-unknown', clause, '.', { remedy: `Its evaluators are ${named([...used])}.` }));
    }
  }
  return found;
}

/** An agent error is never graded, and under a floor it fails every evaluator. */
function gatingScoresOf(trial: Trial, scenario: Scenario, { settings }: SuiteResult): Score[] {
  if (!isAgentError(trial)) return trial.scores.filter(({ trend }) => !trend);
  const gating = scenario.evaluators?.filter((evaluator) => !isReportOnly(evaluator, scenario, settings)) ?? [];
  return gating.map((evaluator) => ({ evaluator, outcome: 'failed' }));
}

type Budgets = RecordedSettings['budgets'];

export interface Measure {
  label: string;
  format(value: number): string;
  read(metrics: Metrics): { value?: number | null; noise?: number | null };
  /** What to do where it is unknown. */
  remedy?: string;
  isLatency?: true;
}

const latency = (rank: keyof Percentiles): Measure => ({
  label: `${rank} latency`,
  format: duration,
  read: ({ latency_ms, latency_noise_ms }) => ({ value: latency_ms?.[rank], noise: latency_noise_ms?.[rank] }),
  isLatency: true,
});

export const MEASURES: Record<keyof Budgets, Measure> = {
  p50_ms: latency('p50'),
  p90_ms: latency('p90'),
  p95_ms: latency('p95'),
  p99_ms: latency('p99'),
  cost_usd: {
    label: 'the cost per run',
    format: dollars,
    read: ({ cost_usd }) => ({ value: cost_usd.agent, noise: cost_usd.noise }),
    remedy: 'Have the agent report `cost_usd` in every reply, or set `prices`.',
  },
  tokens: {
    label: 'the token use per run',
    format: (tokens) => count(Math.round(tokens), 'token'),
    read: ({ tokens }) => ({ value: tokens && tokens.input + tokens.output, noise: tokens?.noise }),
    remedy: 'Have the agent report `usage` in every reply.',
  },
};

export const BUDGET_KEYS = Object.keys(MEASURES) as (keyof Budgets)[];

/** The tightest limit of each kind, and infinity where there is none. `rise` is a fraction of the baseline's value. */
export function limitsOf(budget: Budgets[keyof Budgets] = []): { most: number; rise: number } {
  const limits = [budget].flat();
  return {
    most: Math.min(...limits.filter((limit) => typeof limit === 'number')),
    rise: Math.min(...limits.flatMap((limit) => (typeof limit === 'string' ? [Number.parseFloat(limit) / 100] : []))),
  };
}

/** A measure on both sides. `noise` adds up their spreads between runs. Undefined where either side is unknown. */
export function movementOf({ read }: Measure, sides: Pick<Comparison, 'baseline' | 'candidate'>) {
  const [baseline, candidate] = [read(sides.baseline), read(sides.candidate)];
  if (baseline.value == null || candidate.value == null) return undefined;
  const noise = baseline.noise == null || candidate.noise == null ? undefined : baseline.noise + candidate.noise;
  return { baseline: baseline.value, candidate: candidate.value, noise };
}

/** More requests in flight make each one slower, whatever the agent. */
export function hasLikeConcurrency({ settings, baseline }: SuiteResult): boolean {
  return baseline.state === 'used' && baseline.settings.concurrency === settings.concurrency;
}

export function checkBudgets(analysis: Analysis): Finding[] {
  return isWhole(analysis) ? BUDGET_KEYS.flatMap((key) => checkBudget(key, analysis)) : [];
}

function checkBudget(key: keyof Budgets, { suite, waived, metrics, isMain, sides }: Analysis): Finding[] {
  const { most, rise } = limitsOf(suite.settings.budgets[key]);
  if (most === Infinity && rise === Infinity) return [];
  const measure = MEASURES[key];
  const { label, format, remedy } = measure;
  const { value: whole } = measure.read(metrics);
  if (whole == null) {
    return [finding('budget-unknown', `${label} is unknown, so \`budgets.${key}\` cannot be checked`, '.', { remedy })];
  }
  const note = (text: string) => finding('budget-not-applied', text, '.', { clause: undefined });
  // A relative budget was checked on the pull request, so main is held only to the fixed one.
  const comparison = isMain ? undefined : sides;
  const unfinished = countOf(suite.scenarios, ({ trials }) => trials.length > 0 && !trials.some(isFinished));
  const isEstimate = !measure.isLatency && unfinished > 0;
  const found = isEstimate
    ? [note(`${label} includes an estimate for ${count(unfinished, 'scenario')} that never finished`)]
    : [];
  // The comparison knows what such a scenario took on the baseline, which may be far more than the average.
  const value = isEstimate && comparison ? Math.max(whole, measure.read(comparison.candidate).value ?? 0) : whole;
  if (value > most) found.push(finding('budget', `${label} is ${format(value)}, over its budget of ${format(most)}`));
  if (rise === Infinity || !comparison) return found;

  const moved = movementOf(measure, comparison);
  if (!moved || (measure.isLatency && !hasLikeConcurrency(suite))) {
    const why = moved ? 'ran at another `concurrency`' : 'does not have it';
    return [...found, note(`${label} was not held to +${percent(rise)}, because the baseline ${why}`)];
  }
  const excess = moved.candidate - moved.baseline * (1 + rise);
  if (excess <= moved.candidate * 1e-9) return found;
  const over = `${label} went from ${format(moved.baseline)} to ${format(moved.candidate)}, over its budget of +${percent(rise)}`;
  if (waived) found.push(note(`${over}, which is accepted`));
  else if (moved.noise === undefined) {
    const rest = ', but one run shows no noise to weigh that against.';
    found.push(finding('budget-unknown', over, rest, { remedy: 'Set `runs` to 3.' }));
  } else if (excess > moved.noise) found.push(finding('budget', over));
  else found.push(note(`${over}, but by less than the noise between runs (${format(moved.noise)})`));
  return found;
}
