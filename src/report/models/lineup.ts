// Any number of models side by side, each against the first. This is what `thrice compare --json` prints as `models`.

import { groupBy } from '../../base/collections.js';
import { clip } from '../../base/text.js';
import { hasLikeConcurrency, MEASURES, movementOf } from '../../gate/thresholds.js';
import type { Comparison, Metrics, SuiteVerdict, Tally, Verdict } from '../../gate/verdict.js';
import { baselineOf, hasLiveBaseline, recordsOf, type Side } from '../../result/trials.js';
import { passRateDrop, ranked } from '../scenario-status.js';
import { causesOf } from '../why/causes.js';
import { type Concentration, concentrationOf } from '../why/concentration.js';
import { reportOnlyWarnings, type ScoreWarning } from '../why/report-only.js';
import { type Recommendation, recommend } from './choice.js';
import { isLostToErrors, type Safety, safetyOfResult, safetyOfSuite } from './safety.js';

/** Rates are fractions, and null means unknown. */
export interface Figures
  extends Pick<Metrics, 'scenarios' | 'pass_rate' | 'run_rates' | 'pass_k' | 'latency_ms' | 'agent_errors'> {
  cost_per_conversation_usd: number | null;
}

/** One model in one suite, over the scenarios that it shares with the first model. */
export interface SuiteStanding extends Safety, Figures {
  name: string;
  /** The first model's figures over the same scenarios. Absent where nothing could be compared. */
  before?: Figures;
  /** The share of the cost that it saves: negative where it costs more, and zero where that is within the noise. */
  saving: number | null;
  /** The 95% interval of the change in its pass rate. */
  change_interval?: [number, number];
  /** Its times divided by the first model's, or 1 where they are within the noise. */
  time_ratio: { p50: number; p95: number } | null;
  /** Whether both ran with the same concurrency, without which their latencies cannot be compared. */
  like_concurrency: boolean;
  /** The scenarios that it mostly fails and the first model mostly passed, or that block, unless errors are why. */
  lost: { id: string; before: Tally; now: Tally; confirmed: boolean }[];
  /** Its trials in the scenarios that only other models lose. */
  lost_by_others: { id: string; now: Tally }[];
  causes: { summary: string; scenarios: string[] }[];
  concentration?: Concentration;
  /** The report-only scores that fell or could not be given. */
  report_only: ScoreWarning[];
}

export interface Model {
  /** The models that answered, or else the one that was asked for, or else `result`. It is unique in its lineup. */
  name: string;
  /** How the result was named on the command line, or which side of a comparison it is. */
  result: string;
}

export interface Alternative extends Model, Safety {
  suites: SuiteStanding[];
}

export interface Lineup {
  /** False where nothing shows that the results are of different models or endpoints, as for versions of one agent. */
  different_models: boolean;
  baseline: Model;
  alternatives: Alternative[];
  /** Only for different models. */
  recommended?: Recommendation;
}

/** Every verdict has the same result as its baseline. `labels` names that result, and then each verdict's own. */
export function lineupOf(verdicts: Verdict[], labels: string[]): Lineup {
  const models = [
    modelsOf(verdicts[0]?.suites ?? [], 'baseline'),
    ...verdicts.map(({ suites }) => modelsOf(suites, 'candidate')),
  ];
  // A tag may name a model that neither the settings nor the replies show.
  const different_models =
    verdicts.some(({ suites }) => suites.some(isSwap)) || labels.some((label) => /(^|,)model=/.test(label));
  const modelAt = (at: number): Model => {
    const [model, result = ''] = [different_models ? models[at] : '', labels[at]];
    const isShared = models.indexOf(model ?? '') !== models.lastIndexOf(model ?? '');
    return { name: model && isShared ? `${model} (${result})` : model || result, result };
  };
  const all = verdicts.flatMap(({ suites }) => suites);
  const lostIn = ({ suite }: SuiteVerdict) =>
    new Set(all.flatMap((other) => (other.suite.name === suite.name ? lossesOf(other).map(({ id }) => id) : [])));
  const baseline = modelAt(0);
  const alternatives = verdicts.map((verdict, at) => ({
    ...modelAt(at + 1),
    ...safetyOfResult(verdict),
    suites: verdict.suites.map((suite) => standingOf(suite, lostIn(suite))),
  }));
  const recommended = different_models ? recommend(baseline, alternatives) : undefined;
  return { different_models, baseline, alternatives, recommended };
}

export const comparesModels = ({ suites, result }: Verdict): boolean =>
  result.purpose === 'gate' && suites.some((suite) => suite.comparison && isSwap(suite));

/** Whether a suite's sides are two models or two endpoints, and not two versions of one agent's code. */
export function isSwap(verdict: SuiteVerdict): boolean {
  const { suite } = verdict;
  const baseline = baselineOf(suite);
  if (!baseline) return false;
  const differs = (key: 'model' | 'endpoint') => baseline.settings[key] !== suite.settings[key];
  // The address of a preview deployment, or of an agent that the job started, changes although the agent is the same.
  const choseEndpoints = baseline.origin.kind === 'file' && !suite.started_agent;
  if (hasLiveBaseline(suite) || differs('model') || (choseEndpoints && differs('endpoint'))) return true;
  const [before, now] = [modelsOf([verdict], 'baseline'), modelsOf([verdict], 'candidate')];
  return before !== '' && now !== '' && before !== now;
}

/** The models that answered on one side, or else the ones that it asked for. It is empty where neither is known. */
function modelsOf(suites: SuiteVerdict[], side: Side): string {
  const names = suites.flatMap(({ suite }) => {
    const answered = recordsOf(suite, side).flatMap(({ trials }) => trials.flatMap(({ models = [] }) => models));
    const asked = (side === 'baseline' ? baselineOf(suite) : suite)?.settings.model;
    return answered.length > 0 ? answered : (asked ?? []);
  });
  return clip([...new Set(names)].sort().join(' + '), 100);
}

function lossesOf(suite: SuiteVerdict): SuiteStanding['lost'] {
  return ranked(suite).flatMap(({ scenario }) => {
    const { record, baseline, candidate, change, blocking } = scenario;
    const isLost = change === 'newly-failing' || (blocking && passRateDrop(scenario) > 0);
    return baseline && isLost && !isLostToErrors(scenario)
      ? { id: record.scenario.id, before: baseline, now: candidate, confirmed: blocking }
      : [];
  });
}

function standingOf(suite: SuiteVerdict, lostByAny: Set<string>): SuiteStanding {
  const { comparison, metrics } = suite;
  const lost = lossesOf(suite);
  const ownLosses = new Set(lost.map(({ id }) => id));
  return {
    name: suite.suite.name,
    ...safetyOfSuite(suite),
    ...figuresOf(comparison?.candidate ?? metrics),
    before: comparison && figuresOf(comparison.baseline),
    saving: comparison ? savingOf(comparison) : null,
    change_interval: comparison?.interval,
    time_ratio: comparison ? timeRatioOf(comparison) : null,
    like_concurrency: hasLikeConcurrency(suite.suite),
    lost,
    lost_by_others: suite.scenarios
      .map(({ record, candidate }) => ({ id: record.scenario.id, now: candidate }))
      .filter(({ id, now }) => now.trials > 0 && lostByAny.has(id) && !ownLosses.has(id)),
    causes: causesOf(suite).map(({ summary, scenarios }) => ({
      summary,
      scenarios: scenarios.map(({ record }) => record.scenario.id),
    })),
    concentration: concentrationOf(suite),
    report_only: reportOnlyWarnings(suite),
  };
}

function figuresOf({ scenarios, pass_rate, run_rates, pass_k, cost_usd, latency_ms, agent_errors }: Metrics): Figures {
  const cost_per_conversation_usd = cost_usd.agent === null || scenarios === 0 ? null : cost_usd.agent / scenarios;
  return { scenarios, pass_rate, run_rates, pass_k, cost_per_conversation_usd, latency_ms, agent_errors };
}

function timeRatioOf(comparison: Comparison): SuiteStanding['time_ratio'] {
  const [p50, p95] = [MEASURES.p50_ms, MEASURES.p95_ms].map((measure) => {
    const { baseline = 0, candidate = 0, noise = 0 } = movementOf(measure, comparison) ?? {};
    return baseline && candidate && (Math.abs(candidate - baseline) > noise ? candidate / baseline : 1);
  });
  return p50 && p95 ? { p50, p95 } : null;
}

function savingOf(comparison: Comparison): number | null {
  const cost = movementOf(MEASURES.cost_usd, comparison);
  if (!cost) return null;
  const saved = cost.baseline - cost.candidate;
  if (Math.abs(saved) <= (cost.noise ?? 0)) return 0;
  return cost.baseline > 0 ? saved / cost.baseline : null;
}

/** One suite's results for every model that ran it. */
export interface SuiteLineup {
  name: string;
  /** The first model's figures, from the comparison that covers the most scenarios. */
  baseline?: Figures;
  entries: { model: Alternative; standing: SuiteStanding }[];
}

export function bySuite({ alternatives }: Lineup): SuiteLineup[] {
  const all = alternatives.flatMap((model) => model.suites.map((standing) => ({ model, standing })));
  return [...groupBy(all, ({ standing }) => standing.name)].map(([name, entries]) => {
    const baselines = entries.flatMap(({ standing }) => standing.before ?? []);
    return { name, baseline: baselines.sort((a, b) => b.scenarios - a.scenarios)[0], entries };
  });
}
