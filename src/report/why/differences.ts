// How one trial differs from the passing trials of its scenario's baseline, and what its scores say was wrong.
import type { ToolCall } from '../../agent/agent.js';
import { groupBy } from '../../base/collections.js';
import { asText, isObject, type Json } from '../../base/json.js';
import { clip } from '../../base/text.js';
import type { ScenarioVerdict } from '../../gate/verdict.js';
import type { Trial } from '../../result/schema.js';
import type { Failure, Score } from '../../score/score.js';
import { type Actions, hasFailed, isAction } from '../../score/tools.js';

/** Where two kinds explain the same scenarios, the earlier one is named, because it tends to lead to the later. */
export const KINDS = [
  'agent-error',
  'cut-off',
  'made-up-id',
  'tool-error',
  'missing-call',
  'argument',
  'new-call',
  'more-calls',
  'fewer-calls',
  'order',
  'wrong-turn',
  'state',
  'reply',
  'reason',
] as const;

/** One way in which a trial departs from its baseline or from what its row expects. */
export interface Deviation {
  kind: (typeof KINDS)[number];
  tool?: string;
  /** An argument's or the state's path, the tool that used to come first, or a masked text. */
  detail?: string;
  /** The text before it was masked. */
  text?: string;
  /** The trial itself records it as a failure, so it needs no statistical test. */
  recorded?: boolean;
  /** It leaves the outcome as it was, as does a call that is repeated or retried, or free text in other words. */
  minor?: boolean;
}

/** Making up ids is one habit, whichever tool is given them. */
export const keyOf = ({ kind, tool = '', detail = '' }: Deviation): string =>
  kind === 'made-up-id' ? kind : `${kind}\0${tool}\0${detail}`;

/** The values found at each path. List positions and ids are left out of a path, so that scenarios can share it. */
type Values = Map<string, Set<Json>>;

interface ToolUse {
  calls: ToolCall[];
  /** Its place among the trial's tools, by their first calls. */
  rank: number;
  failed: boolean;
  /** How many different calls succeeded. */
  effects: number;
  /** Undefined where a trace withholds the arguments. */
  args?: Values;
}

/** A trial in the form in which it is compared. */
export interface Profile {
  tools: Map<string, ToolUse>;
  showsAllCalls: boolean;
  state?: Values;
  ended?: string;
  madeUpId?: Deviation;
}

export const isPass = ({ outcome }: Trial): boolean => outcome === 'passed';

export const isFailure = ({ outcome }: Trial): boolean => outcome === 'failed' || outcome === 'agent-error';

/** The baseline's trials, where the agent was sent the same inputs as in this run. */
export const comparableTrials = ({ record, baselineRecord }: ScenarioVerdict): Trial[] =>
  baselineRecord !== record && baselineRecord?.hashes.input === record.hashes.input ? baselineRecord.trials : [];

export const callsOf = ({ transcript }: Trial): ToolCall[] => transcript.flatMap(({ tool_calls = [] }) => tool_calls);

export const showsAllCalls = ({ transcript }: Trial): boolean =>
  transcript.length > 0 && transcript.every(({ tool_calls, unseen_calls }) => tool_calls && !unseen_calls);

export function profileOf(trial: Trial, actions: Actions): Profile {
  const tools = new Map<string, ToolUse>();
  for (const [name, calls] of groupBy(callsOf(trial), ({ name }) => name)) {
    const succeeded = calls.filter((call) => !hasFailed(call, actions));
    const values: Values = new Map();
    // The arguments of an attempt that was then put right had no effect.
    for (const { args = {} } of succeeded.length > 0 ? succeeded : calls) collectValues(args, '', values);
    tools.set(name, {
      calls,
      rank: tools.size,
      failed: succeeded.length < calls.length,
      effects:
        succeeded.length < 2 ? succeeded.length : new Set(succeeded.map(({ args }) => JSON.stringify(args))).size,
      args: calls.some(({ args_hidden }) => args_hidden) ? undefined : values,
    });
  }
  return {
    tools,
    showsAllCalls: showsAllCalls(trial),
    state: finalStateOf(trial),
    ended: trial.transcript.find(({ ended }) => ended)?.ended,
    madeUpId: madeUpIdIn(trial, actions),
  };
}

const ID_ARGUMENT = /(?:(?:^|[._])(?:id|number)|[a-z](?:Id|ID|Number))s?(?:\[\])?$/;
const lettersAndDigits = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The first id in a call that failed which no message, document or result had held. */
function madeUpIdIn({ transcript }: Trial, actions: Actions): Deviation | undefined {
  let known = '';
  for (const { input, retrieved_context = [], attachments, tool_calls, unseen_calls } of transcript) {
    // The id may have come from something that the transcript does not show.
    if (!tool_calls || unseen_calls || attachments?.length) return undefined;
    known += lettersAndDigits([asText(input), ...retrieved_context].join());
    for (const { name, args = {}, result, error } of tool_calls) {
      for (const [path, values] of hasFailed({ name, result, error }, actions)
        ? collectValues(args, '', new Map())
        : []) {
        const isUnknown = (value: Json) => typeof value === 'string' && !known.includes(lettersAndDigits(value));
        const id = ID_ARGUMENT.test(path) && [...values].find(isUnknown);
        if (id) return { kind: 'made-up-id', tool: name, detail: path, text: `${id}` };
      }
      if (result === undefined && error === undefined) return undefined;
      known += lettersAndDigits(asText(result ?? error ?? ''));
    }
  }
  return undefined;
}

function finalStateOf({ transcript }: Trial): Values | undefined {
  const state = transcript.findLast((turn) => turn.state !== undefined)?.state;
  return state === undefined ? undefined : collectValues(state, '', new Map());
}

/** What a trial's final state holds at a path that a difference names. */
export const valuesAt = (trial: Trial, path: string): Json[] => [...(finalStateOf(trial)?.get(path) ?? [])];

function collectValues(value: Json, path: string, values: Values): Values {
  if (Array.isArray(value)) for (const item of value) collectValues(item, `${path}[]`, values);
  else if (isObject(value)) {
    for (const key of Object.keys(value)) {
      collectValues(value[key] as Json, path ? `${path}.${maskKey(key)}` : maskKey(key), values);
    }
  } else if (!values.get(path)?.add(value)) values.set(path, new Set([value]));
  return values;
}

/** A key such as `1003` or `A-17` is an id, while `line2` is a name. */
const maskKey = (key: string) => (/^\d|\d\d/.test(key) ? '*' : key);

/** A path such as `items[0].sku`, as differences name it. */
export const generalPath = (path: string): string => path.replace(/\[\d+\]/g, '[]').replace(/[^.[\]]+/g, maskKey);

/** Every word with a digit in it is taken for a number or an id. */
const maskText = (text: string) => clip(text, 300).replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '#' : word));

const isFreeText = (value: Json) => typeof value === 'string' && value.split(' ', 5).length === 5;

/** What the trial does that none of the references does, and what it leaves out that all of them do. */
export function differencesFrom(trial: Profile, references: Profile[], actions: Actions): Deviation[] {
  const [first] = references;
  if (!first) return [];
  const found: Deviation[] = [];
  const referencesShowCalls = references.every((reference) => reference.showsAllCalls);
  let previous: string | undefined;
  for (const [tool, use] of trial.tools) {
    const uses = references.map(({ tools }) => tools.get(tool)).filter((other) => other !== undefined);
    const hasEffect = use.effects > 0;
    if (use.failed && !uses.some(({ failed }) => failed)) {
      found.push({ kind: 'tool-error', tool, minor: hasEffect || uses.length === 0 });
    }
    if (uses.length === 0) {
      if (referencesShowCalls) found.push({ kind: 'new-call', tool, minor: !hasEffect });
      continue;
    }
    const argumentsSeen = uses.map(({ args }) => args);
    for (const detail of changedPaths(use.args, argumentsSeen)) {
      found.push({ kind: 'argument', tool, detail, minor: [...(use.args?.get(detail) ?? [])].some(isFreeText) });
    }
    const times = use.calls.length;
    const doesMore = isAction(tool, actions) && uses.every(({ effects }) => use.effects > effects);
    if (referencesShowCalls && (doesMore || uses.every(({ calls }) => times > calls.length * 2))) {
      found.push({ kind: 'more-calls', tool, minor: !doesMore });
    }
    if (uses.length < references.length || !trial.showsAllCalls) continue;
    if (uses.every(({ calls }) => times < calls.length)) {
      found.push({ kind: 'fewer-calls', tool, minor: uses.some(({ effects }) => use.effects >= effects) });
    }
    // Comparing each tool with its neighbour alone keeps the work linear, and any reordering swaps some neighbours.
    const earlier = previous;
    if (earlier !== undefined && references.every((other) => rankIn(other, tool) < rankIn(other, earlier))) {
      found.push({ kind: 'order', tool: earlier, detail: tool });
    }
    previous = tool;
  }
  for (const tool of trial.showsAllCalls ? usualTools(references) : []) {
    if (!trial.tools.has(tool)) found.push({ kind: 'missing-call', tool });
  }
  // An id that the baseline uses too comes from the prompt, or from somewhere else that cannot be seen.
  const { madeUpId } = trial;
  const usesId = ({ tools }: Profile) =>
    [...tools.values()].some(({ args }) =>
      [...(args?.values() ?? [])].some((values) => values.has(madeUpId?.text ?? '')),
    );
  if (madeUpId && !references.some((other) => other.madeUpId || usesId(other))) found.push(madeUpId);
  const states = references.map(({ state }) => state);
  for (const detail of changedPaths(trial.state, states)) found.push({ kind: 'state', detail });
  if (trial.ended && !references.some(({ ended }) => ended)) found.push({ kind: 'cut-off', detail: trial.ended });
  return found;
}

const rankIn = ({ tools }: Profile, tool: string) => tools.get(tool)?.rank ?? 0;

/** The tools that every one of these trials calls. */
export const usualTools = (profiles: Profile[]): string[] =>
  [...(profiles[0]?.tools.keys() ?? [])].filter((tool) => profiles.every(({ tools }) => tools.has(tool)));

/** The paths that no reference has, and those at which a value that all references share has gone or been replaced. */
function changedPaths(own: Values | undefined, references: (Values | undefined)[]): string[] {
  const [first] = references;
  if (!own || !first || references.includes(undefined)) return [];
  const changed: string[] = [];
  for (const [path, values] of first) {
    const actual = own.get(path);
    const isIn = (value: Json) => (other?: Values) => other?.get(path)?.has(value);
    const lost = [...values].some((value) => !actual?.has(value) && references.every(isIn(value)));
    if (lost && (!actual || [...actual].some((value) => !references.some(isIn(value))))) changed.push(path);
  }
  for (const path of own.keys()) if (!references.some((other) => other?.has(path))) changed.push(path);
  return changed;
}

/** A trial's replies, as the differences that would name them. */
export const repliesOf = ({ transcript }: Trial): Deviation[] =>
  transcript.map(({ output }) => ({ kind: 'reply', detail: maskText(output) }));

/** What a failed trial records about itself. This needs no baseline. */
export function recordedDifferences(trial: Trial): Deviation[] {
  if (trial.outcome === 'agent-error') {
    const text = trial.error ?? 'no reply';
    return [{ kind: 'agent-error', detail: maskText(text), text, recorded: true }];
  }
  return trial.scores
    .filter(({ outcome, trend: reportOnly }) => outcome === 'failed' && !reportOnly)
    .flatMap((score) => score.failures?.flatMap((one) => fromFailure(one, score, trial)) ?? fromReason(score))
    .map((difference) => ({ ...difference, recorded: true }));
}

function fromReason({ reason }: Score): Deviation[] {
  return reason ? [{ kind: 'reason', detail: maskText(reason), text: reason }] : [];
}

/** The kind of deviation that each failure of a tool call is. */
const CALL_FAILURES = {
  'missing-call': 'missing-call',
  'wrong-turn': 'wrong-turn',
  'unexpected-call': 'new-call',
  'forbidden-call': 'new-call',
  'too-many-calls': 'more-calls',
  'out-of-order': 'order',
} as const;

function fromFailure(failure: Failure, score: Score, { transcript }: Trial): Deviation[] {
  const { kind, tool, path = '', turn } = failure;
  if (kind === 'wrong-argument') return [{ kind: 'argument', tool, detail: generalPath(path) }];
  if (kind === 'state') return [{ kind, detail: generalPath(path) }];
  if (kind === 'retrieval') return fromReason(score);
  if (kind !== 'reply') return [{ kind: CALL_FAILURES[kind], tool }];
  const text = transcript.at(turn ?? -1)?.output ?? '';
  // The reason ends with the reply, which varies, so the check itself is what scenarios can share.
  const check = maskText(JSON.stringify([score.evaluator, failure.type, failure.not, path, failure.expected]));
  const isFirst = failure === score.failures?.[0];
  const reason: Deviation[] = isFirst && score.reason ? [{ kind: 'reason', detail: check, text: score.reason }] : [];
  return [{ kind, detail: maskText(text), text }, ...reason];
}
