// Compares what the agent left behind, such as rows of its database, with a row's `expected_state`.
import type { Transcript } from '../agent/agent.js';
import { isObject, type Json } from '../base/json.js';
import type { Scenario } from '../dataset/scenario.js';
import { describeDifference, differences, isRule, matches } from './difference.js';
import { type EvaluatorResult, UnmeasurableError } from './score.js';

const STATE_OPTIONS = { rules: true, openLevels: Infinity };

/** A part is compared as it would be inside the whole, where `{}` asks for an empty object. */
const meetsPart = (expected: Json, part: Json): boolean => matches({ part: expected }, { part }, STATE_OPTIONS);

/** What `expected_state` names has to be there. Objects at any depth may hold more. */
export function scoreState({ expected_state }: Scenario, transcript: Transcript): EvaluatorResult {
  const turn = transcript.length - 1;
  const state = transcript[turn]?.state;
  if (state === undefined) {
    throw new UnmeasurableError(
      'No state was seen after the last turn, so `expected_state` cannot be checked. Set `hooks.state`, or have the reply include `state`.',
    );
  }
  const wrong = [...differences(expected_state, state, STATE_OPTIONS)];
  const [first] = wrong;
  if (!first) return {};
  const missing = first.actual === undefined ? `, and should be ${JSON.stringify(first.expected)}` : '';
  const extra = first.expected === undefined ? `, and is ${JSON.stringify(first.actual)}` : '';
  return {
    reason: `In the state, ${describeDifference(first)}${missing}${extra}.`,
    failures: wrong.map((difference) => ({ kind: 'state', turn, ...difference })),
  };
}

/** The paths of the parts of `expected` that `state` does not meet. A list or a rule is one part. */
export function unmetParts(expected: Json, state: Json | undefined, path = 'state'): string[] {
  if (!isObject(expected) || isEmpty(expected) || isRule(expected)) {
    return state !== undefined && meetsPart(expected, state) ? [] : [path];
  }
  return Object.entries(expected).flatMap(([key, part]) =>
    unmetParts(part, isObject(state) ? state[key] : undefined, `${path}.${key}`),
  );
}

/**
 * The first place at which `state`, read before the first turn, already has what the row expects in place of what its
 * `setup` says. A `setup` need not have the state's shape, so only values of one kind at one place are compared.
 */
export function leftOverPlace(setup?: Json, expected?: Json, state?: Json, path = 'state'): string | undefined {
  if (setup === undefined || expected === undefined || state === undefined) return undefined;
  if (isObject(setup) && isObject(expected) && isObject(state) && !isEmpty(setup) && !isEmpty(expected)) {
    const places = Object.keys(expected).map((key) =>
      leftOverPlace(setup[key], expected[key], state[key], `${path}.${key}`),
    );
    return places.find(Boolean);
  }
  if (kindOf(setup) !== kindOf(state) || !meetsPart(expected, state)) return undefined;
  if (typeof setup !== 'object' || setup === null) {
    return matches(setup, state, { ignoreCase: true, scalarsAsText: true }) ? undefined : path;
  }
  // An empty `setup` as a whole asks for the hook's defaults, and not for an empty state.
  if (isEmpty(setup) !== isEmpty(state as object)) return path === 'state' && isEmpty(setup) ? undefined : path;
  if (!Array.isArray(setup) || !Array.isArray(expected)) return undefined;
  // The hook may list the items in another order, so an item is missing only if each of the state's contradicts it.
  const isMissing = (item: Json) => (state as Json[]).every((one, at) => leftOverPlace(item, expected[at], one));
  return setup.some(isMissing) ? path : undefined;
}

const isEmpty = (value: object): boolean => Object.keys(value).length === 0;

const kindOf = (value: Json): string => (Array.isArray(value) ? 'list' : isObject(value) ? 'object' : 'scalar');
