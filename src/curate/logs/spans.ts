// Brings the records of OTLP, Langfuse and LangSmith exports to the one kind of span that `traces/` reads.

import { type Field, object, objects, string } from '../../agent/wire.js';
import { asText, isObject, type Json, type JsonObject } from '../../base/json.js';
import { isEmpty } from '../../dataset/cells.js';
import { type Span, spansIn } from '../../traces/otlp.js';
import { decoded } from './chat.js';

export interface LoggedSpan extends Span {
  /** Its format gives every trace a root, so a trace without one is incomplete. */
  needsRoot?: boolean;
}

export interface SpanSink {
  addSpan(span: LoggedSpan): void;
  /** `id` is that of a trace, one of its spans or a session. */
  addScore(id: string, name: string, value: Json): void;
}

type RecordKind = 'otlp' | 'run' | 'feedback' | 'observation' | 'trace' | 'score' | 'event';

const WRAPPERS = [
  'data',
  'rows',
  'runs',
  'post',
  'patch',
  'batch',
  'traces',
  'trace',
  'result',
  'observations',
  'scores',
  'child_runs',
];
/** Langfuse's types of observation, with OpenInference's names for them. */
const KINDS = { GENERATION: 'llm', TOOL: 'tool', RETRIEVER: 'retriever', AGENT: 'agent', CHAIN: 'chain' };
const TRACE_KEYS = ['sessionId', 'session_id', 'projectId', 'project_id', 'bookmarked', 'observations'];

/** Langfuse writes camel case in its API and downloads, and snake case in its exports to storage. */
const either = (record: JsonObject, key: string): Field =>
  record[key] ?? record[key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];

function kindOf(record: JsonObject): RecordKind | undefined {
  const has = (key: string) => either(record, key) !== undefined;
  if (record.resourceSpans || record.batches) return 'otlp';
  if (record.id && (record.run_type || record.dotted_order)) return 'run';
  if (record.run_id && record.key && ('score' in record || 'value' in record)) return 'feedback';
  if (isObject(record.body) && /^\w+-(create|update)$/.test(string(record.type) ?? '')) return 'event';
  if (record.id && has('traceId') && has('startTime') && record.type) return 'observation';
  if (record.name && (has('traceId') || has('sessionId')) && (has('value') || has('stringValue')) && !record.role)
    return 'score';
  const isTrace = record.id && record.timestamp && ('input' in record || 'observations' in record);
  return isTrace && TRACE_KEYS.some((key) => key in record) ? 'trace' : undefined;
}

const innerRecords = (record: JsonObject) => WRAPPERS.flatMap((key) => objects([record[key] ?? []].flat()));

export const holdsSpans = (record: JsonObject): boolean =>
  kindOf(record) !== undefined || innerRecords(record).some(holdsSpans);

export class SpanReader {
  /** An SDK may send a span when it starts and the rest when it ends. These have not ended yet. */
  readonly #unfinished = new Map<string, [RecordKind, JsonObject]>();

  constructor(private readonly sink: SpanSink) {}

  /** Says whether the record held anything of a trace. Throws where an OTLP span is not valid. */
  read(record: JsonObject, session?: Field): boolean {
    const kind = kindOf(record);
    if (kind === 'otlp') for (const span of spansIn(currentOtlp(record))) this.sink.addSpan(span);
    else if (kind === 'event') this.#readEvent(record);
    else if (kind === 'score' || kind === 'feedback') this.#readScore(record);
    else if (kind === 'trace') this.sink.addSpan(langfuseSpan({ sessionId: session ?? null, ...record }, true));
    else if (kind) this.#merge(kind, record, Boolean(either(record, 'endTime')));
    // Langfuse's download of a session names it once, above its traces.
    const inner = innerRecords(record).map((item) =>
      this.read(item, record.traces ? (record.sessionId ?? record.id) : undefined),
    );
    return kind !== undefined || inner.includes(true);
  }

  finish(): void {
    for (const [kind, record] of [...this.#unfinished.values()]) this.#merge(kind, record, true);
  }

  #merge(kind: RecordKind, part: JsonObject, hasEnded: boolean): void {
    const key = `${kind} ${asText(part.id ?? '')}`;
    const earlier = this.#unfinished.get(key)?.[1];
    const record = earlier
      ? { ...earlier, ...Object.fromEntries(Object.entries(part).filter(([, value]) => !isEmpty(value))) }
      : part;
    if (!hasEnded) return void this.#unfinished.set(key, [kind, record]);
    this.#unfinished.delete(key);
    const span = kind === 'run' ? langSmithSpan(record) : langfuseSpan(record, kind === 'trace');
    this.sink.addSpan(span);
    for (const [name, stats] of Object.entries(object(decoded(record.feedback_stats)))) {
      const { avg, values } = object(stats);
      for (const value of typeof avg === 'number' ? [avg] : Object.keys(object(values)))
        this.sink.addScore(span.traceId, name, value);
    }
  }

  #readScore(record: JsonObject): void {
    const id = either(record, 'traceId') || record.run_id || either(record, 'sessionId');
    for (const value of [record.score ?? record.value, either(record, 'stringValue')]) {
      if (value !== undefined && !isEmpty(value))
        this.sink.addScore(asText(id ?? ''), asText(record.key ?? record.name ?? ''), value);
    }
  }

  /** An event of Langfuse's ingestion API. */
  #readEvent({ type, body, timestamp = null }: JsonObject): void {
    const [what = '', verb] = asText(type ?? '').split('-');
    if (what === 'score') this.#readScore(object(body));
    else if (what === 'trace') this.#merge('trace', { timestamp, ...object(body) }, false);
    else this.#merge('observation', { ...(verb === 'create' && { type: what }), ...object(body) }, false);
  }
}

/** Tempo keeps the names that OTLP had before version 1. */
function currentOtlp({ resourceSpans, batches }: JsonObject): JsonObject {
  const renamed = objects(resourceSpans ?? batches).map(({ resource = null, ...lists }) => ({
    resource,
    scopeSpans: lists.scopeSpans ?? lists.instrumentationLibrarySpans ?? [],
  }));
  return { resourceSpans: renamed };
}

/** In milliseconds. A time without a zone is in UTC. */
function timeOf(value: Field): number {
  if (typeof value === 'number') return value;
  const [, seconds, fraction = '', zone] = /^(.{19})(\.\d+)?\s*(.*)$/.exec(asText(decoded(value))) ?? [];
  return Date.parse(`${seconds?.replace(' ', 'T')}${zone || 'Z'}`) + 1000 * Number(fraction) || 0;
}

const prefixed = (prefix: string, values: JsonObject) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));

/** LangSmith's own `session_id` is the project. The conversation is named in the metadata. */
function langSmithSpan(run: JsonObject): LoggedSpan {
  const id = asText(run.id ?? '');
  const lineage = (string(run.dotted_order) ?? '').split('.').map((part) => part.replace(/^.*?Z/, ''));
  const parentId = string(run.parent_run_id) || lineage.at(-2);
  const [inputs, outputs] = [decoded(run.inputs), decoded(run.outputs)];
  const isWrapped = Object.keys(object(outputs)).join() === 'output';
  return {
    traceId: string(run.trace_id) || lineage[0] || parentId || id,
    id,
    parentId,
    name: string(run.name) ?? '',
    isServer: false,
    needsRoot: true,
    start: timeOf(run.start_time),
    end: timeOf(run.end_time ?? run.start_time),
    attributes: {
      ...prefixed('langsmith.metadata.', object(object(decoded(run.extra)).metadata ?? decoded(run.metadata))),
      'langsmith.span.kind': run.run_type ?? 'chain',
      'gen_ai.prompt': inputs,
      'gen_ai.completion': isWrapped ? (object(outputs).output ?? null) : outputs,
      'tag.tags': run.tags ?? null,
    },
    resource: {},
    events: [],
    error: string(run.error) || undefined,
  };
}

function langfuseSpan(record: JsonObject, isTrace: boolean): LoggedSpan {
  const { attributes, resourceAttributes, scope, ...metadata } = object(decoded(record.metadata));
  const id = asText(record.id ?? '');
  const start = timeOf(either(record, 'startTime') ?? record.timestamp);
  // An export of the traces table has a column for each score, which lists its values.
  const scores = Object.entries(isTrace ? record : {}).filter(
    ([key, value]) =>
      Array.isArray(value) &&
      value.every((item) => !isObject(item)) &&
      !/^(tags|input|output|observations|scores)$/.test(key),
  );
  return {
    traceId: isTrace ? id : asText(either(record, 'traceId') ?? ''),
    id: isTrace ? `trace ${id}` : id,
    parentId: string(either(record, 'parentObservationId')) || undefined,
    name: string(record.name) ?? '',
    isServer: false,
    needsRoot: true,
    // The trace's own input and output come before those of any observation.
    start: isTrace ? start - 1 : start,
    end: timeOf(either(record, 'endTime')) || start,
    attributes: {
      ...object(decoded(attributes)),
      ...prefixed(isTrace ? 'langfuse.trace.metadata.' : 'langfuse.observation.metadata.', {
        ...metadata,
        ...Object.fromEntries(scores),
      }),
      'langfuse.observation.type': isTrace ? 'trace' : (record.type ?? null),
      'langfuse.observation.input': record.input ?? null,
      'langfuse.observation.output': record.output ?? null,
      'langfuse.trace.tags': record.tags ?? null,
      'langfuse.environment': record.environment ?? null,
      'session.id': either(record, 'sessionId') ?? null,
      'user.id': either(record, 'userId') ?? null,
    },
    resource: {},
    events: [],
    error: record.level === 'ERROR' ? (string(either(record, 'statusMessage')) ?? '') : undefined,
  };
}

/** Adds OpenInference's names for what Langfuse's SDKs and exports say in their own. */
export function withStandardNames(span: LoggedSpan): LoggedSpan {
  const { attributes } = span;
  const type = string(attributes['langfuse.observation.type']);
  if (!type) return span;
  const kind = KINDS[type.toUpperCase() as keyof typeof KINDS];
  if (kind) attributes['openinference.span.kind'] ??= kind;
  if (span.error === undefined && attributes['langfuse.observation.level'] === 'ERROR') span.error = '';
  for (const side of ['input', 'output']) {
    attributes[`${side}.value`] ??= decoded(
      attributes[`langfuse.trace.${side}`] ?? attributes[`langfuse.observation.${side}`],
    );
  }
  if (kind === 'retriever') attributes['gen_ai.retrieval.documents'] ??= attributes['output.value'] ?? null;
  return span;
}
