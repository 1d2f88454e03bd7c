import { pool } from '../gate/rule/counts.js';
import type { Comparison, Metrics, ScenarioVerdict, SuiteVerdict, Verdict } from '../gate/verdict.js';
import { currentRecord } from '../result/history.js';
import type { Trial } from '../result/schema.js';
import { type CommandBuilder, type CommandOptions, commandInRemedy, reproduction, withCommands } from './command.js';
import { summariseAgentChanges } from './compose/agent-changes.js';
import { excerpt } from './compose/causes.js';
import type { View } from './compose/view.js';
import { headline, overallPassRate } from './headline.js';
import {
  causeOf,
  evidenceOf,
  failuresOf,
  hasFailures,
  isNewlyFailing,
  isNewlyPassing,
  ranked,
} from './scenario-status.js';
import { jobSpending } from './spent.js';
import { behaviourChangesOf } from './why/behaviour.js';
import { causesOf } from './why/causes.js';
import type { Deviation } from './why/differences.js';
import { reportOnlyWarnings } from './why/report-only.js';

const VIEW: View = { suites: 1, rows: 1, excerpts: 1, text: 300, background: false };
/** Only this many failing scenarios of a suite, the most important ones, have an excerpt. */
const MAX_EXCERPTS = 50;

/** What `--json` prints. Rates are fractions, and null means unknown. */
export function summarise(decided: Verdict, options?: CommandOptions) {
  const { verdict, build } = withCommands(decided, options);
  return {
    verdict: verdict.verdict,
    headline: headline(verdict),
    run_id: verdict.result.id,
    spent: jobSpending(verdict),
    duration_ms: verdict.result.duration_ms ?? null,
    doubts: verdict.doubts,
    weakenings: verdict.weakenings,
    suites: verdict.suites.map((suite) => summariseSuite(suite, build)),
  };
}

function summariseSuite(one: SuiteVerdict, build: CommandBuilder) {
  const { suite, verdict, metrics, comparison, scenarios, weakenings, accepted, untested, breakdowns, health } = one;
  const [blockers, doubts, notes] = [one.blockers, one.doubts, one.notes].map((list) => list.map(commandInRemedy));
  const failing = ranked(one).filter(({ scenario }) => hasFailures(scenario));
  const quoted = new Set(failing.slice(0, MAX_EXCERPTS).map(({ scenario }) => scenario));
  return {
    name: suite.name,
    verdict,
    // The first runs what failed and the second all that this job ran, both against the same baseline.
    commands: verdict === 'pass' ? undefined : { reproduce: reproduction(one, build).command, verify: build(suite) },
    ...figures(metrics),
    ...{ blockers, doubts, weakenings, accepted, notes, untested, breakdowns, health },
    judge: suite.judge,
    baseline: suite.baseline.state === 'used' ? { state: 'used', ...suite.baseline.origin } : suite.baseline,
    comparison: comparison && summariseComparison(comparison),
    scenarios: scenarios.map((scenario) => ({
      ...summariseScenario(scenario),
      ...(quoted.has(scenario) && evidenceIn(scenario, one, evidenceOf(scenario))),
    })),
    causes: causesOf(one).map(({ summary, scenarios, example, difference }) => ({
      summary,
      scenarios: scenarios.map(idOf),
      ...(scenarios[0] && evidenceIn(scenarios[0], one, example, difference)),
    })),
    report_only: reportOnlyWarnings(one),
    agent_changes: summariseAgentChanges(one),
    behaviour_changes: behaviourChangesOf(one),
  };
}

/** The excerpt that the comment would show, as unwrapped lines, and what the trial's scores found. */
function evidenceIn(scenario: ScenarioVerdict, suite: SuiteVerdict, trial?: Trial, cause?: Deviation) {
  const [block] = excerpt(scenario, suite, VIEW, trial, cause);
  const lines = block?.kind === 'excerpt' ? block.lines : [];
  return {
    excerpt: lines.map(([label, text, sign = ' ']) => `${sign} ${label && `${label}: `}${text}`),
    failures: trial && failuresOf(trial),
  };
}

const idOf = ({ record }: ScenarioVerdict) => record.scenario.id;

/** The key `scenarios` holds the list, so the count is called `scenarios_run`. */
const figures = ({ scenarios, ...metrics }: Metrics) => ({ ...metrics, scenarios_run: scenarios });

function summariseComparison({ baseline, candidate, sharper, ...rest }: Comparison) {
  return { ...rest, sharper: sharper(), before: figures(baseline), now: figures(candidate) };
}

function summariseScenario(scenario: ScenarioVerdict) {
  const { record, candidate, change, blocking, baseline, extra, exempt, note, replayed, first_difference, fall } =
    scenario;
  const { id, file, line, must_pass } = record.scenario;
  const { by, reason } = causeOf(evidenceOf(scenario)) ?? {};
  const standing = {
    change,
    blocking,
    before: baseline,
    history: pool(currentRecord(scenario.history)),
    extra,
    exempt,
  };
  return { id, file, line, must_pass, ...candidate, ...standing, note, replayed, first_difference, fall, by, reason };
}

type Output = 'verdict' | 'pass-rate' | 'noise-floor' | 'newly-failing' | 'newly-passing';

/** The Action's outputs. Several suites give their scenarios' pass rate and their widest noise floor. */
export function outputsOf({ verdict, suites }: Verdict): Record<Output, string> {
  const rate = overallPassRate(suites);
  const floors = suites.flatMap(({ metrics }) => metrics.noise_floor ?? []);
  const scenarios = suites.flatMap((suite) => suite.scenarios);
  return {
    verdict,
    'pass-rate': rate === null ? '' : fraction(rate),
    'noise-floor': floors.length > 0 ? fraction(Math.max(...floors)) : '',
    'newly-failing': String(scenarios.filter(isNewlyFailing).length),
    'newly-passing': String(scenarios.filter(isNewlyPassing).length),
  };
}

const fraction = (value: number) => String(Number(value.toFixed(6)));
