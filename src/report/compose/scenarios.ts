// The table of scenarios, and the excerpts of the conversations that failed.
import type { Exchange, ToolCall } from '../../agent/agent.js';
import { countEach } from '../../base/collections.js';
import { asText } from '../../base/json.js';
import { clip, count } from '../../base/text.js';
import type { ScenarioVerdict, SuiteVerdict } from '../../gate/verdict.js';
import type { Trial } from '../../result/schema.js';
import type { Failure } from '../../score/score.js';
import type { Actions } from '../../score/tools.js';
import {
  type Block,
  center,
  clipped,
  code,
  type ExcerptLine,
  joined,
  type Line,
  limited,
  mark,
  strong,
  table,
} from '../document.js';
import {
  CATEGORIES,
  type CategorizedScenario,
  causeOf,
  evidenceOf,
  failuresOf,
  tallyText,
} from '../scenario-status.js';
import { causeNumbers } from '../why/causes.js';
import { callText } from '../why/excerpt.js';
import { fileLink, sides, type View } from './view.js';

const MAX_TURNS = 3;
const ID_LENGTH = 60;
/** The evaluators that compare a reply with the turn's `expected`. */
const COMPARING = ['expected', 'Builtin.Correctness'];

export function scenarioTable(all: CategorizedScenario[], suite: SuiteVerdict, view: View): Block[] {
  const numbers = causeNumbers(suite);
  const columns = [{ title: '' }, { title: 'Scenario' }, ...sides(suite, view).map(center), { title: 'Why' }];
  const rowOf = (one: CategorizedScenario) => row(one, view, numbers.get(one.scenario));
  return limited(all, view.rows, (shown) => table(columns, shown.map(rowOf)));
}

/** Long ids often begin alike, so both ends are kept. */
export function shortId({ record }: ScenarioVerdict): string {
  const { id } = record.scenario;
  if (id.length <= ID_LENGTH) return id;
  return clip(id, ID_LENGTH / 2) + id.slice(-ID_LENGTH / 2).replace(/^[\udc00-\udfff]/, '');
}

/** `number` is that of the scenario's cause. */
function row({ scenario, category }: CategorizedScenario, view: View, number?: number): Line[] {
  const { record, candidate, extra, blocking, note } = scenario;
  const { file, line, must_pass } = record.scenario;
  const name = code(shortId(scenario), category === 'removed' ? undefined : fileLink(view, file, line));
  const gained = category === 'newly passing';
  const cause = gained ? undefined : causeOf(evidenceOf(scenario));
  const [first, ...more] = cause?.reasons ?? [];
  const counts = tallyText(candidate) || '–';
  const why = [
    gained && 'Newly passing',
    number !== undefined && strong(`${number}:`),
    first && clip(first, view.text),
    more.length > 0 && `(+${more.length} more)`,
    cause && cause.by !== 'code' && `(found by ${cause.by})`,
    note && `(${clip(note, view.text)})`,
  ];
  return [
    CATEGORIES[category] === 'info' ? '' : mark(CATEGORIES[category]),
    joined([name, must_pass && strong('must-pass'), !blocking && !gained && category], ' '),
    tallyText(scenario.past),
    joined([blocking ? strong(counts) : counts, !!extra?.trials && `then ${tallyText(extra)}`], ', '),
    joined(why, ' '),
  ];
}

/** For example, "1 not confirmed, 1 flaky, 35 passing". */
export function countByCategory(all: CategorizedScenario[]): string {
  const sizes = countEach(all.map(({ category }) => category));
  return [...sizes].map(([label, size]) => count(size, label, label === 'draft' ? 'drafts' : label)).join(', ');
}

/** A long conversation is cut down to its opening message and the turns that failed, or else its last two turns. */
export function excerptOf(trial: Trial, scenario: ScenarioVerdict, length: number, actions: Actions): ExcerptLine[] {
  const { transcript } = trial;
  const failures = failuresOf(trial);
  const shown = turnsToShow([...transcript.keys()], failures);
  const lines: ExcerptLine[] = transcript.slice(0, 1).map(({ input }) => ['User', asText(input)]);
  let next = 0;
  for (const at of [...shown, transcript.length]) {
    if (at > next) lines.push(['', skipped(transcript.slice(next, at))]);
    next = at + 1;
    const turn = transcript[at];
    if (!turn) break;
    if (at > 0) lines.push(['User', asText(turn.input)]);
    const atFault = failures.flatMap((failure) => (failure.turn === at ? (failure.call ?? []) : []));
    if (turn.tool_calls?.length) lines.push(['Tools', callSequence(turn.tool_calls, atFault, actions)]);
    if (turn.output || !turn.tool_calls?.length) lines.push(['Agent', turn.output || '(an empty reply)']);
    lines.push(...expectedOf(trial, scenario, at));
  }
  return clipped([...lines, ...objectionsOf(trial)], length);
}

/** What a turn's reply should have been, where the trial failed that comparison. */
export function expectedOf({ scores }: Trial, { record: { scenario } }: ScenarioVerdict, turn: number): ExcerptLine[] {
  const expected = scenario.turns[turn]?.expected;
  const compared = scores.some(({ evaluator, outcome }) => outcome === 'failed' && COMPARING.includes(evaluator));
  const how = scenario.match ? `(${scenario.match}) ` : '';
  return expected && compared ? [['Expected', how + expected.map(asText).join(' or ')]] : [];
}

/** What the judge objected to, the trial's error, and the reasons for which the table has no room. */
export function objectionsOf(trial: Trial): ExcerptLine[] {
  const { scores, error } = trial;
  const lines: ExcerptLine[] = [];
  const objections = scores.flatMap(({ parts, judge }) => (judge && parts?.filter(({ passed }) => !passed)) || []);
  for (const { label, reason } of objections.slice(0, MAX_TURNS)) {
    lines.push(['Judge', reason ? `${label} ✗ ${reason}` : `${label} ✗`]);
  }
  if (error) lines.push(['Error', error]);
  const itemised = scores.flatMap(({ parts, judge, reason }) => (judge && parts?.length ? [reason] : []));
  const others = (causeOf(trial)?.reasons.slice(1) ?? []).filter((reason) => !itemised.includes(reason));
  for (const reason of others.slice(0, MAX_TURNS)) lines.push(['Also', reason]);
  return lines;
}

function turnsToShow(turns: number[], failures: Failure[]): number[] {
  if (turns.length <= MAX_TURNS) return turns;
  const failed = turns.filter((at) => failures.some(({ turn }) => turn === at));
  return failed.length > 0 ? failed.slice(0, MAX_TURNS) : turns.slice(-2);
}

function skipped(turns: Exchange[]): string {
  const calls = turns.flatMap(({ tool_calls }) => tool_calls ?? []);
  return `… ${count(turns.length, 'turn')}${calls.length > 0 ? `, calling ${callSequence(calls)}` : ''}`;
}

/** For example, "search ×3 → book(id: 7)". Only the calls at the given positions show their arguments. */
function callSequence(calls: ToolCall[], withArguments: number[] = [], actions: Actions = {}): string {
  const steps: { text: string; times: number }[] = [];
  for (const [at, call] of calls.entries()) {
    const text = withArguments.includes(at) ? callText(call, actions) : call.name;
    const last = steps.at(-1);
    if (last?.text === text) last.times++;
    else steps.push({ text, times: 1 });
  }
  return steps.map(({ text, times }) => (times > 1 ? `${text} ×${times}` : text)).join(' → ');
}
