import { count, percent } from '../base/text.js';
import type { ScenarioResult } from '../result/schema.js';
import { plannedRuns } from '../result/trials.js';
import type { Score } from '../score/score.js';
import { flawAsBaseline, outageIn } from './baseline-fitness.js';
import { type Finding, finding, findingOf } from './findings.js';
import type { PairedScenario, PairedSuite } from './paired-suite.js';
import { countOf, exceedsLossAllowance, lacksTrials, named } from './tally.js';

/** Fewer scenarios than this could all stop calling tools by chance. */
const MIN_VANISHED = 3;
/** The keys of a row that hold where no tool call is seen. */
const MET_BY_NO_CALLS = ['forbidden_tools', 'max_tool_calls'] as const;

/** The reasons why too little was measured for the suite to pass. */
export function checkCompleteness(paired: PairedSuite): Finding[] {
  const { suite, result, scenarios } = paired;
  const { baseline, faults } = suite;
  const doubts: Finding[] = faults.map(findingOf);
  if (baseline.state === 'unusable') {
    doubts.push(findingOf({ kind: 'baseline', message: baseline.why, remedy: baseline.remedy, link: baseline.link }));
  }
  // A run that stopped has said why, which explains every gap.
  if (result.faults.length > 0 || faults.some(({ kind }) => kind !== 'not-a-baseline')) return doubts;
  if (!result.shard && scenarios.every(({ exempt }) => exempt === 'draft')) {
    const remedy = scenarios.length > 0 ? 'Every one is a draft: approve some.' : undefined;
    doubts.push(finding('nothing-selected', 'no scenario was selected', '.', { remedy }));
  }
  const gating = scenarios.filter(({ exempt }) => !exempt);
  const againstBaseline = !paired.isMain
    ? [unmeasuredOnBaseline, unfitLiveBaseline, unfitFirstBaseline, vanishedToolCalls]
    : [];
  const whole = result.shard ? [] : [incompleteScenarios, ...againstBaseline].flatMap((find) => find(gating, paired));
  return [...doubts, ...whole, ...untrustedJudge(gating, paired)];
}

function incompleteScenarios(gating: PairedScenario[], { suite }: PairedSuite): Finding[] {
  const { runs } = suite.settings;
  const others = gating.filter(({ record }) => !record.scenario.must_pass);
  const short = gating.filter(({ record, candidate }) => lacksTrials(candidate, plannedRuns(record, suite)));
  const mustPass = short.filter(({ record }) => record.scenario.must_pass);
  // The allowance is for scattered losses. A scenario that worked, and of which nothing is left, may be crashing.
  const vital = short.filter(
    ({ record, candidate, past }) => record.scenario.must_pass || (candidate.trials === 0 && past.passes > 0),
  );
  const shown = exceedsLossAllowance(short.length - mustPass.length, others.length) ? short : vital;
  const [first] = shown;
  if (!first) return [];
  const { file, line } = first.record.scenario;
  const which = count(shown.length, shown.length === mustPass.length ? 'must-pass scenario' : 'scenario');
  const clause = `${which} could not be measured in ${runs === 1 || suite.settings.auto_runs ? 'every run' : `all ${runs} runs`}: ${idsOf(shown)}`;
  const { reason, lacks_calls } = whyUnmeasured(first.record);
  const cause = reason?.replace(/[^.!?…]$/, '$&.');
  const remedy = lacks_calls ? howToShowCalls(suite) : cause && 'Run it again once that is put right.';
  return [finding('unmeasured', clause, cause ? `. ${cause}` : '.', { file, line, remedy })];
}

/** `reports_tool_calls` would blind the checks of an agent that never lists a call, so only one that has is offered it. */
function howToShowCalls({ settings, scenarios, definition, unused_proxy }: PairedSuite['suite']): string {
  const list = 'list the calls in every reply, as an empty list where there are none';
  // Only the proxy gives a suite a definition.
  if (definition && settings.endpoint)
    return `Set \`concurrency: 1\`, or have the server pass each request's \`traceparent\` header on to its model, so that the proxy can tie calls to turns. Or ${list}.`;
  if (definition || unused_proxy)
    return `Check with \`thrice probe\` that the proxy sees a call to the model in each turn, or ${list}.`;
  const remedy = !settings.endpoint
    ? `Set \`model_proxy\`, return the framework's result in place of its text, or ${list}.`
    : `Set \`traces\`, or ${list}.`;
  const hasListed = scenarios.some(({ trials }) => trials.some(({ tool_calls }) => tool_calls));
  return hasListed ? `${remedy} If the agent leaves out only empty lists, set \`reports_tool_calls: true\`.` : remedy;
}

/** What kept the first unmeasured trial from being measured: its error, or else one of its scores. */
function whyUnmeasured({ trials }: ScenarioResult): Pick<Score, 'reason' | 'lacks_calls'> {
  const trial = trials.find(({ outcome }) => outcome === 'unmeasured');
  if (trial?.error !== undefined) return { reason: trial.error };
  return trial?.scores.find(({ outcome }) => outcome === 'unmeasured') ?? {};
}

/** The baseline's trials of these were lost, so nothing shows whether they worked before. */
function unmeasuredOnBaseline(gating: PairedScenario[], { waived }: PairedSuite): Finding[] {
  const failing = gating.filter(
    ({ record, baselineRecord, past, candidate }) =>
      baselineRecord?.trials.length &&
      past.trials === 0 &&
      candidate.trials > 0 &&
      !record.trials.some(({ outcome }) => outcome === 'passed') &&
      !record.scenario.must_pass,
  );
  if (failing.length === 0 || waived) return [];
  const clause = `${count(failing.length, 'scenario')} failed every trial, and could not be measured on the baseline`;
  const remedy = 'Fix the agent, record the baseline again, or name them in `gate.accept`.';
  return [finding('baseline', clause, `: ${idsOf(failing)}.`, { remedy })];
}

function unfitLiveBaseline(_: PairedScenario[], { suite: { baseline } }: PairedSuite): Finding[] {
  const flaw = baseline.state === 'used' && baseline.origin.kind === 'live' && flawAsBaseline(baseline);
  if (!flaw) return [];
  const remedy = 'Check the agent at `baseline_endpoint`, then run it again.';
  return [finding('baseline', 'the live baseline cannot be used', `: ${flaw.why}.`, { remedy })];
}

/** A change that adds a suite must not pass if main will then refuse its first baseline. */
function unfitFirstBaseline(_: PairedScenario[], { suite, result }: PairedSuite): Finding[] {
  const flaw = result.change_commits && suite.baseline.state === 'none' && outageIn(suite);
  if (!flaw) return [];
  return [finding('baseline', 'main could not record a first baseline', `: ${flaw.why}.`, { remedy: flaw.remedy })];
}

/** Where every call has vanished at once, the likelier cause is that they are no longer read. */
function vanishedToolCalls(gating: PairedScenario[]): Finding[] {
  const key = MET_BY_NO_CALLS.find((one) => gating.some(({ record }) => record.scenario[one] !== undefined));
  if (!key) return [];
  const calls = (record?: ScenarioResult) => record?.trials.some(({ tool_calls }) => tool_calls);
  if (gating.some(({ record }) => calls(record))) return [];
  const baseline = countOf(gating, ({ baselineRecord }) => calls(baselineRecord));
  if (baseline < MIN_VANISHED) return [];
  const rest = `, though ${count(baseline, 'scenario')} made some on the baseline, so \`${key}\` may be blind.`;
  const remedy = 'Check `reply.tool_calls` with `thrice probe`.';
  return [finding('unmeasured', 'no reply shows a tool call', rest, { remedy })];
}

function untrustedJudge(gating: PairedScenario[], { suite }: PairedSuite): Finding[] {
  const judged = gating.filter(({ untrusted }) => untrusted);
  if (judged.length === 0) return [];
  const agreement = suite.judge?.calibration?.agreement;
  const state = agreement === undefined ? 'is not calibrated' : `agrees with ${percent(agreement)} of the labels`;
  const bar = `\`judge.min_agreement\` asks for ${percent(suite.settings.judge?.min_agreement ?? 0)}`;
  const rest = `, which leaves ${count(judged.length, 'judged scenario')} unmeasured.`;
  const remedy = 'Measure the judge with `thrice calibrate`, or use a better one.';
  return [finding('judge-agreement', `the judge ${state} and ${bar}`, rest, { remedy })];
}

export const idsOf = (scenarios: { record: ScenarioResult }[]) =>
  named(scenarios.map(({ record }) => record.scenario.id));
