// Compares the tool calls that an agent made with those that a row expects, forbids or limits.

import type { ToolCall, Transcript } from '../agent/agent.js';
import { isObject } from '../base/json.js';
import { heaviestPairing } from '../base/subsequence.js';
import { count } from '../base/text.js';
import type { TrajectoryOrder } from '../config/settings.js';
import type { ExpectedCall, Scenario } from '../dataset/scenario.js';
import { describeDifference, differences, type Mismatch, matches } from './difference.js';
import { type EvaluatorResult, type ExpectedCallResult, type Failure, UnmeasurableError } from './score.js';
import { type Actions, fitsPattern, hasFailed, isAction, namesTool } from './tools.js';

export { namesTool };

/** A forbidden call must not slip through in another letter case, or because a value was written as text. */
const FORBIDDEN_ARGUMENTS = { rules: true, openLevels: Infinity, ignoreCase: true, scalarsAsText: true };

/** A call with its position: `transcript[turn].tool_calls[index]`. */
type MadeCall = ToolCall & { turn: number; index: number };

/** An expected call, with the call that was made for it. */
interface ExpectedStep {
  expected: ExpectedCall;
  /** The calls that would satisfy it. */
  candidates: MadeCall[];
  status: ExpectedCallResult['status'];
  call?: MadeCall;
}

export function scoreTrajectory(
  asked: TrajectoryOrder,
  expected: ExpectedCall[],
  transcript: Transcript,
  actions?: Actions,
): EvaluatorResult {
  const byActions = asked === 'no-other-action';
  // An empty list means that no tool may be called. In a looser order it could never fail.
  const order = expected.length === 0 && !byActions ? 'exact-order' : asked;
  // A call that failed changed nothing, so it is neither the expected action nor another one.
  const calls = callsIn(transcript).filter((call) => !(byActions && hasFailed(call, actions)));
  const mustBeListed = ({ name }: MadeCall) => order === 'exact-order' || (byActions && isAction(name, actions));
  const result = compareCalls(order, expected, calls, mustBeListed);
  const [lacking] = result.failures ?? [];
  const tried = lacking?.kind === 'missing-call' && callsIn(transcript).some(({ name }) => name === lacking.tool);
  if (tried && !calls.some(({ name }) => name === lacking.tool))
    result.reason = `Every call of \`${lacking.tool}\` failed.`;
  // Calls that were seen prove themselves. Any other finding holds only if the agent made no other calls.
  if (result.reason || order === 'exact-order' || byActions) requireVisibleCalls(transcript);

  // Hidden arguments were taken to be right. A pass stands only if it does not depend on that.
  const hidden = calls.find(
    (call) => call.args_hidden && expected.some(({ name, args }) => args && name === call.name),
  );
  if (result.reason || !hidden) return result;
  const withoutHidden = calls.map(({ args_hidden, ...call }) => (args_hidden ? { ...call, args: {} } : call));
  const proven = compareCalls(order, expected, withoutHidden, mustBeListed);
  if (proven.reason) throw unknownArguments(hidden);
  return proven;
}

export function scoreForbiddenTools(
  { forbidden_tools = [], expected_trajectory = [] }: Pick<Scenario, 'forbidden_tools' | 'expected_trajectory'>,
  transcript: Transcript,
): EvaluatorResult {
  const calls = callsIn(transcript);
  const names = forbidden_tools.filter((tool) => typeof tool === 'string');
  const withArguments = forbidden_tools.filter((tool) => typeof tool !== 'string');
  const isForbidden = ({ name, args, args_hidden }: MadeCall) => {
    // A row may expect `kb.search` and forbid `search`, so a name that it expects is taken only as it is written.
    const isNamed = expected_trajectory.some((call) => call.name === name) ? fitsPattern : namesTool;
    if (names.some((pattern) => isNamed(pattern, name))) return true;
    if (args_hidden || !isObject(args)) return false;
    return withArguments.some((tool) => namesTool(tool.name, name) && matches(tool.args, args, FORBIDDEN_ARGUMENTS));
  };
  const forbidden = calls.filter(isForbidden);
  const [first] = forbidden;
  if (!first) {
    requireVisibleCalls(transcript);
    const unknown = calls.find(
      ({ name, args, args_hidden }) =>
        (args_hidden || !isObject(args)) && withArguments.some((tool) => namesTool(tool.name, name)),
    );
    if (unknown) throw unknownArguments(unknown);
    return {};
  }
  const inTurn = transcript.length > 1 ? ` in turn ${first.turn + 1}` : '';
  const byName = names.some((pattern) => namesTool(pattern, first.name));
  return {
    reason: byName
      ? `Called forbidden tool \`${first.name}\`${inTurn}.`
      : `Called \`${first.name}\`${inTurn} with forbidden arguments: ${JSON.stringify(first.args)}`,
    failures: forbidden.map((call) => failureAt('forbidden-call', call)),
  };
}

/** A number limits all calls together. In an object, each key limits the calls of the tools that it names. */
export function scoreCallLimits({ max_tool_calls = {} }: Scenario, transcript: Transcript): EvaluatorResult {
  const calls = callsIn(transcript);
  const limits = typeof max_tool_calls === 'number' ? { '*': max_tool_calls } : max_tool_calls;
  const failures = Object.entries(limits).flatMap(([pattern, limit]): Failure[] => {
    const counted = calls.filter(({ name }) => namesTool(pattern, name));
    const over = counted[limit];
    const tool = pattern === '*' ? undefined : pattern;
    return over ? [{ ...failureAt('too-many-calls', over), tool, expected: limit, actual: counted.length }] : [];
  });
  const [first] = failures;
  if (!first) {
    requireVisibleCalls(transcript);
    return {};
  }
  const made = Number(first.actual);
  const what = first.tool ? `Called \`${first.tool}\` ${count(made, 'time')}` : `Made ${count(made, 'tool call')}`;
  return { reason: `${what}, and the limit is ${first.expected}.`, failures };
}

const callsIn = (transcript: Transcript): MadeCall[] =>
  transcript.flatMap(({ tool_calls = [] }, turn) =>
    tool_calls.map((call, index) => ({ ...call, name: call.name.trim(), turn, index })),
  );

function failureAt(kind: Failure['kind'], { name, turn, index }: MadeCall): Failure {
  return { kind, turn, call: index, tool: name };
}

function requireVisibleCalls(transcript: Transcript): void {
  if (transcript.some(({ unseen_calls }) => unseen_calls)) {
    throw new UnmeasurableError(
      'The reply may show only some of the tool calls, so their absence cannot be checked. If it shows all, those of sub-agents too, set `reports_tool_calls: true`.',
    );
  }
  if (transcript.every(({ tool_calls }) => tool_calls)) return;
  throw new UnmeasurableError('The reply does not report tool calls, so they cannot be checked.', {
    lacks_calls: true,
  });
}

function unknownArguments({ name }: MadeCall): UnmeasurableError {
  return new UnmeasurableError(
    `The arguments of \`${name}\` were not seen, so they cannot be checked. Have the agent report them, or its tracing record them.`,
  );
}

function compareCalls(
  order: TrajectoryOrder,
  expected: ExpectedCall[],
  calls: MadeCall[],
  mustBeListed: (call: MadeCall) => boolean,
): EvaluatorResult {
  const steps = expected.map(
    (wanted): ExpectedStep => ({
      expected: wanted,
      candidates: calls.filter((call) => fits(wanted, call)),
      status: 'missing-call',
    }),
  );
  const inOrder = order === 'any-order' || order === 'no-other-action' ? undefined : longestOrderedMatch(steps, calls);
  const holders = assignCalls(steps, new Map(inOrder));
  for (const [call, step] of holders) {
    step.call = call;
    step.status = !inOrder || inOrder.get(call) === step ? 'met' : 'out-of-order';
  }
  const unmet = steps.filter(({ call }) => !call);
  const spare = new Set(calls.filter((call) => !holders.has(call)));
  assignNearMisses(unmet, spare);

  const expected_calls = steps.map(({ status, call }) => ({ status, turn: call?.turn, call: call?.index }));
  const unexpected = [...spare].filter(mustBeListed);
  const failures = [
    ...[...unmet, ...steps.filter(({ status }) => status === 'out-of-order')].flatMap(failuresOf),
    ...unexpected.map((call) => failureAt('unexpected-call', call)),
  ];
  if (failures.length === 0) return { expected_calls };
  const reason = unmet[0]
    ? explainUnmet(unmet[0], expected, calls)
    : order === 'no-other-action'
      ? `Should take no ${expected.length > 0 ? 'other ' : ''}action, and called ${listed(unexpected)}.`
      : `Should call ${order === 'exact-order' ? 'exactly' : 'in order'} ${listed(expected)}, and called ${listed(calls)}.`;
  return { reason, failures, expected_calls };
}

const isInTurn = (expected: ExpectedCall, call: MadeCall) => (expected.turn ?? call.turn) === call.turn;

function fits(expected: ExpectedCall, call: MadeCall): boolean {
  return expected.name === call.name && isInTurn(expected, call) && wrongArguments(expected, call).length === 0;
}

/** A call may have more arguments than the expected ones. */
function wrongArguments({ args = {} }: ExpectedCall, call: MadeCall): Mismatch[] {
  if (call.args_hidden) return [];
  return [...differences(args, isObject(call.args) ? call.args : {}, { rules: true, openLevels: 1 })];
}

/** The longest common subsequence of the steps and the calls. Of several, it is the one with the earliest steps. */
function longestOrderedMatch(steps: ExpectedStep[], calls: MadeCall[]): Map<MadeCall, ExpectedStep> {
  const candidates = steps.map((step) => new Set(step.candidates));
  const pairs = heaviestPairing(calls, steps, (call, step) => Number(candidates[step]?.has(calls[call] as MadeCall)));
  const matched = new Map<MadeCall, ExpectedStep>();
  for (const { left, right } of pairs) if (left && right) matched.set(left, right);
  return matched;
}

/**
 * Extends `holders` until as many steps as possible have a call of their own. Taking the first call that fits is not
 * enough: a loose expectation may hold the only call that a strict one can use, and then has to move on to another.
 */
function assignCalls(steps: ExpectedStep[], holders: Map<MadeCall, ExpectedStep>): Map<MadeCall, ExpectedStep> {
  const place = (step: ExpectedStep, tried: Set<MadeCall>): boolean => {
    const options = step.candidates.filter((call) => !tried.has(call));
    for (const call of options) tried.add(call);
    const taken =
      options.find((call) => !holders.has(call)) ??
      options.find((call) => place(holders.get(call) as ExpectedStep, tried));
    if (taken) holders.set(taken, step);
    return taken !== undefined;
  };
  const placed = new Set(holders.values());
  for (const step of steps) if (!placed.has(step)) place(step, new Set());
  return holders;
}

/**
 * Gives unmet steps the spare calls of their tool, nearest pair first, and removes those calls from `spare`. Of calls that
 * are equally near, the last is the agent's final attempt, while an earlier one may have been right for its own turn.
 */
function assignNearMisses(unmet: ExpectedStep[], spare: Set<MadeCall>): void {
  const pairs = unmet.toReversed().flatMap((step) =>
    [...spare]
      .reverse()
      .filter(({ name }) => name === step.expected.name)
      .map((call) => ({ step, call, wrong: wrongArguments(step.expected, call).length }))
      // Other arguments in another turn make it a different call, and not a near miss.
      .filter(({ call, wrong }) => wrong === 0 || isInTurn(step.expected, call)),
  );
  for (const { step, call, wrong } of pairs.sort((a, b) => a.wrong - b.wrong)) {
    if (step.call || !spare.delete(call)) continue;
    step.call = call;
    step.status = wrong > 0 ? 'wrong-argument' : 'wrong-turn';
  }
}

function failuresOf({ expected, status, call }: ExpectedStep): Failure[] {
  if (status === 'met') return [];
  if (!call) return [{ kind: status, turn: expected.turn, tool: expected.name }];
  const failure = failureAt(status, call);
  if (status === 'wrong-argument') return wrongArguments(expected, call).map((wrong) => ({ ...failure, ...wrong }));
  return [status === 'wrong-turn' ? { ...failure, expected: expected.turn } : failure];
}

function explainUnmet({ expected: missing, call }: ExpectedStep, expected: ExpectedCall[], calls: MadeCall[]): string {
  const tool = `\`${missing.name}\``;
  const [wrong] = call ? wrongArguments(missing, call) : [];
  if (wrong) return `Called ${tool} with other arguments: ${describeDifference(wrong)}.`;
  const named = calls.filter(({ name }) => name === missing.name);
  if (named.length === 0) return `Never called ${tool}. Called ${listed(calls)}.`;
  const wanted = expected.filter(({ name }) => name === missing.name).length;
  if (named.length < wanted) return `Called ${tool} ${count(named.length, 'time')}, not ${wanted}.`;
  const often = named.some((made) => isInTurn(missing, made)) ? ' often enough' : '';
  return `Did not call ${tool}${often}${missing.turn === undefined ? '' : ` in turn ${missing.turn + 1}`}.`;
}

const listed = (calls: { name: string }[]) => calls.map(({ name }) => `\`${name}\``).join(' → ') || 'no tool';
