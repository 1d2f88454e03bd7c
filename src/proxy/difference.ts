// Says in words where a replay first differs from its recording, which is what the change to the code did.
import { isDeepStrictEqual } from 'node:util';
import type { Exchange, ToolCall } from '../agent/agent.js';
import { type Field, objects, unpacked } from '../agent/wire.js';
import { hashOf, isObject, type Json, type JsonObject } from '../base/json.js';
import { clip } from '../base/text.js';
import { formatOf } from '../definition/request.js';
import { newToolResults, readResponse, toolCallsIn } from './formats.js';
import { ADDRESS, HEADERS, requestFrom } from './normalise.js';
import { type Recording, type WholeCall, wholeCalls } from './recording.js';

const SHOWN_LENGTH = 80;
/** How much of the text before a difference is shown. */
const LEAD_LENGTH = 24;

interface Difference {
  path: (string | number)[];
  before: Field;
  now: Field;
}

/** It looks inside JSON that travels as text, unless only that text's layout differs. */
function firstDifference(before: Field, now: Field, path: Difference['path'] = []): Difference | undefined {
  if (isDeepStrictEqual(before, now)) return undefined;
  const [a, b] = [unpacked(before), unpacked(now)];
  const areLists = Array.isArray(a) && Array.isArray(b);
  if (areLists || (isObject(a) && isObject(b))) {
    for (const key of new Set([...Object.keys(b), ...Object.keys(a)])) {
      const found = firstDifference((a as JsonObject)[key], (b as JsonObject)[key], [...path, areLists ? +key : key]);
      if (found) return found;
    }
  }
  return { path, before, now };
}

const code = (text: string): string => `\`${clip(text.replace(/\s/g, ' ').replaceAll('`', "'"), SHOWN_LENGTH)}\``;

const pathText = (path: Difference['path']): string =>
  path.map((key, at) => (typeof key === 'number' ? `[${key}]` : at > 0 ? `.${key}` : key)).join('');

/** Such as "`get_order` now returns `status: null`, in place of `"sent"`". */
function sentence(subject: string, verb: string, { path, before, now }: Difference): string {
  const place = pathText(path);
  const labelled = (text: string) => code(place ? `${place}: ${text}` : text);
  if (now === undefined) return `${subject} no longer ${verb} ${labelled(JSON.stringify(before))}`;
  if (before === undefined) return `${subject} now ${verb} ${labelled(JSON.stringify(now))}`;
  const [was, is] = fromDifference(JSON.stringify(before), JSON.stringify(now));
  return `${subject} now ${verb} ${labelled(is)}, in place of ${code(was)}`;
}

function fromDifference(before: string, now: string): [string, string] {
  let same = 0;
  while (same < now.length && before[same] === now[same]) same++;
  if (same < SHOWN_LENGTH / 2) return [before, now];
  const from = same - LEAD_LENGTH;
  const start = now.slice(from, same).indexOf(' ') + 1 + from;
  return [`…${before.slice(start)}`, `…${now.slice(start)}`];
}

const resultDifference = (tool: string, before: Field, now: Field): string | undefined => {
  const found = firstDifference(before, now);
  return found && sentence(code(tool), 'returns', found);
};

/** `toolOf` gives the name of the tool that the model called under an id. */
export function requestDifference(before: string[], now: string[], toolOf: (id: string) => string | undefined): string {
  const [recorded, sent] = [requestFrom(before), requestFrom(now)];
  const found = firstDifference(recorded, sent);
  if (!found) return 'a schema in the request now has its properties in another order';
  const [field, index, ...rest] = found.path;
  if (field === ADDRESS) return sentence('the agent', 'calls', { ...found, path: [] });
  if (field === HEADERS) return `the request's header ${code(String(index))} has changed`;
  const item = typeof index === 'number' ? objects(sent[field as string])[index] : undefined;
  if (/^(system|instructions)/.test(String(field)) || item?.role === 'system' || item?.role === 'developer')
    return sentence('the system prompt', 'has', { ...found, path: [] });
  const tool = field === 'tools' && rest.length > 0 && (item?.name ?? objects([item?.function ?? null])[0]?.name);
  if (tool) return sentence(`the tool ${code(String(tool))}`, 'has', { ...found, path: rest });

  const earlier = newToolResults(recorded);
  const [changedResult] = newToolResults(sent).flatMap(({ id = '', name = toolOf(id), result }, at) => {
    return (name && earlier[at] && resultDifference(name, earlier[at].result, result)) || [];
  });
  return changedResult ?? sentence('the request', 'has', found);
}

/** For a request that has no counterpart on the other side. */
export const callName = (lines: string[]): string => code(String(requestFrom(lines.slice(0, 1))[ADDRESS]));

/** What an agent did in a turn, without what only describes the run: ids, timings and the build that answered. */
export function behaviourOf({ output, tool_calls, state, retrieved_context, ...rest }: Exchange): Json {
  const { unseen_calls, agents, ended, usage } = rest;
  const calls = tool_calls?.map(({ id, ...call }) => call);
  return JSON.parse(
    JSON.stringify({ output, tool_calls: calls, state, retrieved_context, unseen_calls, agents, ended, usage }),
  );
}

export function behaviourDifference(before: Json[], now: Json[]): string | undefined {
  const found = firstDifference(before, now);
  if (!found) return undefined;
  const [turn, field, ...rest] = found.path;
  if (field === undefined) return 'the conversation now has another number of turns';
  const reply = now.length > 1 ? `the reply of turn ${Number(turn) + 1}` : 'the reply';
  if (field === 'state') return sentence('the state', 'has', { ...found, path: rest });
  return sentence(reply, 'has', { ...found, path: field === 'output' ? rest : [field, ...rest] });
}

/**
 * Text that differs between trials of one scenario where the model had no say: in their first request, or in the
 * result of the same first tool call.
 */
export function unsteadyText(recordings: Recording[]): string | undefined {
  const [first = [], ...others] = recordings.map((recording) => wholeCalls(recording).filter(({ shared }) => !shared));
  for (const other of others) {
    const [mine, theirs] = [first[0], other[0]];
    if (mine && theirs && !other.some(({ lines }) => isDeepStrictEqual(lines, mine.lines)))
      return requestDifference(mine.lines, theirs.lines, () => undefined);
  }
  const results = new Map<string, Field>();
  for (const { name, args, result } of [first, ...others].flatMap(firstToolCall)) {
    const key = hashOf([name, args]);
    const difference = results.has(key) && resultDifference(name, results.get(key), result);
    if (difference) return difference;
    results.set(key, result);
  }
  return undefined;
}

/** A trial's first tool call, if it was answered. Later ones may differ because the trial has changed the state. */
function firstToolCall(calls: WholeCall[]): ToolCall[] {
  const steps = calls.flatMap(({ lines, type, response }) => {
    const body = requestFrom(lines);
    const format = formatOf(String(body[ADDRESS]));
    const reading = format && readResponse(format, type, Buffer.from(response));
    return reading && !(reading instanceof Error) ? { body, reading } : [];
  });
  return toolCallsIn(steps)
    .slice(0, 1)
    .filter(({ result }) => result !== undefined);
}
