// Makes one turn of each trace in an export, and joins the turns of each session into a conversation.

import type { ToolCall } from '../../agent/agent.js';
import { groupBy } from '../../base/collections.js';
import { asText, hashOf, type Json, type JsonObject } from '../../base/json.js';
import { count } from '../../base/text.js';
import { warningAt } from '../../dataset/scenario.js';
import { type Step, stepOf } from '../../traces/conventions.js';
import { append } from '../../traces/tree.js';
import { turnTraceOf } from '../../traces/turn-trace.js';
import { type ChatTurn, turnsOf } from './chat.js';
import { type Conversation, type Log, type LoggedTurn, packTurns } from './conversation.js';
import { contentOf, labelsOf, replyIn, sessionIn, userInputIn } from './span-content.js';
import { type LoggedSpan, type SpanSink, withStandardNames } from './spans.js';

type Place = Pick<Conversation, 'file' | 'line'>;

/** The span that received the user's message: the outermost one that shows an input. */
interface Entry {
  rank: number;
  start: number;
  /** The user's message, or the arguments among which it is. */
  input: Json;
  reply?: string;
  /** The turns before this one, where the span was given the whole chat. */
  earlier: ChatTurn[];
  /** The chat goes on after the user's message, so an earlier trace began this turn. */
  continues: boolean;
}

/** What is kept of a trace while the export is read. Its prompts are not. */
interface Trace extends Place {
  id: string;
  start: number;
  steps: Step[];
  needsRoot?: boolean;
  session?: string;
  labels: [string, Json][];
  entry?: Entry;
  /** The user's message as a model was given it. */
  givenToModel?: string;
  lastReply?: { end: number; text: string };
  /** The longest list of this turn's calls that any span's messages show. */
  chatCalls?: ToolCall[];
}

export class TraceCollector implements SpanSink {
  /** Where the record that is being read stands. */
  place: Place = { file: '', line: 1 };
  readonly #traces = new Map<string, Trace>();
  readonly #scores = new Map<string, [string, Json][]>();

  addScore(id: string, name: string, value: Json): void {
    append(this.#scores, id, [name, value]);
  }

  addSpan(logged: LoggedSpan): void {
    const span = withStandardNames(logged);
    const { traceId: id, start, needsRoot } = span;
    const { file, line } = this.place;
    const trace = this.#traces.get(id) ?? { file, line, id, start, needsRoot, steps: [], labels: [] };
    this.#traces.set(id, trace);
    trace.start = Math.min(trace.start, start);
    const { session, labels } = labelsOf(span);
    if (session && (!trace.session || !span.parentId)) trace.session = session;
    for (const label of labels) {
      if (!trace.labels.some(([key, value]) => key === label[0] && (key !== 'tags' || value === label[1])))
        trace.labels.push(label);
    }

    // An export has millions of spans, so they share what they can.
    const step = Object.assign(stepOf(span), { traceId: trace.id, sessions: NO_SESSIONS, usage: undefined });
    if (span.attributes['langfuse.internal.is_app_root']) step.parentId = undefined;
    trace.steps.push(step);
    if (step.kind !== 'tool' && step.kind !== 'retrieval') readContent(trace, span, step);
  }

  /** `isDamaged` says that records were lost, so that a span without its parent cannot be taken for a root. */
  finish(isDamaged: boolean): Log {
    const byStart = (a: Trace, b: Trace) => a.start - b.start;
    const sessions = groupBy([...this.#traces.values()].sort(byStart), ({ session, id }) => session ?? id);
    this.#traces.clear();

    const [incomplete, silent]: [Place[], Place[]] = [[], []];
    const continued = new Set<string>();
    const joined: [Conversation, key?: string][] = [];
    for (const [id, traces] of sessions) {
      sessions.delete(id);
      const turns: LoggedTurn[] = [];
      for (const [index, trace] of traces.entries()) {
        // The turns after a missing one would make no sense.
        if (!isWhole(trace, isDamaged)) {
          incomplete.push(...traces.slice(index).map(({ file, line }) => ({ file, line })));
          break;
        }
        const turn = turnOf(trace);
        if (!turn) silent.push({ file: trace.file, line: trace.line });
        else if (turns.length === 0) turns.push(...(trace.entry?.earlier ?? []), turn);
        else if (trace.entry?.continues && turns.at(-1)?.input === turn.input) turns[turns.length - 1] = turn;
        else turns.push(turn);
      }
      if (turns.length === 0) continue;
      const [{ file, line, session, entry }] = traces;
      const conversation = { id, file, line, metadata: this.#metadataOf(id, traces), ...packTurns(turns) };
      if (session) joined.push([conversation]);
      else {
        // Without a session, a trace that was given the whole chat stands for the traces of its earlier turns.
        const keys = prefixKeys(turns);
        for (const key of keys.slice(0, entry?.continues && turns.at(-1)?.output ? -1 : -2)) continued.add(key);
        joined.push([conversation, keys.at(-1)]);
      }
    }

    const leftOut = (places: Place[], why: string) =>
      places[0] ? [warningAt(places[0], `Left out ${count(places.length, 'trace')} ${why}. The first is here.`)] : [];
    const conversations = joined.filter(([, key]) => !key || !continued.has(key)).map(([conversation]) => conversation);
    return {
      conversations,
      mapping: new Map([
        ['turns', "traces (the user's messages, joined by session)"],
        ['id', 'the session, or else the trace'],
      ]),
      warnings: [
        ...leftOut(incomplete, 'for lack of the root span, or of an earlier turn'),
        ...leftOut(silent, 'in which no span shows a message from the user'),
      ],
      showsCalls: conversations.some(({ tools }) => tools.length > 0),
    };
  }

  /** A label that has several values in a conversation, such as a score for each turn, lists them. */
  #metadataOf(session: string, traces: Trace[]): JsonObject {
    const ids = () => [session, ...traces.flatMap(({ id, steps }) => [id, ...steps.map((step) => step.id)])];
    const scores = this.#scores.size > 0 ? ids().flatMap((id) => this.#scores.get(id) ?? []) : [];
    const values = new Map<string, Json[]>();
    for (const [key, value] of [...traces.flatMap(({ labels }) => labels), ...scores]) {
      for (const item of [value].flat())
        if (!values.get(key)?.some((known) => asText(known) === asText(item))) append(values, key, item);
    }
    return Object.fromEntries(
      [...values].map(([key, list]) => [key, list.length > 1 || key === 'tags' ? list : (list[0] as Json)]),
    );
  }
}

const NO_SESSIONS: string[] = [];

function readContent(trace: Trace, span: LoggedSpan, step: Step): void {
  const [input, output] = [contentOf(span, 'input'), contentOf(span, 'output')];
  // An agent's final state repeats the messages that it was given.
  const isState = output.chat.some(({ role }) => role === 'user');
  const turns = turnsOf(isState ? output.chat : [...input.chat, ...output.chat]);
  const turn = turns.pop();
  const reply = replyIn(output);
  if (turn && (isState || step.kind === 'model') && turn.tool_calls.length >= (trace.chatCalls?.length ?? 0))
    trace.chatCalls = turn.tool_calls;
  if (step.kind === 'model') {
    trace.givenToModel ??= turn?.input;
    if (!step.requests?.length && output.chat.length > 0 && !isState)
      step.requests = output.chat.flatMap(({ calls }) => calls);
  }
  if (reply && (step.kind === 'model' || step.kind === 'agent') && span.end >= (trace.lastReply?.end ?? 0))
    trace.lastReply = { end: span.end, text: reply };

  if (!turn && (input.chat.length > 0 || !userInputIn(input.value))) return;
  const isTop = span.attributes['langfuse.observation.type'] === 'trace' || 'langfuse.trace.input' in span.attributes;
  const rank = [isTop, !step.parentId, step.isFramework || step.kind === 'model', true].indexOf(true);
  const { entry } = trace;
  if (entry && (rank - entry.rank || span.start - entry.start) > 0) return;
  const continues = Boolean(input.chat.at(-1)?.results.length);
  // An application may pass the earlier messages beside the new one, which then has a name of its own.
  const isHistory = !continues && input.chat.at(-1)?.role === 'assistant';
  const [asked, earlier] = turn && !isHistory ? [turn.input, turns] : [input.value, turnsOf(input.chat)];
  trace.entry = { rank, start: span.start, input: asked, earlier, reply, continues };
  if (!step.parentId) trace.session ??= sessionIn(input.value);
}

/** In OTLP a trace may begin in another service, whose spans the export lacks. */
function isWhole({ steps, needsRoot }: Trace, isDamaged: boolean): boolean {
  if (steps.some(({ parentId }) => !parentId)) return true;
  const ids = new Set(steps.map(({ id }) => id));
  const tops = steps.filter(({ parentId = '' }) => !ids.has(parentId));
  if (needsRoot) return false;
  if (tops.some(({ isServer }) => isServer)) return true;
  return (
    !isDamaged &&
    tops.every(({ parentId }) => parentId === tops[0]?.parentId) &&
    tops.some(({ kind }) => kind !== 'tool' && kind !== 'retrieval')
  );
}

function turnOf({ entry, steps, givenToModel, lastReply, chatCalls }: Trace): LoggedTurn | undefined {
  const input = entry && userInputIn(entry.input, givenToModel);
  if (!input) return undefined;
  // An export may list a span twice, and only once with its input and output.
  const distinct = new Map<string, Step>();
  for (const step of steps) if (!distinct.get(step.id)?.call?.args) distinct.set(step.id, step);
  const { tool_calls, retrieved_context } = turnTraceOf([...distinct.values()]);
  const shown = chatCalls ?? [];
  const withResults = tool_calls
    .filter(({ name }) => name.trim())
    .map((call) => ({ ...shown.find(({ id, name }) => id && id === call.id && name === call.name), ...call }));
  const calls = shown.length > tool_calls.length ? shown : withResults;
  // The root of a trace alone does not show whether tools were called.
  const showsCalls = calls.length > 0 || chatCalls || steps.some(({ kind }) => kind === 'model');
  // A model's span is the entry only where nothing around it shows an input, and then the last call has the reply.
  const isModel = steps.some(({ kind, start }) => kind === 'model' && start === entry.start) && entry.rank > 1;
  const output = (isModel ? undefined : entry.reply) ?? lastReply?.text ?? '';
  return { input, output, tool_calls: showsCalls ? calls : undefined, retrieved_context };
}

/** A key for each point that the conversation passed through: before and after each reply. */
function prefixKeys(turns: LoggedTurn[]): string[] {
  let key = '';
  return turns.flatMap(({ input, output }) => {
    const asked = hashOf([key, input]);
    key = output ? hashOf([asked, output]) : asked;
    return [asked, key];
  });
}
