import { clip, count, percent } from '../../base/text.js';
import { points } from '../../gate/tally.js';
import type { Outcome, SuiteVerdict, Verdict } from '../../gate/verdict.js';
import type { Result } from '../../result/schema.js';
import type { CommandBuilder } from '../command.js';
import { type Block, footnote, limited, type Mark, mark, paragraph, strong } from '../document.js';
import { headline, headlineMark, suiteHeadline } from '../headline.js';
import { isSwap } from '../models/lineup.js';
import { explainsVerdict, ranked } from '../scenario-status.js';
import { jobSentence } from '../spent.js';
import { concentrationOf } from '../why/concentration.js';
import { agentBackground, agentChanges } from './agent-changes.js';
import { behaviourNote, byCause, causeList, otherExcerpts } from './causes.js';
import { attention, trend } from './health.js';
import { breakdownTables, metricsTable } from './metrics.js';
import { nextSteps } from './next-steps.js';
import { findings, provenance, remarks, reportLink, urgentNotes, warnings, weakenings } from './notices.js';
import { countByCategory, scenarioTable } from './scenarios.js';
import { addCommands, type View } from './view.js';

/** More newly passing scenarios than this would crowd out those that block. */
const MAX_GAINS = 5;
const WORST_FIRST: Outcome[] = ['fail', 'unmeasured', 'pass'];

/**
 * The report that markdown and the terminal draw. On a change it answers "can I merge, and if not, what do I do?" with
 * the verdict, the causes, the scenarios that changed and the next step. On main it says where the agent is heading and
 * what needs attention. Everything else is folded away.
 */
export function compose(decided: Verdict, view: View): Block[] {
  const { verdict, build } = addCommands(decided, view);
  const several = verdict.suites.length > 1;
  const shown = worstFirst(verdict).slice(0, view.suites);
  const job = jobSentence(verdict);
  const hasJobInBody = !several && view.background && shown.some(({ metrics }) => metrics.pass_rate !== null);
  const top = headlineAndFindings(verdict, view);
  if (shown.length === 0) {
    const link = reportLink(view);
    return link ? [...top, paragraph(link)] : top;
  }
  const drawSuite = (suite: SuiteVerdict) => [
    ...(several ? [suiteHeading(suite, verdict)] : []),
    ...suiteReport(suite, verdict.result, view, hasJobInBody ? job : '', build),
    provenance(suite, verdict.result, view),
  ];
  const suites = limited(worstFirst(verdict), view.suites, (some) => some.flatMap(drawSuite));
  return [...top, ...suites, ...footnote(!hasJobInBody && job)];
}

export const worstFirst = ({ suites }: Verdict): SuiteVerdict[] =>
  WORST_FIRST.flatMap((outcome) => suites.filter(({ verdict }) => verdict === outcome));

const heading = (level: 1 | 2, outcome: Mark, text: string): Block => ({
  kind: 'heading',
  level,
  line: [mark(outcome), ' ', text],
});

export const suiteHeading = (suite: SuiteVerdict, verdict: Verdict): Block =>
  heading(2, headlineMark(suite.verdict, [suite]), suiteHeadline(suite, verdict));

/** The top of the HTML page, where what the job spent comes right after the verdict. */
export function opening(verdict: Verdict, view: View): Block[] {
  return [...headlineAndFindings(verdict, view), ...footnote(jobSentence(verdict))];
}

/** The headline, and the findings that concern the whole job. */
function headlineAndFindings(verdict: Verdict, view: View): Block[] {
  return [
    heading(1, headlineMark(verdict.verdict, verdict.suites), headline(verdict)),
    ...weakenings(verdict.weakenings, view),
    ...findings('unmeasured', verdict.doubts, view),
  ];
}

/** What changed in the agent, and the findings that concern a whole suite. */
export const problems = (suite: SuiteVerdict, view: View): Block[] => [
  ...agentChanges(suite, view),
  ...warnings(suite, view),
  ...findings('fail', suite.blockers, view),
  ...findings('unmeasured', suite.doubts, view),
];

function suiteReport(suite: SuiteVerdict, result: Result, view: View, job: string, build?: CommandBuilder): Block[] {
  const place = concentrationOf(suite);
  const all = ranked(suite);
  const failing = all.filter((one) => explainsVerdict(one, suite));
  const gains = failing.length > 0 ? all.filter(({ category }) => category === 'newly passing') : [];
  const featured = new Set([...byCause(failing, suite), ...gains.slice(0, MAX_GAINS)]);
  const hasFigures = view.background && suite.metrics.pass_rate !== null;
  // An ordinary green is its headline alone, and its pass rate stands on the fold.
  const isQuiet = suite.verdict === 'pass' && suite.comparison !== undefined && !suite.health;
  const front = [
    ...trend(suite),
    ...problems(suite, view),
    ...causeList(suite, view),
    ...(place ? [paragraph(place.message)] : []),
    ...otherExcerpts(failing, suite, view),
    // Without a title, this table would read as one more change to the gate.
    ...(suite.weakenings.length > 0 && featured.size > 0 ? [paragraph(strong('Scenarios'))] : []),
    ...scenarioTable([...featured], suite, view),
    ...(hasFigures && !isQuiet ? [paragraph(passRateSentence(suite))] : []),
    ...(hasFigures ? [...comparisonSummary(suite, view), ...behaviourNote(suite)] : []),
    ...findings('warning', urgentNotes(suite), view),
    ...(hasFigures ? attention(suite, view, build) : []),
    ...nextSteps(suite, result, view, build),
  ];
  if (!hasFigures) return front;

  const rest = all.filter((one) => !featured.has(one));
  const listed = rest.filter(({ category }) => category !== 'passing');
  const folded = [
    ...scenarioTable(listed, suite, view),
    // Whoever picks scenarios by id wants to see them fail, whether or not they block.
    ...(result.only ? otherExcerpts(listed, suite, view) : []),
    ...metricsTable(suite, view),
    ...breakdownTables(suite, view),
    ...agentBackground(suite, view),
    ...remarks(suite, view),
    ...(job ? [paragraph(job)] : []),
  ];
  const others = featured.size > 0 ? `the other ${count(rest.length, 'scenario')}` : 'scenarios';
  const summary = rest.length > 0 ? `Metrics and ${others}: ${countByCategory(rest)}` : 'Metrics';
  return [
    ...front,
    { kind: 'details', summary: isQuiet ? `${passRateSentence(suite)} ${summary}` : summary, blocks: folded },
  ];
}

function passRateSentence({ metrics, comparison }: SuiteVerdict): string {
  const { pass_rate, noise_floor, scenarios } = comparison?.candidate ?? metrics;
  const before = comparison ? `${percent(comparison.baseline.pass_rate ?? 0)} → ` : '';
  const scope = scenarios < metrics.scenarios ? ` in the ${count(scenarios, 'scenario')} that both sides ran` : '';
  const noise = noise_floor === null ? '' : ` (noise floor ${points(noise_floor)})`;
  return `Pass rate ${before}${percent(pass_rate ?? 0)}${scope}${noise}.`;
}

/** In plain words: whether a swap is safe, or why the suite was not compared. */
export function comparisonSummary(suite: SuiteVerdict, view: View): Block[] {
  const { baseline } = suite.suite;
  const answer = isSwap(suite) ? suite.comparison?.answer : undefined;
  const words =
    answer ?? (baseline.state === 'none' && !baseline.new_history && !suite.suite.saved ? baseline.why : '');
  const text = clip(words, view.text * 4).replace(/[^.…]$/, '$&.');
  return text ? [paragraph(text)] : [];
}
