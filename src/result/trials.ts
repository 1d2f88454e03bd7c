// Reading and adding a suite's trials.

import type { Transcript } from '../agent/agent.js';
import type { Rewrite } from '../definition/request.js';
import type { ScenarioResult, SuiteResult, Trial, UsedBaseline } from './schema.js';

/** The baseline's side is run only where it is live. */
export type Side = 'candidate' | 'baseline';

/** One trial's place in a suite. `index` is the scenario's, and is the same on both sides of a live baseline. */
export interface TrialSlot extends Pick<Trial, 'reason' | 'run'> {
  side: Side;
  index: number;
  /** In a search for the change at fault: what the proxy makes of its requests. */
  rewrite?: Rewrite;
}

export const isPlanned = ({ reason }: Pick<Trial, 'reason'>): boolean => reason === 'planned';

export const isAgentError = ({ outcome }: Trial): boolean => outcome === 'agent-error';

/** Whether its trials are its baseline's, which a replay has shown to hold for this job too. */
export const isReplayed = ({ replay }: ScenarioResult): boolean => replay?.state === 'unaffected';

export const plannedRuns = (record: ScenarioResult, { settings }: Pick<SuiteResult, 'settings'>): number =>
  record.runs ?? settings.runs;

export const baselineOf = ({ baseline }: SuiteResult): UsedBaseline | undefined =>
  baseline.state === 'used' ? baseline : undefined;

export const hasLiveBaseline = (suite: SuiteResult): boolean => baselineOf(suite)?.origin.kind === 'live';

/** The sides whose agents this suite calls. */
export const sidesOf = (suite: SuiteResult): Side[] =>
  hasLiveBaseline(suite) ? ['candidate', 'baseline'] : ['candidate'];

export const recordsOf = (suite: SuiteResult, side: Side): ScenarioResult[] =>
  (side === 'candidate' ? suite : baselineOf(suite))?.scenarios ?? [];

/** A copy of the suite with other records on one side. */
export function withRecords(suite: SuiteResult, side: Side, scenarios: ScenarioResult[]): SuiteResult {
  const baseline = baselineOf(suite);
  if (side === 'candidate') return { ...suite, scenarios };
  return baseline ? { ...suite, baseline: { ...baseline, scenarios } } : suite;
}

/** A copy of the suite in which `change` has been applied to each record of the sides that it runs. */
export function mapRecords(
  suite: SuiteResult,
  change: (record: ScenarioResult, side: Side, index: number) => ScenarioResult,
): SuiteResult {
  return sidesOf(suite).reduce((changed, side) => {
    const records = recordsOf(suite, side).map((record, index) => change(record, side, index));
    return withRecords(changed, side, records);
  }, suite);
}

/** A copy of the record with more trials. Planned trials come first, in run order. */
export function withTrials(record: ScenarioResult, trials: Trial[] = []): ScenarioResult {
  if (trials.length === 0) return record;
  const rank = (trial: Trial) => (isPlanned(trial) ? trial.run : Number.MAX_SAFE_INTEGER);
  return { ...record, trials: [...record.trials, ...trials].sort((a, b) => rank(a) - rank(b)) };
}

type TranscriptSummary = Pick<Trial, 'tool_calls' | 'tools' | 'versions' | 'models' | 'ttft_ms'>;

/** What the gate needs to know of a transcript. */
export function summariseTranscript(transcript: Transcript): TranscriptSummary {
  const summary: TranscriptSummary = {};
  for (const { tool_calls, version, model, ttft_ms } of transcript) {
    if (tool_calls?.length) {
      summary.tool_calls = (summary.tool_calls ?? 0) + tool_calls.length;
      summary.tools = [...new Set([...(summary.tools ?? []), ...tool_calls.map(({ name }) => name)])];
    }
    if (version && !summary.versions?.includes(version)) summary.versions = [...(summary.versions ?? []), version];
    if (model && !summary.models?.includes(model)) summary.models = [...(summary.models ?? []), model];
    if (ttft_ms !== undefined) summary.ttft_ms = [...(summary.ttft_ms ?? []), ttft_ms];
  }
  return summary;
}
