// Turns scenarios into the data that the page embeds: a row in the index, and a detail that is read on demand.

import type { Exchange } from '../../agent/agent.js';
import { groupBy } from '../../base/collections.js';
import { asText } from '../../base/json.js';
import { clip, percent } from '../../base/text.js';
import type { Check, ExpectedCall, Scenario } from '../../dataset/scenario.js';
import { healthOf } from '../../gate/main-history.js';
import { valuesOf } from '../../gate/metrics/metrics.js';
import type { ScenarioVerdict, SuiteVerdict, Tally } from '../../gate/verdict.js';
import { formatHistory } from '../../result/history.js';
import type { Trial } from '../../result/schema.js';
import { isAction } from '../../score/tools.js';
import { type CommandBuilder, canBePasted } from '../command.js';
import { causesOfScenario } from '../compose/agent-changes.js';
import { fileLink, type ReportContext } from '../compose/view.js';
import { plainText } from '../document.js';
import {
  CATEGORIES,
  type CategorizedScenario,
  causeOf,
  evaluatorTitle,
  evidenceOf,
  isByJudge,
  tallyText,
  trialName,
} from '../scenario-status.js';
import { causesOf } from '../why/causes.js';
import { reportOnlyWarnings, type ScoreWarning } from '../why/report-only.js';
import { baselineName } from './charts.js';
import type { Index, Labelled, ScenarioDetail, ScenarioRow, Side, TrialView } from './data.js';
import { LETTERS, shortened, toolsCalled, trialView, turnView } from './trial-data.js';

/** One compared suite in a page's list of scenarios. */
export interface Listing {
  /** It is unique in its page. */
  name: string;
  suite: SuiteVerdict;
  /** What the baseline's trials and the candidate's are called. */
  sides: string[];
  context: ReportContext;
  build?: CommandBuilder;
  /** How many causes the listings before it have, since a page numbers them throughout. */
  causesBefore: number;
}

type ListedScenario = CategorizedScenario & { listing: Listing };

export function numberCauses(listings: Omit<Listing, 'causesBefore'>[]): Listing[] {
  const counts = listings.map(({ suite }) => causesOf(suite).length);
  return listings.map((one, at) => ({ ...one, causesBefore: counts.slice(0, at).reduce((a, b) => a + b, 0) }));
}

export const groupName = (key: string, value: string): string => clip(`${key}: ${value}`, 200);
export const warningGroup = ({ clause }: ScoreWarning): string => plainText(clause);

const PREFERENCES = {
  baseline: "The judge preferred the baseline's reply, in both orders.",
  candidate: "The judge preferred this run's reply, in both orders.",
  tie: 'The judge found the two replies equally good.',
  split: "The judge's preference changed with the order, and is not counted.",
  unmeasured: 'The judge gave no preference.',
};

/** Those that matter most come first. */
export function ailing(suite: SuiteVerdict): { group: string; id: string; history: Tally }[] {
  if (suite.history.length < 2) return [];
  const { flaky, never_pass } = suite.health ?? healthOf(suite.scenarios, suite.history, suite.metrics.runs);
  const known = new Set(
    suite.scenarios.filter((one) => hasHistory(one, suite)).map(({ record }) => record.scenario.id),
  );
  return [
    ...flaky.map((one) => ({ ...one, group: 'Flaky on main' })),
    ...never_pass.map((one) => ({ ...one, group: 'Never passing on main' })),
  ].filter(({ id }) => known.has(id));
}

/** For each scenario's id, the lists that name it: those of main's health, and the warnings about report-only scores. */
function listsNaming(suite: SuiteVerdict): Map<string, { group: string }[]> {
  const warned = reportOnlyWarnings(suite).flatMap((one) =>
    one.scenarios.map((id) => ({ id, group: warningGroup(one) })),
  );
  return groupBy([...warned, ...ailing(suite)], ({ id }) => id);
}

export function indexOf(listings: Listing[], scenarios: ListedScenario[], kind: string): Index {
  const tools = new Set<string>();
  const evaluators = new Set<string>();
  for (const trial of scenarios.flatMap(({ scenario }) => trialsOf(scenario).flat())) {
    for (const tool of toolsCalled(trial)) tools.add(tool);
    for (const { outcome, evaluator } of trial.scores)
      if (outcome === 'failed') evaluators.add(evaluatorTitle(evaluator));
  }
  const causes = listings.flatMap(({ suite, name }) =>
    causesOf(suite).map((cause) => ({ ...cause, prefix: listings.length > 1 ? `${name}: ` : '' })),
  );
  const suites = listings.map(({ suite }) => suite);
  const lists = new Map(suites.map((suite) => [suite, listsNaming(suite)]));
  const causeNumbers = new Map(causes.flatMap((cause, at) => cause.scenarios.map((one) => [one, at + 1])));
  return {
    suites: listings.map(({ name }) => name),
    kind,
    rows: scenarios.map((one) => rowOf(one, lists.get(one.listing.suite), causeNumbers.get(one.scenario))),
    causes: causes.map(({ prefix, summary }) => clip(prefix + summary, 200)),
    baselines: suites.map(({ history }) => history.map(baselineName)),
    tools: [...tools].sort(),
    actions: [...tools].filter((tool) => suites.some(({ suite }) => isAction(tool, suite.settings.actions))),
    evaluators: [...evaluators].sort(),
  };
}

/** A single baseline is no history, and an edited scenario's history is that of another input. */
const hasHistory = ({ history, change }: ScenarioVerdict, suite: SuiteVerdict): boolean =>
  suite.history.length > 1 && history.length > 0 && change !== 'edited';

/** The trial that best shows what went wrong. Where all passed, a report-only score may still have objected. */
const tellingTrial = (scenario: ScenarioVerdict): Trial | undefined =>
  evidenceOf(scenario) ?? trialsOf(scenario)[1].find(objection);

const objection = ({ scores }: Trial) => scores.find(({ outcome }) => outcome !== 'passed');

function groupsOf({ record: { scenario, trials } }: ScenarioVerdict, suite: SuiteVerdict): string[] {
  return [
    ...suite.breakdowns.flatMap(({ key }) => [...valuesOf(scenario, key)].map((value) => groupName(key, value))),
    ...(trials.some(({ scores }) => scores.some(isByJudge)) ? ['judged'] : []),
    ...(scenario.rubric?.id ? [groupName('rubric', scenario.rubric.id)] : []),
  ];
}

function rowOf(listed: ListedScenario, lists?: ReturnType<typeof listsNaming>, cause?: number): ScenarioRow {
  const { scenario, category } = listed;
  const { name, suite } = listed.listing;
  const { id, must_pass, turns } = scenario.record.scenario;
  const [baseline, candidate] = trialsOf(scenario);
  const trial = tellingTrial(scenario);
  const reason = trial && (causeOf(trial)?.reasons[0] ?? objection(trial)?.reason);
  const gist = reason?.replaceAll('`', '') ?? asText(turns[0]?.input ?? '');
  return {
    id,
    suite: name,
    category,
    mark: CATEGORIES[category],
    mustPass: must_pass || undefined,
    baseline: letters(baseline),
    candidate: letters(candidate),
    extra: tallyText(scenario.extra) || undefined,
    gist: clip(gist, 120),
    history: hasHistory(scenario, suite) ? formatHistory(scenario.history) : undefined,
    groups: [...groupsOf(scenario, suite), ...(lists?.get(id) ?? []).map(({ group }) => group)],
    cause,
  };
}

/** The planned trials come first, so that a cell in the list and its trial have the same position. */
function trialsOf({ record, baselineRecord, change }: ScenarioVerdict): [baseline: Trial[], candidate: Trial[]] {
  const ordered = (trials: Trial[] = []) =>
    trials.toSorted((a, b) => Number(b.reason === 'planned') - Number(a.reason === 'planned'));
  return change === 'removed'
    ? [ordered(record.trials), []]
    : [ordered(baselineRecord?.trials), ordered(record.trials)];
}

const letters = (trials: Trial[]) =>
  trials.reduce((text, { reason, outcome }) => (reason === 'planned' ? text + LETTERS[outcome] : text), '');

/** Without `withConversations` it keeps the outcomes and their reasons. */
export function detailOf(one: ScenarioVerdict, listing: Listing, withConversations: boolean): ScenarioDetail {
  const { scenario, preference } = one.record;
  const kept = new Map<string, number>();
  const conversations: Exchange[][] = [];
  const keep = ({ transcript }: Trial): number | string => {
    if (transcript.length === 0) return 'No turn was answered.';
    if (!withConversations) return 'Left out, to keep this report small. The conversation is in the result file.';
    const turns = transcript.map(turnView);
    const key = JSON.stringify(turns);
    if (!kept.has(key)) kept.set(key, conversations.push(turns) - 1);
    return kept.get(key) ?? 0;
  };

  const [baseline, candidate] = trialsOf(one);
  const traceLink = listing.suite.suite.settings.traces?.link;
  const viewsOf = (side: Side, trials: Trial[], asked: Scenario) =>
    trials.map(
      (trial, at): TrialView => ({
        key: `${side}-${at + 1}`,
        side,
        name: `${listing.sides[side === 'baseline' ? 0 : 1]}, trial ${at + 1}${trial.reason === 'planned' ? '' : ` (${trialName(trial)})`}`,
        conversation: keep(trial),
        ...trialView(trial, asked, traceLink),
      }),
    );
  const baselineScenario = (one.change === 'edited' && one.baselineRecord?.scenario) || scenario;
  const candidateViews = viewsOf('candidate', candidate, scenario);
  const evidence = tellingTrial(one);
  const causes = causesOfScenario(listing.suite, scenario.id);
  // A replay stops at its first difference, which may be a harmless edit that stands before the one at fault.
  const isFailure = one.blocking || causes.length > 0;
  const changed = isFailure ? 'What changed first, which need not be the cause' : 'What changed';
  return {
    ...placeOf(one, listing),
    causes: causes.length > 0 ? causes : undefined,
    notes: [
      one.note,
      one.replayed && "The change does not affect it, so these trials are the baseline's.",
      one.first_difference && `${changed}: ${one.first_difference}.`,
      one.change === 'edited' && 'Its input changed, so the two sides are not compared.',
      one.baselineRecord?.passes_before_rescoring !== undefined &&
        `The baseline was scored again with today's checks and judge. With its own, ${one.baselineRecord.passes_before_rescoring} of its trials had passed.`,
      preference && `${PREFERENCES[preference.winner]} ${preference.reason ?? ''}`,
    ].filter((note): note is string => !!note),
    expectations: expectations(scenario),
    trials: [...viewsOf('baseline', baseline, baselineScenario), ...candidateViews],
    evidence: evidence && candidateViews[candidate.indexOf(evidence)]?.key,
    conversations,
  };
}

/** Where a scenario is in its dataset. A very large report keeps only this of a passing scenario. */
export function placeOf({ record: { scenario }, change }: ScenarioVerdict, { context }: Listing): ScenarioDetail {
  const gone = change === 'removed';
  return {
    place: `${scenario.file}:${scenario.line}`,
    link: gone ? undefined : fileLink(context, scenario.file, scenario.line),
  };
}

/** The command that runs this scenario alone. A draft or a removed scenario cannot be run. */
export function commandOf({ record, change, exempt }: ScenarioVerdict, { suite, build }: Listing): string | undefined {
  const { id } = record.scenario;
  return change !== 'removed' && exempt !== 'draft' && canBePasted(id) ? build?.(suite.suite, [id]) : undefined;
}

const inTurn = (turn?: number) => (turn === undefined ? '' : ` in turn ${turn + 1}`);

const checkText = ({ type, any_of, not, turn }: Check) =>
  `${not ? 'not ' : ''}${type} ${any_of.map((value) => JSON.stringify(value)).join(' or ')}${inTurn(turn)}`;

function callText(call: ExpectedCall | string): string {
  const { name, args, turn }: ExpectedCall = typeof call === 'string' ? { name: call } : call;
  return `${name}${args ? ` ${JSON.stringify(args)}` : ''}${inTurn(turn)}`;
}

/** What a scenario sets up and asks for, under labels. */
function expectations(scenario: Scenario): Labelled[] {
  const { history = [], turns, match, rubric, metadata, expected_trajectory: calls } = scenario;
  const mark = rubric?.pass_mark === undefined ? '' : `, pass mark ${percent(rubric.pass_mark)}`;
  const notes = Object.entries(metadata).map(([key, value]) => `${key}: ${shortened(value)}`);
  const all: [string, string[] | undefined][] = [
    ['Earlier messages', history.map(({ role, content }) => `${role}: ${content}`)],
    ['Setup', scenario.setup === undefined ? [] : [asText(scenario.setup)]],
    ["Simulated user's goal", scenario.actor && [scenario.actor.goal]],
    ...turns.map(({ expected }, at): [string, string[] | undefined] => [
      `Expected${turns.length > 1 ? inTurn(at) : ''}${match ? ` (${match})` : ''}`,
      expected && [expected.map(shortened).join('\nor: ')],
    ]),
    ['Checks', scenario.checks?.map(checkText)],
    ['Assertions', scenario.assertions],
    ['Expected calls', calls?.some(({ args }) => args) ? calls.map(callText) : []],
    ['Expected state', scenario.expected_state === undefined ? [] : [asText(scenario.expected_state)]],
    ['Forbidden tools', scenario.forbidden_tools && [scenario.forbidden_tools.map(callText).join(', ')]],
    [`Rubric${mark}`, rubric && [rubric.id, rubric.text].flatMap((part) => part ?? [])],
    ['Reference context', scenario.reference_context],
    ['Metadata', [notes.join(' · ')]],
  ];
  return all.flatMap(([label, texts = []]): Labelled[] => {
    return texts.some(Boolean) ? [[label, shortened(texts.join('\n'))]] : [];
  });
}
