// Works on a row's checks: what to propose, how to cut them, and how a conversation fares. The gate's own code scores it.

import type { Transcript } from '../../agent/agent.js';
import type { Scenario } from '../../dataset/scenario.js';
import { expectedChecks, firstFailure } from '../../score/checks.js';
import { scoreState } from '../../score/state.js';
import { isAction, namesTool } from '../../score/tools.js';
import { scoreCallLimits, scoreForbiddenTools, scoreTrajectory } from '../../score/trajectory.js';
import type { Content, Item, Suite } from '../data.js';
import { forbidsGivingUp, proposedContent } from '../proposal.js';
import { sentencesOf } from './words.js';

/** Whether each check holds, by a name such as `check-2`. A check that code cannot make here has no entry. */
export type Marks = Map<string, boolean>;

const RULE = 'rule: ';
export const brokenRules = (marks: Marks): string[] =>
  [...marks.keys()].flatMap((name) => (name.startsWith(RULE) ? name.slice(RULE.length) : []));

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
export const hasFailure = (marks: Marks): boolean => [...marks.values()].includes(false);
export const orderOf = ({ trajectory }: Content, suite: Suite) => trajectory ?? suite.trajectory;
export const matchOf = (item: Item, suite: Suite) =>
  item.match ?? (item.extract && suite.match === 'judge' ? 'exact' : suite.match);

export function hasChecks(content: Content, { others }: Item): boolean {
  const { turns, checks, expected_trajectory, forbidden_tools, max_tool_calls, assertions } = content;
  const lists = [checks, forbidden_tools, assertions, others, ...turns.map(({ expected }) => expected)];
  return (
    lists.some((list) => list?.length) ||
    [expected_trajectory, max_tool_calls, content.expected_state].some((value) => value !== undefined)
  );
}

/** The checks that the reviewer starts from. */
export function firstContent(item: Item, { actions }: Suite): Content {
  const { content, conversation, failure, queue } = item;
  if (failure) return failure.proposal;
  if (queue !== 'drafts' || !conversation || item.note !== undefined) return content;
  const proposed = proposedContent(conversation, actions);
  if (!hasChecks(content, item)) return { ...content, ...proposed };
  if (content.trajectory !== 'no-other-action') return content;

  // The draft may have been proposed before someone corrected what counts as an action.
  const isCorrected = ({ name }: { name: string }) => isAction(name, actions) !== isAction(name);
  const written = content.expected_trajectory ?? [];
  const kept = written.filter((call) => !isCorrected(call) || isAction(call.name, actions));
  const added = proposed.expected_trajectory?.filter(
    (call) => isCorrected(call) && !written.some(({ name }) => name === call.name),
  );
  const needsFacts = kept.length < written.length && (content.checks ?? []).every(forbidsGivingUp);
  const checks = needsFacts ? proposed.checks : content.checks;
  return { ...content, checks, expected_trajectory: [...kept, ...(added ?? [])] };
}

/** Ends the scenario after `length` turns, without the checks that belong to the later ones. */
export function cutAt(length: number, content: Content, conversation: Transcript, suite: Suite): Content {
  const { turns, checks, expected_trajectory: calls } = content;
  const places = attempt(() => scoreTrajectory(orderOf(content, suite), calls ?? [], conversation, suite.actions));
  const kept = checks?.filter(({ turn, not }) => (turn === undefined ? not : turn < length));
  const keptCalls = calls?.filter(({ turn }, at) => (turn ?? places?.expected_calls?.[at]?.turn ?? 0) < length);
  const facts = kept?.some((check) => !forbidsGivingUp(check))
    ? kept
    : proposedContent(conversation.slice(0, length), suite.actions).checks;
  // In any other order, an empty list would forbid every tool.
  const saysNothing = keptCalls?.length === 0 && calls?.length && content.trajectory !== 'no-other-action';
  const expected_trajectory = saysNothing ? undefined : keptCalls;
  return { ...content, turns: turns.slice(0, length), checks: facts, expected_trajectory };
}

/**
 * The facts of a wrong reply must not become the expected ones, and nor may a tool that no scenario may use. The right
 * reply may well be a refusal.
 */
export function asWrong(content: Content, marks: Marks, { rules }: Suite): Content {
  const isForbidden = (name: string) =>
    rules?.forbidden_tools?.some((tool) => typeof tool === 'string' && namesTool(tool, name));
  return {
    ...content,
    checks: content.checks?.filter((check, at) => (check.not && !forbidsGivingUp(check)) || !marks.get(`check-${at}`)),
    expected_trajectory: content.expected_trajectory?.filter(({ name }) => !isForbidden(name)),
  };
}

/** Leaves out the checks that were added and never filled in. */
export function withoutBlanks(content: Content): Content {
  const isFilled = (value: unknown) => typeof value !== 'string' || value.trim() !== '';
  const some = <T>(list?: T[]) => (list?.length ? list : undefined);
  const { turns, checks, expected_trajectory: calls, forbidden_tools, assertions } = content;
  const named = calls?.filter(({ name }) => isFilled(name));
  const expected_trajectory = calls?.length && content.trajectory !== 'no-other-action' ? some(named) : named;
  const filled = checks?.map((check) => ({ ...check, any_of: check.any_of.filter(isFilled) }));
  return {
    ...content,
    turns: turns.map((turn) => ({ ...turn, expected: some(turn.expected?.filter(isFilled)) })),
    checks: some(filled?.filter(({ any_of, type }) => any_of.length > 0 || type === 'is-json')),
    expected_trajectory,
    forbidden_tools: some(forbidden_tools?.filter(isFilled)),
    assertions: some(assertions?.filter(isFilled)),
  };
}

/** Scoring throws where the conversation does not show enough to tell. */
function attempt<T>(score: () => T): T | undefined {
  try {
    return score();
  } catch {
    return undefined;
  }
}

export async function marksOf(content: Content, turns: Transcript, item: Item, suite: Suite): Promise<Marks> {
  const marks: Marks = new Map();
  // A simulated user's conversation is longer than the row's turns, so only a cut shortens it.
  const isCut = item.queue === 'drafts' && content.turns.length < turns.length && item.conversation;
  const conversation = isCut ? turns.slice(0, content.turns.length) : turns;
  const { checks = [], expected_trajectory: calls, forbidden_tools = [], max_tool_calls } = content;
  const match = matchOf(item, suite);
  const answers = match === 'judge' ? [] : expectedChecks({ turns: content.turns, match } as Scenario);
  const replyChecks = [
    ...checks.map((check, at) => ({ name: `check-${at}`, check, extract: undefined })),
    ...answers.map((check) => ({ name: `expected-${check.turn}`, check, extract: item.extract })),
  ];
  for (const { name, check, extract } of replyChecks) {
    const any_of = check.any_of.filter((value) => value !== '');
    if (check.type === 'json-schema' || (any_of.length === 0 && check.type !== 'is-json')) continue;
    await firstFailure([{ ...check, any_of }], conversation, extract).then(
      (failure) => marks.set(name, !failure),
      () => {},
    );
  }

  const named = calls?.filter(({ name }) => name.trim());
  const result = named && attempt(() => scoreTrajectory(orderOf(content, suite), named, conversation, suite.actions));
  if (result) {
    for (const [at, call] of named.entries())
      marks.set(`call-${calls?.indexOf(call)}`, result.expected_calls?.[at]?.status === 'met');
    marks.set('other-calls', !result.failures?.some(({ kind }) => kind === 'unexpected-call'));
  }
  for (const [at, tool] of forbidden_tools.entries()) {
    const found = tool && attempt(() => scoreForbiddenTools({ forbidden_tools: [tool] }, conversation));
    if (found) marks.set(`forbidden-${at}`, !found.reason);
  }
  const limit = max_tool_calls !== undefined && attempt(() => scoreCallLimits(content as Scenario, conversation));
  if (limit) marks.set('limit', !limit.reason);
  const state = content.expected_state !== undefined && attempt(() => scoreState(content as Scenario, conversation));
  if (state) marks.set('state', !state.reason);

  // A rule for every scenario is worth a line only where it is broken.
  const breaks = (rule: Partial<Content>) =>
    marks.set(RULE + sentencesOf({ turns: [], must_pass: false, ...rule })[0], false);
  for (const check of suite.rules?.checks ?? [])
    if (await firstFailure([check], conversation).catch(() => undefined)) breaks({ checks: [check] });
  for (const tool of suite.rules?.forbidden_tools ?? []) {
    const rule = { forbidden_tools: [tool] };
    if (attempt(() => scoreForbiddenTools(rule, conversation))?.reason) breaks(rule);
  }
  return marks;
}

/** Whether the row asks only that the agent takes no action, which a wrong refusal or a false promise also passes. */
export const checksOnlyInaction = (content: Content, item: Item) =>
  content.expected_trajectory?.length === 0 && !hasChecks({ ...content, expected_trajectory: undefined }, item);
