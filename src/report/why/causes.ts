// Groups a suite's failures by what their trials share and passing trials lack. A cause describes a difference, and
// does not claim that the difference made the scenario fail.

import { countEach, groupBy } from '../../base/collections.js';
import { clip } from '../../base/text.js';
import { countOf } from '../../gate/tally.js';
import type { ScenarioVerdict, SuiteVerdict } from '../../gate/verdict.js';
import type { Trial } from '../../result/schema.js';
import { type Actions, isAction } from '../../score/tools.js';
import { andList, quoted } from '../document.js';
import { explainsVerdict, ranked } from '../scenario-status.js';
import { Controls, chanceOfRepeating, isConfirmed, noiseTest, observe, referencesOf, scopeOf } from './chance.js';
import {
  callsOf,
  comparableTrials,
  type Deviation,
  isFailure,
  isPass,
  KINDS,
  keyOf,
  profileOf,
  recordedDifferences,
  repliesOf,
} from './differences.js';

export interface Cause {
  /** Such as "`search_kb` is no longer called". It marks names with backticks, and may quote the agent. */
  summary: string;
  difference: Deviation;
  /** The scenarios differ in the same way but in several places, and `difference` is only that of the example. */
  isHabit: boolean;
  /** The most important first. A scenario belongs to one cause at most. */
  scenarios: ScenarioVerdict[];
  /** A failing trial of the first scenario that shows the difference. */
  example: Trial;
}

const MAX_CAUSES = 20;
/** After this many causes, one that has a single scenario says no more than that scenario's row does. */
const MAX_WITH_SINGLES = 5;
/** The chance of naming a difference that is only noise. */
const FALSE_CAUSE_RATE = 0.05;
/** A difference that is less likely than this is named even if only one scenario shows it. */
const CLEAR_ALONE = 0.005;
/** These follow from what the agent did, so each is tried only after all that comes before it. */
const LAST_RESORTS: Deviation['kind'][] = ['state', 'reply', 'reason'];
const EXTRA_CALLS: Deviation['kind'][] = ['new-call', 'more-calls'];
/** The kinds of difference that can be one habit across tools, with the words for it. */
const HABITS: [kinds: Deviation['kind'][], words: string][] = [
  [['missing-call', 'fewer-calls'], 'The agent leaves out an action'],
  [EXTRA_CALLS, 'The agent takes an extra action'],
  [['argument'], 'The agent acts with different arguments'],
  [['tool-error'], 'An action fails'],
];

/** A difference that most failing trials of one scenario show. */
interface Symptom {
  owner: FailingScenario;
  difference: Deviation;
  trials: Trial[];
  /** Whether the baseline was seen to behave otherwise. If not, it is only a score that objects. */
  isChange: boolean;
  /** It changes what the agent brought about, or is a fault in itself. A look-up that differs may well be harmless. */
  isDecisive: boolean;
}

interface FailingScenario {
  scenario: ScenarioVerdict;
  failures: number;
  references: number;
  scopes: Set<string>;
  symptoms: Map<string, Symptom>;
}

/** The same symptom, or the same habit, in every scenario that has it. It is never empty. */
type Group = [Symptom, ...Symptom[]];

/** Every report of a job asks for the causes, and a verdict never changes. */
const cache = new WeakMap<ScenarioVerdict[], Cause[]>();

/** Why a suite did not pass, with the largest cause first. Scenarios that share nothing are in none of them. */
export function causesOf(suite: SuiteVerdict): Cause[] {
  const causes = cache.get(suite.scenarios) ?? findCauses(suite);
  cache.set(suite.scenarios, causes);
  return causes;
}

/** The number of each scenario's cause, from 1. */
export const causeNumbers = (suite: SuiteVerdict): Map<ScenarioVerdict, number> =>
  new Map(causesOf(suite).flatMap(({ scenarios }, at) => scenarios.map((scenario) => [scenario, at + 1])));

function findCauses(suite: SuiteVerdict): Cause[] {
  if (suite.verdict === 'pass') return [];
  const failing = ranked(suite).filter((one) => explainsVerdict(one, suite));
  if (failing.length === 0) return [];
  const { actions = {} } = suite.suite.settings;
  const formerFailures = suite.scenarios.flatMap(comparableTrials).filter(isFailure).map(recordedDifferences);
  const formerKinds = new Set(formerFailures.flat().map(({ kind }) => kind));
  const isNoise = noiseTest(suite.scenarios);
  const hasDropped = suite.fall || suite.blockers.some(({ kind }) => kind === 'drop');
  let unexplained = failing.map(({ scenario }) => {
    const one = examine(scenario, actions);
    if (hasDropped || isConfirmed(scenario) || !isNoise(scenario)) return one;
    // Where the fall may be chance, only a way of failing that the baseline never had is worth naming.
    for (const [key, { difference }] of one.symptoms) {
      if (!difference.recorded || formerKinds.has(difference.kind)) one.symptoms.delete(key);
    }
    return one;
  });
  const controls = new Controls(suite.scenarios, actions);
  const causes: Cause[] = [];
  const spentReasons = stockReasons(formerFailures);
  while (causes.length < MAX_CAUSES) {
    const least = causes.length < MAX_WITH_SINGLES ? 1 : 2;
    const best = bestGroup(groupsOf(unexplained, spentReasons), unexplained, controls, least);
    if (!best) break;
    causes.push(causeFrom(best));
    const explained = new Set(best.map(({ owner }) => owner));
    unexplained = unexplained.filter((one) => !explained.has(one));
    // A reason that this cause's failures give too does not set the remaining ones apart.
    for (const { symptoms } of explained) {
      for (const [key, { difference }] of symptoms) if (difference.kind === 'reason') spentReasons.add(key);
    }
  }
  return causes.sort((a, b) => b.scenarios.length - a.scenarios.length);
}

/** A reason that all of several failures gave on the baseline, such as "The task was not done", says only that one failed. */
function stockReasons(failures: Deviation[][]): Set<string> {
  const [first = [], ...others] = failures.map((all) => all.filter(({ kind }) => kind === 'reason').map(keyOf));
  return new Set(others.length < 4 ? [] : first.filter((key) => others.every((keys) => keys.includes(key))));
}

function examine(scenario: ScenarioVerdict, actions: Actions): FailingScenario {
  const references = referencesOf(scenario, actions);
  const { trials } = scenario.record;
  const failing = trials.filter(isFailure);
  const symptoms = new Map<string, Symptom>();
  const scopes = new Set<string>();
  const owner = { scenario, failures: failing.length, references: references.length, scopes, symptoms };
  const note = (trial: Trial, difference: Deviation) => {
    const key = keyOf(difference);
    const symptom = symptoms.get(key) ?? { owner, difference, trials: [], isChange: false, isDecisive: false };
    symptoms.set(key, symptom);
    const { kind, tool, minor } = difference;
    const isOfAction = tool !== undefined && isAction(tool, actions) && HABITS.some(([kinds]) => kinds.includes(kind));
    symptom.isDecisive ||= kind === 'made-up-id' || (isOfAction && !minor);
    symptom.isChange ||= !difference.recorded;
    if (symptom.trials.at(-1) !== trial) symptom.trials.push(trial);
  };

  // A scenario that merely slipped is not explained by a failure that its baseline had too.
  const earlier = comparableTrials(scenario);
  const oldFailures = scenario.blocking ? [] : earlier.filter(isFailure).flatMap(recordedDifferences);
  const familiar = new Set([...oldFailures, ...earlier.filter(isPass).flatMap(repliesOf)].map(keyOf));
  for (const trial of failing) {
    for (const difference of recordedDifferences(trial)) if (!familiar.has(keyOf(difference))) note(trial, difference);
    // A conversation that broke off lacks its later calls for that reason alone.
    if (trial.outcome !== 'failed' || references.length === 0) continue;
    const observed = observe(profileOf(trial, actions), references, actions);
    for (const difference of observed.differences) note(trial, difference);
    for (const scope of observed.scopes) scopes.add(scope);
  }
  for (const [key, symptom] of symptoms) if (symptom.trials.length * 2 <= failing.length) symptoms.delete(key);
  // An agent often recovers from a made-up id, and never from an action that it should not have taken.
  const overacts = ({ difference: { kind }, isDecisive }: Symptom) => isDecisive && EXTRA_CALLS.includes(kind);
  if ([...symptoms.values()].some(overacts)) symptoms.delete(keyOf({ kind: 'made-up-id' }));
  return owner;
}

function groupsOf(failing: FailingScenario[], without: Set<string>): Group[] {
  const symptoms = failing.flatMap((one) => [...one.symptoms.values()]);
  const groups = groupBy(symptoms, ({ difference }) => keyOf(difference));
  for (const key of without) groups.delete(key);
  // A text that only one scenario has is not something in common.
  return [...groups.values()].filter((group) => group.length > 1 || !['reply', 'reason'].includes(kindOf(group)));
}

const kindOf = ([{ difference }]: Group) => difference.kind;
const tierOf = (group: Group) => LAST_RESORTS.indexOf(kindOf(group));
const isError = (group: Group) => KINDS.indexOf(kindOf(group)) <= KINDS.indexOf('tool-error');

const isDecisive = (group: Group) => group.every((symptom) => symptom.isDecisive);
const isHabit = (group: Group) => group.some(({ difference }) => keyOf(difference) !== keyOf(group[0].difference));

/**
 * A difference in actions counts for more than one in look-ups. A habit says less than one difference does, so
 * however large it is, it comes after any change of one action that three scenarios share.
 */
const weightOf = (group: Group) => (isHabit(group) ? 2.5 : group.length) * (isDecisive(group) ? 1.5 : 1);

interface TestedGroup {
  group: Group;
  chance: number;
  /** It needs no correction for the number of differences that were tried. */
  isClear: boolean;
}

/** The weightiest group whose difference is recorded as a failure, is a shared change of actions, or is beyond chance. */
function bestGroup(groups: Group[], failing: FailingScenario[], controls: Controls, least: number): Group | undefined {
  const sizes = countEach(failing.flatMap(({ scopes }) => [...scopes]));
  const tested = groups.flatMap((group): TestedGroup | [] => {
    if (group.every(({ difference }) => difference.recorded)) return { group, chance: 0, isClear: true };
    const [{ difference }] = group;
    const repeats = group.map(({ trials, owner }) =>
      chanceOfRepeating({ shown: trials.length, of: owner.failures }, owner.references),
    );
    const among = { shown: group.length, of: Math.max(group.length, sizes.get(scopeOf(difference)) ?? 0) };
    const [once, inAll] = [{ shown: 1, of: 1 }, among].map((failing) => controls.chanceOf(difference, failing));
    if (once === undefined || inAll === undefined) return [];
    const chance = repeats.reduce((product, one) => product * one, inAll);
    const isSharedAction = group.length > 1 && isDecisive(group);
    return { group, chance, isClear: isSharedAction || repeats.every((one) => one * once <= CLEAR_ALONE) };
  });
  const candidates = [...tested, ...habitsAmong(tested.map(({ group }) => group))].sort(
    (a, b) =>
      tierOf(a.group) - tierOf(b.group) ||
      weightOf(b.group) - weightOf(a.group) ||
      Number(isError(b.group)) - Number(isError(a.group)) ||
      a.chance - b.chance ||
      KINDS.indexOf(kindOf(a.group)) - KINDS.indexOf(kindOf(b.group)),
  );
  // The more differences there were to choose from, the clearer the chosen one has to be.
  const rivals = ({ length }: Group) => countOf(groups, (group) => group.length >= length);
  return candidates.find(
    ({ group, chance, isClear }) =>
      group.length >= least && (isClear || (chance <= FALSE_CAUSE_RATE && chance * rivals(group) <= FALSE_CAUSE_RATE)),
  )?.group;
}

/** Joins the differences of one kind in several actions, where none of them accounts for most of the scenarios. */
function habitsAmong(groups: Group[]): TestedGroup[] {
  return HABITS.flatMap(([kinds]) => {
    const parts = groups.filter((group) => kinds.includes(kindOf(group))).sort((a, b) => b.length - a.length);
    const members = new Map<FailingScenario, Symptom>();
    for (const symptom of parts.flat()) {
      if (symptom.isDecisive && !members.has(symptom.owner)) members.set(symptom.owner, symptom);
    }
    const sizes = [...countEach([...members.values()].map(({ difference }) => keyOf(difference))).values()];
    const isScattered = sizes.length > 2 && sizes.every((size) => size * 2 <= members.size);
    return isScattered ? { group: [...members.values()] as Group, chance: FALSE_CAUSE_RATE, isClear: true } : [];
  });
}

function habitSummary(group: Group): string {
  const [, words] = HABITS.find(([kinds]) => kinds.includes(kindOf(group))) ?? [];
  const tools = [...countEach(group.map(({ difference }) => difference.tool ?? ''))].sort(([, a], [, b]) => b - a);
  const shown = tools.slice(0, 3).map(([tool, size]) => `${quoted(tool)}${tools.length > 1 ? ` in ${size}` : ''}`);
  return `${words}: ${andList(tools.length > 3 ? [...shown, 'others'] : shown)}`;
}

function causeFrom(group: Group): Cause {
  const [{ difference, trials }] = group;
  return {
    summary: isHabit(group) ? habitSummary(group) : summaryOf(group),
    isHabit: isHabit(group),
    difference,
    scenarios: group.map(({ owner }) => owner.scenario),
    example: trials[0] as Trial,
  };
}

function summaryOf(group: Group): string {
  const [{ difference }] = group;
  const isChange = group.every((symptom) => symptom.isChange);
  const isSameText = group.every((symptom) => symptom.difference.text === difference.text);
  const isThisTool = ({ name }: { name: string }) => name === difference.tool;
  const isCalledIn = (trialsOf: (scenario: ScenarioVerdict) => Trial[]) =>
    group.some(({ owner }) => trialsOf(owner.scenario).flatMap(callsOf).some(isThisTool));
  const { kind, detail, recorded } = difference;
  const tool = difference.tool ? quoted(difference.tool) : 'A tool';
  const text = `${isSameText ? '' : ', such as'}: ${clip(difference.text ?? '', 120)}`;
  switch (kind) {
    case 'agent-error':
      return `The agent fails with an error${text}`;
    case 'cut-off':
      return detail === 'length' ? 'The reply stops at the token limit' : 'The model declines to answer';
    case 'made-up-id':
      return `The agent makes up ids, such as ${quoted(difference.text ?? '', 40)} for ${tool}`;
    case 'tool-error':
      return `${tool} returns an error`;
    case 'missing-call':
      if (!isChange) return `An expected call to ${tool} is missing`;
      return `${tool} is no longer ${isCalledIn(({ record }) => record.trials) ? 'always ' : ''}called`;
    case 'argument':
      if (!detail) return `${tool} is called with ${recorded ? 'the wrong' : 'different'} arguments`;
      return `${tool} is called with ${recorded ? 'the wrong' : 'a different'} ${quoted(detail)}`;
    case 'new-call':
      if (!isChange) return `${tool} is called where it should not be`;
      return `${tool} is called ${isCalledIn(comparableTrials) ? 'in trials that fail' : 'where it was not before'}`;
    case 'more-calls':
      return `${tool} is called ${recorded ? 'too many times' : 'more times than before'}`;
    case 'fewer-calls':
      return `${tool} is called fewer times than before`;
    case 'order':
      return detail ? `${tool} is now called before ${quoted(detail)}` : `${tool} is called out of order`;
    case 'wrong-turn':
      return `${tool} is called in the wrong turn`;
    case 'state':
      return `The state is ${recorded ? 'wrong' : 'different'}${detail ? ` at ${quoted(detail)}` : ''}`;
    case 'reply':
      return difference.text ? `The agent gives the same reply${text}` : 'The reply is empty';
    case 'reason':
      return `They fail for the same reason${text}`;
  }
}
