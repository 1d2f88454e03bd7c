import { describeProblem } from '../base/error.js';
import { clip, printable } from '../base/text.js';
import type { Finding, ScenarioVerdict, SuiteVerdict, Verdict } from '../gate/verdict.js';
import { plannedRuns } from '../result/trials.js';
import { commandInRemedy } from './command.js';
import { excerptOf } from './compose/scenarios.js';
import { addCommands, type ReportContext } from './compose/view.js';
import { inColumns } from './document.js';
import { headline } from './headline.js';
import { type Markup, markup as xml } from './markup.js';
import { categoryOf, causeOf, describeScenario, evidenceOf, hasFailures, trialName } from './scenario-status.js';

interface TestCase {
  name: string;
  file?: string;
  line?: number;
  seconds?: number;
  /** Absent for a pass. */
  outcome?: { tag: 'failure' | 'error' | 'skipped'; message: string; detail?: () => string };
}

/** JUnit XML that agrees with the exit code: only what blocks is a failure, and only a doubt is an error. */
export function* renderJunit(decided: Verdict, context: ReportContext = {}): Generator<string> {
  const { verdict } = addCommands(decided, context);
  const suites = [
    ...(verdict.doubts.length > 0 ? [{ name: 'Thrice', cases: findingCases('error', verdict.doubts) }] : []),
    ...verdict.suites.map((suite) => ({ name: suite.suite.name, cases: casesOf(suite) })),
  ];
  const all = totals(suites.flatMap(({ cases }) => cases));
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${xml`<testsuites name="${headline(verdict)}" ${all}>`}\n`;
  const timestamp = new Date(verdict.result.created_at).toISOString().slice(0, 19);
  for (const { name, cases } of suites) {
    yield `  ${xml`<testsuite name="${printable(name)}" ${totals(cases)} timestamp="${timestamp}">`}\n`;
    for (const one of cases) yield `    ${testCase(one, name)}\n`;
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

function casesOf(suite: SuiteVerdict): TestCase[] {
  return [
    ...findingCases('failure', suite.blockers),
    ...findingCases('error', suite.doubts),
    ...suite.scenarios.filter(({ change }) => change !== 'removed').map((scenario) => scenarioCase(scenario, suite)),
  ];
}

function findingCases(tag: 'failure' | 'error', findings: Finding[]): TestCase[] {
  return findings.map((finding, at) => ({
    name: `gate ${tag} ${at + 1}: ${finding.kind}`,
    outcome: { tag, message: describeProblem(commandInRemedy({ ...finding, message: clip(finding.message, 2000) })) },
  }));
}

function scenarioCase(scenario: ScenarioVerdict, suite: SuiteVerdict): TestCase {
  const { id, file, line } = scenario.record.scenario;
  const seconds = scenario.record.trials.reduce((sum, { latency_ms = 0 }) => sum + latency_ms, 0) / 1000;
  const place = { name: id, file, line, seconds };
  if (scenario.blocking) {
    const message = clip(describeScenario(scenario), 2000);
    return { ...place, outcome: { tag: 'failure', message, detail: () => detail(scenario, suite) } };
  }
  if (!hasFailures(scenario) && scenario.candidate.trials >= plannedRuns(scenario.record, suite.suite)) return place;
  const message = `Not blocking (${categoryOf(scenario, suite)}). ${describeScenario(scenario)}`;
  return { ...place, outcome: { tag: 'skipped', message: clip(message, 2000) } };
}

function detail(scenario: ScenarioVerdict, { suite }: SuiteVerdict): string {
  const reasons = scenario.record.trials.flatMap((trial) => {
    const cause = causeOf(trial);
    return cause ? printable(`${trialName(trial)}, found by ${cause.by}: ${clip(cause.reason, 500)}`) : [];
  });
  const evidence = evidenceOf(scenario);
  const excerpt = evidence ? excerptOf(evidence, scenario, 2000, suite.settings.actions ?? {}) : [];
  return [...reasons.slice(0, 10), '', ...inColumns(excerpt, 120).map(({ text }) => text)].join('\n');
}

function totals(cases: TestCase[]): Markup {
  const having = (tag: string) => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  const time = cases.reduce((sum, { seconds = 0 }) => sum + seconds, 0).toFixed(3);
  return xml`tests="${cases.length}" failures="${having('failure')}" errors="${having('error')}" skipped="${having('skipped')}" time="${time}"`;
}

function testCase({ name, file, line, seconds = 0, outcome }: TestCase, suite: string): Markup {
  const place = file !== undefined && xml` file="${printable(file)}" line="${line}"`;
  const body =
    outcome && xml`<${outcome.tag} message="${printable(outcome.message)}">${outcome.detail?.()}</${outcome.tag}>`;
  return xml`<testcase classname="${printable(suite)}" name="${printable(name)}"${place} time="${seconds.toFixed(3)}">${body}</testcase>`;
}
