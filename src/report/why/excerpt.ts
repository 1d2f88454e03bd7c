// A few lines of a failing trial beside a passing one, around the place where they part.
import type { ToolCall } from '../../agent/agent.js';
import { asText, isObject } from '../../base/json.js';
import { clip, count } from '../../base/text.js';
import type { Trial } from '../../result/schema.js';
import { type Actions, hasFailed, isAction } from '../../score/tools.js';
import { type AlignedStep, alignTrials, firstDifference, fromDifference, type TrialStep } from '../alignment.js';
import { clipped, type ExcerptLine, type Sign } from '../document.js';
import { failuresOf } from '../scenario-status.js';
import { type Deviation, generalPath, valuesAt } from './differences.js';

/** How many steps that both trials share are shown before the difference. */
const CONTEXT = 2;
/** A call that is longer than this shows only the arguments that matter. */
const CALL_LENGTH = 60;
const LABELS = { user: 'User', agent: 'Agent', call: 'Tool' };

const callOf = (step?: TrialStep) => (step?.kind === 'call' ? step.call : undefined);

/** A result that differs just before may be why the agent went another way. */
const isContext = (step?: AlignedStep) => step && (!step.difference || step.difference.kind === 'result');

/** The passing trial's own lines have a `-`, and the failing trial's a `+`. It is empty where nothing differs. */
export function diffOf(
  passing: Trial,
  failing: Trial,
  cause: Deviation | undefined,
  length: number,
  actions: Actions,
): ExcerptLine[] {
  const steps = alignTrials(passing.transcript, failing.transcript);
  const state = cause?.kind === 'state' ? stateLines(passing, failing, cause.detail ?? '') : [];
  const focus = focusOf(steps, failing, cause, actions) ?? (state.length > 0 ? steps.slice(-1) : []);
  if (focus.length === 0) return [];

  const at = steps.indexOf(focus[0] as AlignedStep);
  const shown = new Set([steps[0], steps.findLast(({ right }, i) => i < at && right?.kind === 'user'), ...focus]);
  for (let i = at - 1; i >= at - CONTEXT && isContext(steps[i]); i--) shown.add(steps[i]);
  // Without a cause, a call that differs earlier is the best lead.
  const lead = cause ? undefined : firstDifference(steps.slice(0, at), (tool) => isAction(tool, actions));
  if (callOf(lead?.left ?? lead?.right)) shown.add(lead);
  // The calls that come next show what was done instead.
  const next = steps.slice(at + 1, at + 1 + CONTEXT);
  for (const step of cause?.kind === 'missing-call' || cause?.kind === 'new-call' ? next : []) {
    if (step.difference && callOf(step.left ?? step.right)) shown.add(step);
  }
  const reply = steps.find(({ right }, i) => i > at && right?.kind === 'agent');
  if (reply?.difference) shown.add(reply);

  const lines: ExcerptLine[] = [];
  let skipped: AlignedStep[] = [];
  for (const step of steps) {
    if (!shown.has(step)) {
      skipped.push(step);
      continue;
    }
    // The user's words are context. They differ only where a model plays the user, which is not the agent's doing.
    const isUser = step.right?.kind === 'user' && !focus.includes(step);
    const room = step.difference && !isUser && (focus.includes(step) || step !== reply) ? length : length / 2;
    lines.push(...gap(skipped), ...linesOf(isUser ? { right: step.right } : step, room, actions, cause));
    skipped = [];
  }
  return [...lines, ...clipped(state, length)];
}

/** The steps that show the cause, or else the one that a score points to, or else the first difference. */
function focusOf(steps: AlignedStep[], failing: Trial, cause: Deviation | undefined, actions: Actions) {
  const shown = steps.filter((step) => cause && showsCause(step, cause, actions));
  // A call that moved is seen twice, and a loop needs a repeat or two to be seen as one.
  const most = cause?.kind === 'order' || cause?.kind === 'more-calls' ? 3 : 1;
  if (shown.length > 0) return shown.slice(0, most);
  if (cause?.kind === 'state') return undefined;
  const [failure] = failuresOf(failing);
  const atFault = steps.find(({ right }) => {
    if (!failure || !right || right.turn !== failure.turn) return false;
    return right.kind === 'call' ? right.index === failure.call : right.kind === 'agent' && failure.kind === 'reply';
  });
  const step = atFault?.difference ? atFault : firstDifference(steps, (tool) => isAction(tool, actions));
  return step && [step];
}

function showsCause(
  { left, right, difference }: AlignedStep,
  { kind, tool, detail, text }: Deviation,
  actions: Actions,
): boolean {
  const name = callOf(left ?? right)?.name;
  if (name === undefined) return false;
  if (kind === 'order') return name === tool || name === detail;
  if (name !== tool || !difference) return false;
  if (kind === 'tool-error') return right?.kind === 'call' && hasFailed(right.call, actions);
  if (kind === 'made-up-id') return JSON.stringify(callOf(right)?.args ?? '').includes(JSON.stringify(text));
  if (kind === 'missing-call' || kind === 'fewer-calls') return !right;
  if (kind !== 'argument') return !left;
  return (
    difference.kind === 'arguments' && difference.arguments.some(({ path }) => overlaps(generalPath(path), detail))
  );
}

const overlaps = (path: string, other = '') => path.startsWith(other) || other.startsWith(path);

/** Says how much was left out, and whether the trials differ there too. */
function gap(steps: AlignedStep[]): ExcerptLine[] {
  if (steps.length === 0) return [];
  const differing = steps.filter(({ difference }) => difference).length;
  const note = differing === 0 ? '' : differing === steps.length ? ' that' : `, of which ${differing}`;
  return [['', `… ${count(steps.length, 'step')}${note && `${note} ${differing === 1 ? 'differs' : 'differ'}`}`]];
}

function linesOf(
  { left, right, difference }: AlignedStep,
  length: number,
  actions: Actions,
  cause?: Deviation,
): ExcerptLine[] {
  const paths = difference?.kind === 'arguments' ? difference.arguments.map(({ path }) => path) : [];
  const path = cause?.kind === 'argument' || cause?.kind === 'made-up-id' ? cause.detail : undefined;
  const named = path ? [...paths, path].filter((one) => overlaps(generalPath(one), path)) : [];
  const isNamed = callOf(right)?.name === cause?.tool && named.length > 0;
  const textOf = (step: TrialStep) => {
    if (step.kind !== 'call') return step.text || '(an empty reply)';
    return difference?.kind === 'result'
      ? asText(step.call.result ?? '')
      : callText(step.call, actions, isNamed ? named : paths);
  };
  const line = (step?: TrialStep, sign?: Sign, other?: TrialStep): ExcerptLine[] => {
    if (!step) return [];
    const text = other ? fromDifference(textOf(step), textOf(other), length) : textOf(step);
    return [[difference?.kind === 'result' ? 'Result' : LABELS[step.kind], clip(text, length), sign]];
  };
  if (!difference) return line(right ?? left);
  const call = difference.kind === 'result' ? linesOf({ right }, length / 2, actions) : [];
  return [...call, ...line(left, '-', right), ...line(right, '+', left)];
}

/** For example, `book(id: 7)`. A long call keeps the arguments at `paths`, so that clipping cannot hide them. */
export function callText(call: ToolCall, actions: Actions, paths: string[] = []): string {
  const { name, args = {}, result, error } = call;
  const entries = isObject(args) ? Object.entries(args) : [];
  const listed = (some: typeof entries) => some.map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  const all = isObject(args) ? listed(entries).join(', ') : asText(args);
  const kept = entries.filter(([key]) => paths.some((path) => path.split(/[.[]/)[0] === key));
  const isCut = all.length > CALL_LENGTH && kept.length > 0;
  const given = isCut
    ? [...listed(kept), ...(kept.length < entries.length ? ['…'] : [])].join(', ')
    : clip(all, CALL_LENGTH);
  return `${name}(${given})${hasFailed(call, actions) ? ` failed: ${error ?? asText(result ?? '')}` : ''}`;
}

function stateLines(passing: Trial, failing: Trial, path: string): ExcerptLine[] {
  const [before, after] = [passing, failing].map((trial) => valuesAt(trial, path).map((one) => JSON.stringify(one)));
  const line = (sign: Sign, own: string[] = [], other: string[] = []): ExcerptLine => {
    const others = new Set(other);
    const differing = own.filter((value) => !others.has(value));
    return ['State', `${path}: ${(differing.length > 0 ? differing : own).join(', ') || '(nothing)'}`, sign];
  };
  return `${before}` === `${after}` ? [] : [line('-', before, after), line('+', after, before)];
}
