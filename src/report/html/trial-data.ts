// Turns one trial into the data that the page embeds. Every tick and cross comes from what its scores recorded.
import type { Exchange } from '../../agent/agent.js';
import { asText, type Json } from '../../base/json.js';
import { clip, count, dollars, duration, percent } from '../../base/text.js';
import type { Scenario } from '../../dataset/scenario.js';
import type { Trial } from '../../result/schema.js';
import { TRAJECTORY_EVALUATORS } from '../../score/evaluators.js';
import type { ExpectedCallResult, Failure, Score } from '../../score/score.js';
import { quoted } from '../document.js';
import { evaluatorTitle, failuresOf, isByJudge, traceLink } from '../scenario-status.js';
import { callsOf } from '../why/differences.js';
import type { Fault, Letter, ScoreView, TrialView } from './data.js';

export const LETTERS: Record<Trial['outcome'], Letter> = {
  passed: 'p',
  failed: 'f',
  'agent-error': 'e',
  unmeasured: 'u',
};
const EXPECTED_CALL_NOTES: Record<ExpectedCallResult['status'], string | undefined> = {
  met: undefined,
  'missing-call': 'not called',
  'wrong-argument': 'wrong argument',
  'wrong-turn': 'wrong turn',
  'out-of-order': 'out of order',
};
const MAX_TEXT_LENGTH = 20_000;
const MAX_VALUE_LENGTH = 300;

/** `linkTemplate` is a web address with `{{trace_id}}` in it. */
export function trialView(
  trial: Trial,
  scenario: Scenario,
  linkTemplate?: string,
): Omit<TrialView, 'key' | 'side' | 'name' | 'conversation'> {
  const { latency_ms, usage, cost_usd, retries, transcript } = trial;
  const summary = [
    latency_ms !== undefined && duration(latency_ms),
    usage && count(usage.input_tokens + usage.output_tokens, 'token'),
    cost_usd !== undefined && dollars(cost_usd),
    retries && count(retries, 'retry', 'retries'),
  ];
  const faults = failuresOf(trial).flatMap(faultOf);
  const traces = transcript.map(({ trace_id: id }) => (id ? { id, link: traceLink(linkTemplate, id) } : null));
  return {
    letter: LETTERS[trial.outcome],
    summary: summary.filter(Boolean).join(' · '),
    error: trial.error,
    scores: trial.scores.map((score) => scoreView(score, scenario)),
    tools: toolsCalled(trial),
    faults: faults.length > 0 ? faults : undefined,
    expectedCalls: expectedCalls(trial, scenario),
    checksRetrieval: scenario.reference_context && true,
    traces: traces.some(Boolean) ? traces : undefined,
  };
}

export const toolsCalled = (trial: Trial): string[] => [...new Set(callsOf(trial).map(({ name }) => name))];

function scoreView(score: Score, { rubric }: Scenario): ScoreView {
  const { evaluator, outcome, reason, value, trend: reportOnly, parts, judge } = score;
  const by = isByJudge(score) ? `by judge ${judge?.answered_model ?? judge?.requested_model ?? ''}`.trim() : 'by code';
  // A judge's reason only strings together the assertions that were not met, which are shown one by one.
  const unmet = parts?.filter(({ passed }) => !passed) ?? [];
  const repeats = isByJudge(score) && unmet.length > 0 && unmet.every(({ label }) => reason?.includes(label));
  const facts = [evaluator === 'rubric' && rubric?.id, by, value !== undefined && `score ${percent(value)}`];
  return {
    letter: LETTERS[outcome],
    evaluator: evaluatorTitle(evaluator),
    by: [...facts, reportOnly && 'report-only'].filter(Boolean).join(' · '),
    reason: reason && !repeats ? shortened(reason) : undefined,
    parts: parts?.map(({ label, passed, reason }) => ({ letter: passed ? 'p' : 'f', label, reason })),
  };
}

/** A call has no mark where no evaluator checked it, or where a failed score does not say which call it means. */
function expectedCalls({ scores }: Trial, { expected_trajectory }: Scenario): TrialView['expectedCalls'] {
  if (!expected_trajectory) return undefined;
  const checks = Object.entries(TRAJECTORY_EVALUATORS).flatMap(([order, id]) =>
    scores.filter(({ evaluator }) => evaluator === id).map((score) => ({ order, score })),
  );
  const { order, score } = checks.find((check) => check.score.outcome === 'failed') ?? checks[0] ?? {};
  if (!score && expected_trajectory.length === 0) return undefined;
  const calls = expected_trajectory.map(({ name }, at) => {
    const status = score?.outcome === 'passed' ? 'met' : score?.expected_calls?.[at]?.status;
    if (!status) return { name };
    return { name, letter: LETTERS[status === 'met' ? 'passed' : 'failed'], note: EXPECTED_CALL_NOTES[status] };
  });
  if (!order) return { title: 'Expected, but not checked call by call', calls };
  if (order === 'no-other-action')
    return { title: calls.length > 0 ? 'Expected, and no other action' : 'Expected actions', calls };
  return { title: `Expected, in ${order === 'in-order' ? 'order' : order.replace('-', ' ')}`, calls };
}

/** A failure that has no place in the conversation, such as a missing call, is left to its score's reason. */
function faultOf(failure: Failure): Fault[] {
  const { turn, call } = failure;
  const text = describeFailure(failure);
  return turn !== undefined && text ? [{ turn, call, text }] : [];
}

function describeFailure({ kind, type, not, path, expected, actual, clipped }: Failure): string | undefined {
  const value = (json?: Json) =>
    json === undefined ? 'absent' : quoted(clipped ? asText(json) : JSON.stringify(json), MAX_VALUE_LENGTH);
  const mismatch = (whole: string) =>
    `${path ? quoted(path, MAX_VALUE_LENGTH) : whole} should be ${value(expected)} and is ${value(actual)}.`;
  switch (kind) {
    case 'wrong-argument':
      return mismatch('The arguments');
    case 'state':
      return path ? `In the state, ${mismatch('')}` : mismatch('The state');
    case 'reply':
      if (path && !not) return mismatch('');
      return `This reply failed ${type ? `a ${not ? 'negated ' : ''}\`${type}\` check` : 'its check'}.`;
    case 'wrong-turn':
      return `This call belongs in turn ${Number(expected) + 1}.`;
    case 'out-of-order':
      return 'This call is out of order.';
    case 'unexpected-call':
      return 'This call is not among the expected ones.';
    case 'forbidden-call':
      return 'This tool is forbidden.';
    case 'too-many-calls':
      return `This call is past the limit of ${expected}.`;
    case 'missing-call':
    case 'retrieval':
      return undefined;
  }
}

/** The part of a turn that a page shows, with long texts shortened. Trials that said the same then have equal turns. */
export function turnView(turn: Exchange): Exchange {
  const { attachments, unseen_calls, agents, ended } = turn;
  const tool_calls = turn.tool_calls?.map(({ id, args, result, error, ...call }) => ({
    ...call,
    args: comparable(args),
    result: result === undefined ? undefined : shortened(result),
    error: error && shortened(error),
  }));
  const [input, output, state] = [shortened(turn.input), shortened(turn.output), comparable(turn.state)];
  const retrieved_context = turn.retrieved_context?.map(shortened);
  return { input, attachments, retrieved_context, tool_calls, unseen_calls, output, agents, state, ended };
}

/** A value stays JSON, so that a page can compare and score it, unless it is too long to show. */
const comparable = (value?: Json) => (value && asText(value).length > MAX_TEXT_LENGTH ? shortened(value) : value);

export function shortened(value: Json): string {
  const text = asText(value);
  if (text.length <= MAX_TEXT_LENGTH) return text;
  return `${clip(text, MAX_TEXT_LENGTH)} [the result file has all ${count(text.length, 'character')}]`;
}
