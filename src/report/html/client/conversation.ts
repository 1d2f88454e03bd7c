// Draws one trial's column: its scores and its list of calls, and then each message and tool call.
import { applyEdits, format } from 'jsonc-parser';
import type { Exchange } from '../../../agent/agent.js';
import type { Json } from '../../../base/json.js';
import { type AlignedStep, type ArgumentDifference, fromDifference, type TrialStep } from '../../alignment.js';
import type { Fault, Labelled, ScoreView, TrialView } from '../data.js';
import { button, byId, type Child, fileName, h, link, outcomeIcon, prose, reveal, textOf } from './dom.js';

export type Position = 'left' | 'right';

export const opposite = (position: Position): Position => (position === 'left' ? 'right' : 'left');

export interface Column {
  position: Position;
  trial: TrialView;
  turns: Exchange[];
}

/** What it takes to draw a step. The review page has no scored trial to give. */
type Context = Omit<Column, 'trial'> & { trial: Pick<TrialView, 'faults' | 'traces' | 'checksRetrieval'> };

const ENDINGS = { length: 'Stopped at its token limit.', refusal: 'Declined to answer.' };

const MAX_ARGUMENTS_LISTED = 5;
const QUOTE_LENGTH = 200;

export function drawOverview({ position, trial, turns }: Column): Child {
  const { error, letter, scores, expectedCalls, conversation } = trial;
  const expected = expectedCalls?.calls.map(({ name, letter, note }) =>
    h('span', `step ${letter ?? ''}`, letter && outcomeIcon(letter), name, note && ` (${note})`),
  );
  const called = turns.flatMap(({ tool_calls = [] }, turn) =>
    tool_calls.map(({ name }, index) => {
      const atFault = faultsAt(trial, turn, index).length > 0;
      const goThere = () => revealCall(position, turn, index);
      return button(atFault ? 'step f' : 'step', [atFault && outcomeIcon('f'), name], goThere);
    }),
  );
  const showsCalls = turns.length > 0 && turns.every(({ tool_calls }) => tool_calls);
  return [
    error && h('div', 'score', outcomeIcon(letter), h('p', '', prose(error))),
    scores.map(drawScore),
    expectedCalls && callList(expectedCalls.title, expected ?? []),
    (called.length > 0 || (expectedCalls && showsCalls)) && callList('Called', called),
    typeof conversation === 'string' && h('p', 'empty', conversation),
  ];
}

function drawScore({ letter, evaluator, by, reason, parts = [] }: ScoreView): Child {
  const why = (text?: string) => text && h('p', '', prose(text));
  const each = parts.map((part) =>
    h('div', 'score', outcomeIcon(part.letter), h('div', '', part.label, why(part.reason))),
  );
  const body = h('div', '', h('b', '', evaluator), ' ', h('small', '', by), why(reason), each);
  return h('div', 'score', outcomeIcon(letter), body);
}

function callList(label: string, calls: Child[]): HTMLElement {
  const items = (calls.length > 0 ? calls : [h('small', '', 'none')]).map((call) => h('li', '', call));
  return h('div', 'trajectory', h('small', '', label), h('ol', '', items));
}

export function drawStep(aligned: AlignedStep, column: Context): Child {
  const step = aligned[column.position];
  if (!step) {
    const other = aligned.left ?? aligned.right;
    return other?.kind === 'call' && aligned.difference && h('p', 'gap', `No call to ${other.call.name} here`);
  }
  if (step.kind === 'call') return drawCall(step, aligned, column);
  return (step.kind === 'user' ? drawInput : drawReply)(column.turns[step.turn] as Exchange, step.turn, column);
}

function drawInput({ input, attachments = [], retrieved_context = [] }: Exchange, at: number, column: Context): Child {
  const { traces, checksRetrieval } = column.trial;
  const traceLink = !!traces?.[at] && h('span', 'trace', ' · trace ', link(traces[at].id, traces[at].link));
  const label = h('small', '', 'User', column.turns.length > 1 && ` · turn ${at + 1}`, traceLink);
  const files = attachments.map((file) => h('small', 'attachment', `Attached: ${fileName(file)}`));
  const passages = retrieved_context.map((text, at): Labelled => [`Passage ${at + 1}`, text]);
  const retrieved = passages.length > 0 && folded(h('b', '', `Retrieved context (${passages.length})`), passages);
  if (retrieved) retrieved.open = !!checksRetrieval;
  return [h('div', 'message user', label, textOf(input), files), retrieved];
}

function drawReply({ output, tool_calls, agents, ended, state }: Exchange, at: number, { trial }: Context): Child {
  const label = h('small', '', 'Agent', !!agents?.length && ` · ${agents.join(' → ')}`);
  const after = textOf(state);
  return [
    (output || !tool_calls?.length || !!agents?.length) &&
      h('div', 'message', label, output || h('em', '', 'An empty reply')),
    ended && h('p', 'note', ENDINGS[ended]),
    after !== undefined && folded([h('b', '', 'State'), ` ${quote(after)}`], [['After this turn', after]]),
    faultsAt(trial, at).map(drawFault),
  ];
}

function drawCall({ call, turn, index }: TrialStep & { kind: 'call' }, aligned: AlignedStep, column: Context): Child {
  const { position, trial } = column;
  const { name, args_hidden, error, agent } = call;
  const [given, result] = [textOf(call.args), textOf(call.result)];
  const faults = faultsAt(trial, turn, index);
  const tool = h('b', faults.length > 0 ? 'tool at-fault' : 'tool', name);
  const summary = [agent && `${agent}: `, tool, ` ${quote(given ?? '')}`];
  const sections: Labelled[] = [['Arguments', args_hidden ? 'Withheld by the trace' : (given ?? 'Not reported')]];
  if (result !== undefined) sections.push(['Result', result]);
  const details = folded(summary, sections);
  (details.firstChild as HTMLElement).id = `${position}-call-${turn}-${index}`;
  const { difference } = aligned;
  return [
    details,
    difference?.kind === 'arguments' && h('p', 'changed', argumentList(difference.arguments, position)),
    difference?.kind === 'result' && h('p', 'changed', 'It returns ', resultOf(aligned, position)),
    error !== undefined && h('p', 'note tool-error', `The tool failed: ${error}`),
    faults.map(drawFault),
  ];
}

/** The first call that a failed score points to. It often comes long after the first difference. */
export function describeFaultyCall({ position, trial, turns }: Column): Child {
  const { turn = 0, call, text = '' } = trial.faults?.find((fault) => fault.call !== undefined) ?? {};
  const made = call !== undefined && turns[turn]?.tool_calls?.[call];
  if (!made) return undefined;
  const goThere = button('plain', 'Go to the call', () => revealCall(position, turn, call));
  return [h('code', '', made.name), ` in turn ${turn + 1}: `, prose(text), ' ', goThere];
}

function revealCall(position: Position, turn: number, index: number): void {
  byId('detail').dataset.show = position;
  reveal(byId(`${position}-call-${turn}-${index}`));
}

const faultsAt = ({ faults = [] }: Context['trial'], turn: number, call?: number): Fault[] =>
  faults.filter((fault) => fault.turn === turn && fault.call === call);

const drawFault = ({ text }: Fault): Child => h('p', 'fault', prose(text));

/** What one trial does at a step where the two differ, as the end of a sentence that begins with the trial's name. */
export function describeStep(aligned: AlignedStep, position: Position): Child {
  const { difference } = aligned;
  const own = aligned[position];
  const step = (own ?? aligned.left ?? aligned.right) as TrialStep;
  if (step.kind !== 'call') {
    const other = aligned[opposite(position)];
    if (!own) return 'has no such message';
    return `${step.kind === 'user' ? 'is sent' : 'replies'} “${quote(step.text, other && other.kind !== 'call' ? other.text : undefined)}”`;
  }
  const tool = h('code', '', step.call.name);
  if (!own) return ['does not call ', tool, ' at this point'];
  if (difference?.kind === 'arguments') return ['calls ', tool, ' with ', argumentList(difference.arguments, position)];
  if (difference?.kind === 'result') return ['calls ', tool, ', which returns ', resultOf(aligned, position)];
  if (difference?.kind !== 'tool-error') return ['calls ', tool, ` in turn ${step.turn + 1}`];
  const { error } = step.call;
  return ['calls ', tool, error === undefined ? ', which succeeds' : `, which fails: ${quote(error)}`];
}

function resultOf(aligned: AlignedStep, position: Position): Child {
  const result = (step?: TrialStep) => (step?.kind === 'call' && textOf(step.call.result)) || '';
  return h('code', 'argument', quote(result(aligned[position]), result(aligned[opposite(position)])));
}

function argumentList(differences: ArgumentDifference[], position: Position): Child {
  const value = (json?: Json, other?: Json) =>
    json === undefined ? 'not given' : quote(JSON.stringify(json), JSON.stringify(other));
  const listed = differences
    .slice(0, MAX_ARGUMENTS_LISTED)
    .map((one, at) => [
      at > 0 && ', ',
      h('code', 'argument', one.path && `${one.path}: `, value(one[position], one[opposite(position)])),
    ]);
  return [listed, differences.length > listed.length && ` and ${differences.length - listed.length} more`];
}

/** The start of a text or, where `other` starts in the same way, the place where the two differ. */
function quote(text: string, other = ''): string {
  const part = fromDifference(text, other, QUOTE_LENGTH);
  return part.length > QUOTE_LENGTH ? `${part.slice(0, QUOTE_LENGTH)}…` : part;
}

function folded(summary: Child, sections: Labelled[]): HTMLDetailsElement {
  const body = sections.map(([label, text]) => [h('small', '', label), h('pre', '', indented(text))]);
  return h('details', 'call', h('summary', '', summary), body);
}

/** Indents a JSON object or list by changing only its white space, so that `10.10` and long ids stay as they came. */
function indented(text: string): string {
  try {
    if (typeof JSON.parse(text) !== 'object') return text;
  } catch {
    return text;
  }
  return applyEdits(text, format(text, undefined, { insertSpaces: true, tabSize: 2 }));
}
