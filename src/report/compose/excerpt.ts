import type { Exchange, ToolCall } from '../../agent/agent.js';
import { asText } from '../../base/json.js';
import { clip, count } from '../../base/text.js';
import type { ScenarioVerdict } from '../../gate/verdict.js';
import type { Trial } from '../../result/result.js';
import { causeOf, evidenceOf, trialName } from '../cause.js';
import { type Block, code, paragraph } from '../document.js';
import type { View } from './view.js';

type Labelled = [label: string, text: string];

const MOST_TURNS = 4;

/** The conversation in which a scenario failed. */
export function excerpt(scenario: ScenarioVerdict, view: View): Block[] {
  const trial = evidenceOf(scenario);
  if (!trial || trial.transcript.length === 0) return [];
  const planned = scenario.record.trials.filter(({ reason }) => reason === 'planned').length;
  const title = `, ${trialName(trial)}${trial.reason === 'planned' ? ` of ${planned}` : ''}`;
  const lines = conversation(trial, scenario, view.text * 2);
  return [paragraph(code(clip(scenario.record.scenario.id, 80)), title), { kind: 'excerpt', lines }];
}

/** Of a long conversation: its opening, its end, and the turns that called a tool which the failure names. */
export function conversation(trial: Trial, { record: { scenario } }: ScenarioVerdict, length: number): Labelled[] {
  const { transcript } = trial;
  const reason = causeOf(trial)?.reason ?? '';
  const isNamed = ({ name }: ToolCall) => reason.includes(`\`${name}\``);
  const isTelling = ({ tool_calls }: Exchange, at: number) =>
    transcript.length <= MOST_TURNS ||
    tool_calls?.some(isNamed) ||
    new RegExp(`\\bturn ${at + 1}\\b`, 'i').test(reason);
  const telling = transcript.flatMap((exchange, at) => (isTelling(exchange, at) ? [at] : [])).slice(-MOST_TURNS);
  const shown = new Set([0, ...telling, transcript.length - 1]);

  const lines: Labelled[] = [];
  let next = 0;
  for (const [at, { input, tool_calls, output }] of transcript.entries()) {
    if (!shown.has(at)) continue;
    if (at > next) lines.push(['', skipped(transcript.slice(next, at))]);
    next = at + 1;
    lines.push(['User', asText(input)]);
    if (tool_calls?.length) lines.push(['Tools', chain(tool_calls, isNamed)]);
    if (output || !tool_calls?.length) lines.push(['Agent', output]);
    const expected = scenario.turns[at]?.expected;
    const compared = trial.scores.some(
      ({ evaluator, outcome }) => outcome === 'failed' && COMPARES.includes(evaluator),
    );
    if (expected && compared) lines.push(['Wanted', expected.map(asText).join(' or ')]);
  }
  const failedParts = trial.scores.flatMap(
    ({ parts, judge }) => (judge && parts?.filter((part) => !part.passed)) || [],
  );
  const verdicts = failedParts.map(({ label, reason }): Labelled => ['Judge', reason ? `${label}: ${reason}` : label]);
  lines.push(...verdicts.slice(0, MOST_TURNS));
  if (trial.error) lines.push(['Error', trial.error]);
  return lines.map(([label, text]) => [label, clip(text, length)]);
}

const COMPARES = ['expected', 'Builtin.Correctness'];

function skipped(turns: Exchange[]): string {
  const calls = turns.flatMap(({ tool_calls }) => tool_calls ?? []);
  return `… ${count(turns.length, 'turn')}${calls.length > 0 ? `, calling ${chain(calls, () => false)}` : ''}`;
}

/** "search ×3 → book({"id":7})". */
function chain(calls: ToolCall[], withArguments: (call: ToolCall) => boolean): string {
  const steps: { text: string; times: number }[] = [];
  for (const call of calls) {
    const args = withArguments(call) && call.args !== undefined ? asText(call.args) : '{}';
    const text = args === '{}' ? call.name : `${call.name}(${clip(args, 160)})`;
    const last = steps.at(-1);
    if (last?.text === text) last.times++;
    else steps.push({ text, times: 1 });
  }
  return steps.map(({ text, times }) => (times > 1 ? `${text} ×${times}` : text)).join(' → ');
}
