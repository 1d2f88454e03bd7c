// Gives each turn its own spans, and says why they cannot be used where they fall short. The spans of a function or a
// command are known by their process, and are read as soon as the turn has ended. A server's are known by their trace or
// their session, and server-wait.ts decides when they are read.

import { HOOK_TRACE_ID } from '../agent/local.js';
import { CallError } from '../http/errors.js';
import type { Step, TracedToolCall } from './conventions.js';
import { type Progress, QUIET_MS, type ServerWait } from './server-wait.js';
import { strayToolSpans } from './strays.js';
import { append } from './tree.js';
import { type TurnTrace, turnTraceOf } from './turn-trace.js';

/** The ids in a turn's `traceparent`, in lowercase hex, and the id of its session. */
export interface TurnIds {
  traceId: string;
  spanId: string;
  sessionId: string;
}

export interface ExpectedTrace {
  /** Call it as soon as the turn has ended. It rejects with a `CallError`, or with the signal's reason. */
  read(signal: AbortSignal): Promise<TurnTrace>;
  /** Forgets a turn that got no reply. It does no harm after `read`. */
  discard(): void;
}

/** A turn's whole trace, once more of its spans have come. */
export interface LateTrace {
  trace: TurnTrace;
  /** The retrieved documents that the trace showed before. */
  formerContext?: string[];
  /** Why some of its spans are not known, in which case the trial is unmeasured. */
  loss?: string;
}

/** In characters of JSON. The limit holds for each trace, for all that no turn has claimed, and for all that were read. */
const MAX_SIZE = 32 * 1024 * 1024;
const MAX_UNCLAIMED_TRACES = 10_000;

const GUIDE = 'docs/traces.md has the lines that each framework needs.';

interface Trace {
  steps: Map<string, Step>;
  size: number;
  /** Some of its spans were thrown away. */
  truncated?: boolean;
  /** Its turn was abandoned, so further spans are of no use. */
  closed?: boolean;
  turn?: Turn;
}

interface Turn extends TurnIds {
  sentAt: number;
  repliedAt?: number;
  lastSpanAt: number;
  traces: Map<string, Trace>;
  /** Why an export was refused while the turn's spans could still come. It may have held some of the turn's spans. */
  refusal?: string;
  /** What was last handed out. The turn goes on collecting spans after that, since some may be late. */
  read?: { spans: number; context?: string[] };
  /** The spans that were handed out have been dropped to save memory. */
  forgotten?: boolean;
}

type Shortfall = [message: string, remedy: string];

export interface CollectorOptions {
  /** The address of the receiver, for messages. */
  url: string;
  /** How long the run goes on without one usable trace, and how long after its reply a server may export a turn. */
  timeoutMs: number;
  /** Absent where only functions and commands export. */
  wait?: ServerWait;
}

export class Collector {
  readonly #claimed = new Map<string, Trace>();
  /** The oldest comes first. Children are exported before their parents, so a later span may yet name a session. */
  readonly #unclaimed = new Map<string, Trace>();
  #unclaimedSize = 0;
  /** The turns that were read and still have their spans, oldest first, each with its size at the time. */
  readonly #kept = new Map<Turn, number>();
  #keptSize = 0;
  readonly #sessions = new Map<string, Turn[]>();
  /** The turns that each process has played, in order. */
  readonly #processes = new Map<string, Turn[]>();
  /** The sessions of turns that got no reply. Their spans are known not to be those of any other turn. */
  readonly #abandoned = new Set<string>();
  /** Found when they are asked for, and forgotten when more spans come. */
  #strays?: Step[];
  /** The first turn without a usable trace. */
  #firstShortfall?: { shortfall: Shortfall; repliedAt: number };
  #hasSpans = false;
  #hasWorked = false;
  #sawGrpc = false;
  /** Some turn's work came in a trace of its own, and not under the turn's `traceparent`. */
  #matchesSessions = false;

  constructor(private readonly options: CollectorOptions) {}

  expect(ids: TurnIds, processId?: string): ExpectedTrace {
    const turn: Turn = { ...ids, sentAt: Date.now(), lastSpanAt: 0, traces: new Map() };
    this.#claim(turn, ids.traceId, { steps: new Map(), size: 0 });
    append(this.#sessions, ids.sessionId, turn);
    if (processId) append(this.#processes, processId, turn);
    const discard = () => void (turn.read || this.#abandon(turn));
    return { read: (signal) => this.#read(turn, signal).finally(discard), discard };
  }

  add(exported: Step[], processId?: string): void {
    const steps = exported.flatMap((step) =>
      step.traceId === HOOK_TRACE_ID ? [] : processId ? this.#inTurnOf(processId, step) : step,
    );
    if (steps.length === 0) return;
    this.#hasSpans = true;
    this.options.wait?.noteExport(steps);
    for (const step of steps) this.#store(step);
    this.#strays = undefined;
    this.#evict();
  }

  checkSetup(): void {
    if (this.#hasWorked || !this.#firstShortfall) return;
    const [message, remedy] = this.#firstShortfall.shortfall;
    throw new CallError('setup', message, { remedy });
  }

  takeLate(traceId: string): LateTrace | undefined {
    const turn = this.#claimed.get(traceId)?.turn;
    if (!turn?.read) return undefined;
    const { spans, context } = turn.read;
    const steps = stepsOf(turn);
    const isChanged = turn.forgotten ? steps.some(isWork) : steps.length !== spans;
    const loss = lossIn(turn) ?? (turn.forgotten && isChanged ? FORGOTTEN : undefined);
    return isChanged || loss ? { trace: handOut(turn), formerContext: context, loss: loss?.join(' ') } : undefined;
  }

  strayCalls(traceId: string): TracedToolCall[] {
    const turn = this.#claimed.get(traceId)?.turn;
    if (!turn?.repliedAt || turn.forgotten) return [];
    const isUnknown = (steps: Step[]) => !steps.some(({ sessions }) => sessions.some((id) => this.#abandoned.has(id)));
    this.#strays ??= strayToolSpans([...this.#unclaimed.values()].map(stepsIn).filter(isUnknown), () =>
      [...this.#claimed.values()].flatMap(stepsIn),
    );
    const [from, until] = [turn.sentAt, turn.repliedAt + QUIET_MS];
    return this.#strays.filter(({ start }) => start >= from && start <= until).flatMap(({ call }) => call ?? []);
  }

  noteGrpc(): void {
    this.#sawGrpc = true;
  }

  noteRefusal(reason: string, processId?: string): void {
    const sender = processId && this.#processes.get(processId)?.at(-1);
    if (sender) {
      sender.refusal = reason;
      return;
    }
    const recently = Date.now() - this.options.timeoutMs;
    for (const turns of this.#sessions.values()) {
      for (const turn of turns) if ((turn.repliedAt ?? Infinity) >= recently) turn.refusal = reason;
    }
  }

  /** Moves a span into the trace of the turn that its process was playing, whichever context its thread had. */
  #inTurnOf(processId: string, step: Step): Step[] {
    const named = this.#claimed.get(step.traceId)?.turn;
    if (named && named.repliedAt === undefined) return [step];
    const turn = this.#processes.get(processId)?.findLast(({ sentAt }) => sentAt <= Math.round(step.start)) ?? named;
    if (!turn) return [];
    const hasStaleParent =
      named &&
      named !== turn &&
      (step.parentId === named.spanId || stepsOf(named).some(({ id }) => id === step.parentId));
    return [{ ...step, traceId: turn.traceId, parentId: hasStaleParent ? undefined : step.parentId }];
  }

  #store(step: Step): void {
    const { traceId } = step;
    const trace: Trace = this.#claimed.get(traceId) ?? this.#unclaimed.get(traceId) ?? { steps: new Map(), size: 0 };
    // An exporter that got no answer sends the same spans again.
    if (trace.steps.has(step.id)) return;
    if (!trace.turn && !trace.closed) {
      // The turns of one session follow each other, so time can tell them apart. It is never used across sessions.
      const turn = step.sessions
        .flatMap((session) => this.#sessions.get(session) ?? [])
        .findLast(({ sentAt }) => sentAt <= Math.round(step.start));
      this.#matchesSessions ||= turn !== undefined;
      if (turn) this.#claim(turn, traceId, trace);
      else this.#unclaimed.set(traceId, trace);
    }
    if ((trace.closed || trace.turn?.read) && isWork(step)) this.options.wait?.noteMissed(step, !trace.closed);
    if (trace.closed) return;
    if (trace.turn) trace.turn.lastSpanAt = Date.now();
    const size = JSON.stringify(step).length;
    trace.truncated ||= trace.size + size > MAX_SIZE;
    if (trace.truncated) return;
    trace.steps.set(step.id, step);
    trace.size += size;
    if (!trace.turn) this.#unclaimedSize += size;
  }

  #claim(turn: Turn, traceId: string, trace: Trace): void {
    if (this.#unclaimed.delete(traceId)) this.#unclaimedSize -= trace.size;
    trace.turn = turn;
    turn.traces.set(traceId, trace);
    this.#claimed.set(traceId, trace);
  }

  #abandon(turn: Turn): void {
    for (const traceId of turn.traces.keys()) {
      this.#claimed.delete(traceId);
      this.#unclaimed.set(traceId, { steps: new Map(), size: 0, closed: true });
    }
    turn.traces.clear();
    const others = this.#sessions.get(turn.sessionId)?.filter((other) => other !== turn) ?? [];
    if (others.length > 0) this.#sessions.set(turn.sessionId, others);
    else {
      this.#sessions.delete(turn.sessionId);
      this.#abandoned.add(turn.sessionId);
    }
    this.#evict();
  }

  /** Keeps a turn's spans in case more come, and makes room by dropping those of the oldest turns. */
  #keep(turn: Turn): void {
    const size = [...turn.traces.values()].reduce((sum, trace) => sum + trace.size, 0);
    this.#kept.set(turn, size);
    this.#keptSize += size;
    for (const [oldest, oldestSize] of this.#kept) {
      if (this.#keptSize <= MAX_SIZE) return;
      this.#kept.delete(oldest);
      this.#keptSize -= oldestSize;
      // Late spans that have yet to be scored are still needed.
      if (stepsOf(oldest).length !== oldest.read?.spans) continue;
      for (const { steps } of oldest.traces.values()) steps.clear();
      oldest.forgotten = true;
    }
  }

  #evict(): void {
    for (const [traceId, trace] of this.#unclaimed) {
      if (this.#unclaimed.size > MAX_UNCLAIMED_TRACES) this.#unclaimed.delete(traceId);
      else if (this.#unclaimedSize <= MAX_SIZE) return;
      this.#unclaimedSize -= trace.size;
      Object.assign(trace, { steps: new Map(), size: 0, truncated: true });
    }
  }

  async #read(turn: Turn, signal: AbortSignal): Promise<TurnTrace> {
    const repliedAt = Date.now();
    turn.repliedAt = repliedAt;
    await this.options.wait?.forTurn(turn, () => this.#progressOf(turn), signal);
    const shortfall = lossIn(turn) ?? this.#shortfallOf(turn);
    if (shortfall) {
      // A turn may just have needed no model, so the others are given their time to show that the set-up works.
      this.#firstShortfall ??= { shortfall, repliedAt };
      const isOverdue = Date.now() >= this.#firstShortfall.repliedAt + this.options.timeoutMs;
      if (isOverdue || this.#isHopeless(turn)) this.checkSetup();
      throw new CallError('transient', shortfall.join(' '));
    }
    this.#hasWorked = true;
    const trace = handOut(turn);
    this.#keep(turn);
    return trace;
  }

  #progressOf(turn: Turn): Progress {
    if (this.#isHopeless(turn)) return 'hopeless';
    const steps = stepsOf(turn);
    // Where work comes in a trace of its own, nothing but the full wait shows that there is none.
    return this.#shortfallOf(turn) || (this.#matchesSessions && !steps.some(isWork)) ? 'incomplete' : steps;
  }

  #isHopeless(turn: Turn): boolean {
    return lossIn(turn) !== undefined || (this.#sawGrpc && !this.#hasSpans);
  }

  #shortfallOf(turn: Turn): Shortfall | undefined {
    const steps = stepsOf(turn);
    if (steps.length === 0) return this.#whyNoSpans();
    const known = new Set([undefined, turn.spanId, ...steps.map(({ id }) => id)]);
    const orphan = steps.find(({ parentId }) => !known.has(parentId));
    if (orphan) {
      return [
        `The trace is incomplete: the parent of a span never came. The span is ${orphan.name}`,
        'Check that the agent ends and exports every span, and that no proxy in front of it adds a span that goes elsewhere.',
      ];
    }
    if (!steps.some(isWork)) {
      if ([...this.#unclaimed.values()].some((trace) => stepsIn(trace).some(isWork))) return UNLINKED;
      // An agent may answer without a model, but only another turn can show that its framework writes spans at all.
      if (this.#hasWorked) return undefined;
      return [
        'The trace has spans, but none of an agent, a model or a tool.',
        `Instrument the agent's framework, and not only its server. ${GUIDE}`,
      ];
    }
    if (showsToolCalls(steps)) return undefined;
    return [
      "The trace has a model's spans, but they do not show which tools it called.",
      `Instrument the agent's framework, or let the model's spans record their content. ${GUIDE}`,
    ];
  }

  #whyNoSpans(): Shortfall {
    if (this.#sawGrpc && !this.#hasSpans) {
      return [
        'The agent exports its spans over gRPC, and Thrice receives them over HTTP.',
        'Use the OTLP/HTTP exporter: opentelemetry-exporter-otlp-proto-http in Python, or @opentelemetry/exporter-trace-otlp-proto in JavaScript.',
      ];
    }
    if (this.#hasWorked) {
      return [
        'No spans came for this turn, although they did for others.',
        'Check that the agent samples every trace, and that a command exports its spans before it exits.',
      ];
    }
    if (this.#hasSpans) return UNLINKED;
    return [
      'No spans came from the agent.',
      `Check that it is instrumented with OpenTelemetry, and that it exports OTLP over HTTP to ${this.options.url}. ${GUIDE}`,
    ];
  }
}

const stepsIn = ({ steps }: Trace): Step[] => [...steps.values()];
const stepsOf = ({ traces }: Turn): Step[] => [...traces.values()].flatMap(stepsIn);

const isWork = ({ kind }: Step): boolean => kind !== 'other';

/** What no further span can repair. */
function lossIn({ refusal, traces }: Turn): Shortfall | undefined {
  if (refusal) {
    return [
      `An export of spans was refused during or just after this turn, because ${refusal}.`,
      'Export OTLP over HTTP, as protobuf or JSON. For large spans, lower OTEL_BSP_MAX_EXPORT_BATCH_SIZE.',
    ];
  }
  if (![...traces.values()].some(({ truncated }) => truncated)) return undefined;
  return [
    'The spans of this turn are too large to keep.',
    'Check the agent for a loop, or shorten what it records with OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT.',
  ];
}

function handOut(turn: Turn): TurnTrace {
  const trace = turnTraceOf(stepsOf(turn));
  turn.read = { spans: trace.spans, context: trace.retrieved_context };
  return trace;
}

/** Where no span names a call, this tells a turn that made none from one whose calls cannot be seen. */
function showsToolCalls(steps: Step[]): boolean {
  const models = steps.filter(({ kind, failed }) => kind === 'model' && !failed);
  if (steps.some(({ call }) => call) || models.some(({ requests }) => requests?.length)) return true;
  if (models.some(({ wantsTool }) => wantsTool)) return false;
  // Some APIs give the same finish reason for a tool call as for an answer, so that alone proves nothing.
  return steps.some(({ isFramework }) => isFramework) || models.every(({ requests }) => requests);
}

const UNLINKED: Shortfall = [
  "The agent's spans came, but they carry neither this turn's trace id nor its session id.",
  "Instrument the agent's server so that it reads the `traceparent` header, or put the session id in a span's `session.id` attribute.",
];

const FORGOTTEN: Shortfall = [
  'Some spans of this turn came so late that its earlier ones were no longer kept.',
  "Finish the turn's work, and flush its spans, before replying.",
];
