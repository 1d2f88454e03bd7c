import type { Exchange, Transcript } from '../../agent/agent.js';
import { asText, type Json } from '../../base/json.js';
import { clip, count, dollars, duration, percent } from '../../base/text.js';
import type { ExpectedCall, Scenario } from '../../dataset/scenario.js';
import type { Trial } from '../../result/result.js';
import type { Score } from '../../score/score.js';
import { forbiddenFailure, trajectoryFailure } from '../../score/trajectory.js';
import { isByJudge, toolsBlamed, trialName } from '../cause.js';
import type { Letter, ScoreView, Step, TrialView, Turn } from './data.js';

export const LETTERS: Record<Trial['outcome'], Letter> = {
  passed: 'p',
  failed: 'f',
  'agent-error': 'e',
  unmeasured: 'u',
};
const ENDINGS = { length: 'Stopped at its token limit.', refusal: 'Declined to answer.' };
const LONGEST_TEXT = 20_000;
/** Marking each step matches the trajectory again, which is too slow for longer ones. */
const MOST_STEPS_MARKED = 40;

export function shown(value: Json): string {
  const text = asText(value);
  if (text.length <= LONGEST_TEXT) return text;
  return `${clip(text, LONGEST_TEXT)} [the result file has all ${count(text.length, 'character')}]`;
}

export function trialView(trial: Trial, scenario: Scenario, conversation: number | string): TrialView {
  const { latency_ms, usage, cost_usd, retries } = trial;
  const facts = [
    latency_ms !== undefined && duration(latency_ms),
    usage && count(usage.input_tokens + usage.output_tokens, 'token'),
    cost_usd !== undefined && dollars(cost_usd),
    retries && count(retries, 'retry', 'retries'),
  ];
  return {
    name: trialName(trial),
    letter: LETTERS[trial.outcome],
    facts: facts.filter(Boolean).join(' · '),
    error: trial.error,
    scores: trial.scores.map(scoreView),
    conversation,
    blamed: toolsBlamed(trial),
    trajectory: typeof conversation === 'number' ? trajectory(scenario, trial.transcript) : undefined,
  };
}

function scoreView(score: Score): ScoreView {
  const { evaluator, outcome, reason, value, trend, parts, judge } = score;
  const by = isByJudge(score) ? `by judge ${judge?.answered_model ?? judge?.requested_model ?? ''}`.trim() : 'by code';
  return {
    letter: LETTERS[outcome],
    evaluator,
    by: [by, value !== undefined && `score ${percent(value)}`, trend && 'trend only'].filter(Boolean).join(' · '),
    reason: reason && shown(reason),
    parts: parts?.map(({ label, passed, reason }) => ({ letter: passed ? 'p' : 'f', label, reason })),
  };
}

export function turnView({ input, tool_calls, retrieved_context, output, ended }: Exchange): Turn {
  const optional = (value?: Json) => (value === undefined ? undefined : shown(value));
  return {
    user: shown(input),
    calls: tool_calls?.map(({ name, args, result }) => ({ name, args: optional(args), result: optional(result) })),
    context: retrieved_context?.map(shown),
    agent: shown(output),
    ended: ended && ENDINGS[ended],
  };
}

function trajectory(scenario: Scenario, transcript: Transcript): TrialView['trajectory'] {
  const { expected_trajectory: expected = [], forbidden_tools: forbidden = [] } = scenario;
  if (!scenario.expected_trajectory && forbidden.length === 0) return undefined;
  if (!transcript.every(({ tool_calls }) => tool_calls)) return undefined;

  const met: ExpectedCall[] = [];
  const expectedStep = (call: ExpectedCall): Step => {
    if (expected.length > MOST_STEPS_MARKED) return { name: call.name };
    const why = trajectoryFailure('any-order', [...met, call], transcript);
    if (!why) met.push(call);
    return { name: call.name, letter: why ? 'f' : 'p', why: why && clip(why.replaceAll('`', ''), 300) };
  };
  const wanted = new Set(expected.map(({ name }) => name));
  const actualStep = ({ name }: { name: string }): Step =>
    forbiddenFailure(forbidden, [{ input: '', output: '', tool_calls: [{ name }] }])
      ? { name, letter: 'f', why: 'Forbidden' }
      : { name, why: wanted.size > 0 && !wanted.has(name) ? 'Not among the expected calls' : undefined };
  return {
    order:
      expected.length > 0 || (scenario.expected_trajectory && scenario.trajectory === 'exact-order')
        ? (scenario.trajectory ?? 'any-order').replace('-', ' ')
        : '',
    expected: expected.map(expectedStep),
    actual: transcript.flatMap(({ tool_calls = [] }) => tool_calls.map(actualStep)),
  };
}
