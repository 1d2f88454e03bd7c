// Proposes a failing scenario's new checks, for the case that the agent's change was intended. It changes as little as
// it can, and never proposes to lift a ban or a limit: a reviewer has to remove those.
import type { ToolCall, Transcript } from '../agent/agent.js';
import { asText, isObject, type Json, type JsonObject } from '../base/json.js';
import { heaviestPairing } from '../base/subsequence.js';
import { expectedCall } from '../curate/propose.js';
import type { Check, ExpectedCall, Scenario, Turn } from '../dataset/scenario.js';
import type { Trial } from '../result/schema.js';
import { expectedChecks, firstFailure } from '../score/checks.js';
import { isRule, matches } from '../score/difference.js';
import { extractAnswer, jsonIn } from '../score/matchers.js';
import { lastNumber } from '../score/number.js';
import { UnmeasurableError } from '../score/score.js';
import { type Actions, hasFailed } from '../score/tools.js';
import { scoreTrajectory } from '../score/trajectory.js';
import { type Content, contentOf } from './data.js';
import { proposedContent } from './proposal.js';

const TOKEN = /\d+(?:[.,]\d+)*|[\p{L}\p{M}]+|\S/gu;
const MAX_TOKENS = 1000;
/** A new phrase may have this many more words than the one that it replaces. */
const MAX_GROWTH = 2;

/** `planned` is the row with its defaults filled in. `before` is a conversation that passed. */
export async function proposeUpdate(
  row: Scenario,
  planned: Scenario,
  failed: Trial,
  before: Transcript = [],
  actions?: Actions,
) {
  const now = failed.transcript;
  const content: Content = contentOf(row);
  const calls = row.expected_trajectory && updatedCalls(planned, now, before, actions);
  const hasLostCalls = calls?.length === 0 && Boolean(row.expected_trajectory?.length);
  // Only under `no-other-action` does an empty list allow look-ups.
  const forbidsTooMuch =
    hasLostCalls && planned.trajectory !== 'no-other-action' && now.some(({ tool_calls }) => tool_calls?.length);
  content.expected_trajectory = forbidsTooMuch ? undefined : calls;
  const state = now.at(-1)?.state;
  if (row.expected_state !== undefined && state !== undefined)
    content.expected_state = updatedValue(row.expected_state, state, Infinity);

  const fails = (check: Check, extract?: string) => firstFailure([check], now, extract).catch(() => undefined);
  const kept: Check[] = [];
  let needsFacts = hasLostCalls;
  for (const check of row.checks ?? []) {
    if (check.not || !(await fails(check))) kept.push(check);
    else {
      const value = await newValue(check, now, before);
      if (value !== undefined) kept.push({ ...check, any_of: [value] });
      else if (check.type === 'contains') needsFacts = true;
      else kept.push(check);
    }
  }
  if (needsFacts) {
    const isKnown = (fact: Check) => kept.some(({ any_of }) => any_of.some((value) => fact.any_of.includes(value)));
    kept.push(...(proposedContent(now, actions).checks ?? []).filter((fact) => !isKnown(fact)));
  }
  if (row.checks || kept.length > 0) content.checks = kept;

  const rejected = failed.scores.filter(({ evaluator }) => /^(expected|Builtin\.Correctness)$/.test(evaluator));
  const rejectedTurns = rejected.flatMap(({ failures = [] }) => failures.map(({ turn }) => turn));
  const extract = planned.match === 'judge' ? undefined : planned.extract;
  for (const check of expectedChecks(planned)) {
    const at = check.turn ?? 0;
    if (!(planned.match === 'judge' ? rejectedTurns.includes(at) : await fails(check, extract))) continue;
    const value = await newValue(check, now, before, extract);
    if (value !== undefined) content.turns = content.turns.with(at, { ...(row.turns[at] as Turn), expected: [value] });
  }
  return content;
}

async function newValue({ type, any_of, turn = -1 }: Check, now: Transcript, before: Transcript, extract?: string) {
  const whole = now.at(turn)?.output ?? '';
  const reply = (extract ? await extractAnswer(extract, whole) : whole)?.trim();
  if (!reply) return undefined;
  if (type === 'exact') return reply;
  if (type === 'json') return jsonIn(reply);
  if (type === 'number') return lastNumber(reply)?.readings[0];
  if (type !== 'contains' && type !== 'starts-with') return undefined;
  return any_of.map((value) => replacementOf(asText(value), before.at(turn)?.output ?? '', reply)).find(Boolean);
}

/** The words of the new reply that stand where `phrase` stood in the old one. */
export function replacementOf(phrase: string, oldReply: string, newReply: string): string | undefined {
  const tokensOf = (text: string) =>
    [...text.matchAll(TOKEN)].slice(0, MAX_TOKENS).map(({ 0: word, index }) => ({ word: word.toLowerCase(), index }));
  const [wanted, old, fresh] = [tokensOf(phrase), tokensOf(oldReply), tokensOf(newReply)];
  const start = old.findIndex((_, at) => wanted.every(({ word }, offset) => old[at + offset]?.word === word));
  if (start < 0 || wanted.length === 0) return undefined;

  const pairs = heaviestPairing(old, fresh, (left, right) => Number(old[left]?.word === fresh[right]?.word));
  const isPaired = (at: number) => Boolean(pairs[at]?.left && pairs[at]?.right);
  let from = pairs.findIndex(({ left }) => left === old[start]);
  let to = pairs.findIndex(({ left }) => left === old[start + wanted.length - 1]);
  if (!isPaired(from)) while (from > 0 && !isPaired(from - 1)) from--;
  if (!isPaired(to)) while (to < pairs.length - 1 && !isPaired(to + 1)) to++;
  const span = pairs.slice(from, to + 1).flatMap(({ right }) => right ?? []);
  const [first, last] = [span[0], span.at(-1)];
  if (!first || !last || span.length > wanted.length + MAX_GROWTH) return undefined;
  const text = newReply.slice(first.index, last.index + last.word.length);
  return /[\p{L}\d]/u.test(text) ? text : undefined;
}

function updatedCalls(planned: Scenario, now: Transcript, before: Transcript, actions?: Actions): ExpectedCall[] {
  const { expected_trajectory: expected = [], trajectory = 'any-order' } = planned;
  let result: ReturnType<typeof scoreTrajectory>;
  try {
    result = scoreTrajectory(trajectory, expected, now, actions);
  } catch (error) {
    if (error instanceof UnmeasurableError) return expected;
    throw error;
  }
  if (!result.reason) return expected;

  const made = now.flatMap(({ tool_calls = [] }, turn) => tool_calls.map((call, index) => ({ call, turn, index })));
  const formerTools = new Set(before.flatMap(({ tool_calls = [] }) => tool_calls.map(({ name }) => name)));
  // Where other calls are allowed, a new tool matters only if it may have taken the place of an expected one.
  const allowsOthers = trajectory === 'any-order' || trajectory === 'in-order';
  const seeksSubstitute = allowsOthers && result.failures?.some(({ kind }) => kind === 'missing-call');
  return made.flatMap(({ call, turn, index }): ExpectedCall[] => {
    const isHere = (place: { turn?: number; call?: number }) => place.turn === turn && place.call === index;
    const old = expected[result.expected_calls?.findIndex(isHere) ?? -1];
    if (old)
      return [{ ...old, ...(old.turn !== undefined && { turn }), ...(old.args && { args: newArguments(old, call) }) }];
    const isUnexpected = result.failures?.some((failure) => failure.kind === 'unexpected-call' && isHere(failure));
    const isSubstitute = seeksSubstitute && !formerTools.has(call.name) && !hasFailed(call, actions);
    return isUnexpected || isSubstitute ? [expectedCall(call)] : [];
  });
}

/** The arguments that were checked, with the call's values where the old ones no longer hold. */
const newArguments = ({ args = {} }: ExpectedCall, call: ToolCall) =>
  updatedValue(args, isObject(call.args) ? call.args : {}, 1) as JsonObject;

/** Keeps each part of `expected` that still holds, such as a rule. `openLevels` of objects may have other keys too. */
function updatedValue(expected: Json | undefined, actual: Json, openLevels: number): Json {
  if (expected !== undefined && matches(expected, actual, { rules: true, openLevels })) return expected;
  if (Array.isArray(expected) && Array.isArray(actual))
    return actual.map((item, at) => updatedValue(expected[at], item, openLevels - 1));
  if (!isObject(expected) || isRule(expected) || !isObject(actual)) return actual;
  const keys = Object.keys(openLevels > 0 ? expected : actual).filter((key) => Object.hasOwn(actual, key));
  return Object.fromEntries(keys.map((key) => [key, updatedValue(expected[key], actual[key] as Json, openLevels - 1)]));
}
