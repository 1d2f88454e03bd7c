// One conversation's calls to its model: what they show of each turn, and their recording or their replay.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply, Session } from '../agent/agent.js';
import type { ParsedReply } from '../agent/protocols/index.js';
import { allOrUnknown, costOf, totalUsage } from '../agent/usage.js';
import { asText, hashOf, type Json, type JsonObject, mapStrings } from '../base/json.js';
import type { AgentSettings } from '../config/agent.js';
import type { DefinitionCollector } from '../definition/definition.js';
import { modelOf, type Rewrite, type WireFormat } from '../definition/request.js';
import { CallError } from '../http/errors.js';
import { innerCallsIn, toolCallsIn } from './formats.js';
import { marksIn, type UpstreamRequest } from './normalise.js';
import { commonStart, type Recording, type WholeCall, wholeCalls } from './recording.js';

/** An agent may reply on a stream's last event, a moment before the stream itself ends. */
const STREAM_END_MS = { own: 1_000, shared: 25 };

/** A request that the proxy has read. */
export interface Received extends UpstreamRequest {
  /** The variable of `model_proxy.upstreams` through which it came, and the address of the process that sent it. */
  variable: string;
  address: string;
  keys: string[];
  /** For each key whose origin is known, the variables that hold it. */
  keySources: string[][];
}

/** The proxy's own answer to a request that gets none from an upstream or a recording. */
export interface Refusal {
  status: number;
  message: string;
}

/** One request to an upstream, and what has become of it so far. */
export interface Call {
  request: Received;
  format?: WireFormat;
  /** Both are worked out when they are first needed, so that they do not delay the request. */
  body(): JsonObject | undefined;
  lines(): string[];
  /** The turns that were in flight at its address, or the one that it is known to belong to. */
  turns: Turn[];
  /** Those among them whose input it holds, once that has been looked at. */
  quoted?: Turn[];
  /** When it was sent, or the last of its response arrived. */
  heardAt: number;
  hasBegun?: boolean;
  ended: Promise<void>;
  /** Neither is set while it is under way, or if the agent hung up. */
  response?: Omit<WholeCall, 'lines' | 'shared'>;
  /** It is the provider's or the set-up's, and never the agent's. */
  failure?: CallError;
  reading?: ParsedReply;
  /** Sets `reading` from a 2xx response, or gives the error where the provider broke off. */
  read(type: string, body: Buffer): CallError | undefined;
  /** Why its response cannot be recorded. */
  flaw?: string;
}

/** A recorded call that a replay may serve once. */
export interface Cue extends WholeCall {
  request: string;
  /** The same in every recording that holds this call. */
  id: string;
  isServed?: boolean;
}

/** What is kept of an answered call, to hold a live one against it. */
export interface Answer {
  /** A hash of the upstream, the key and the model that was asked for. */
  route: string;
  /** A hash of the request, and the number of places in it where text may differ. */
  request: string;
  marks: number;
  ms: number;
  model?: string;
  inputTokens?: number;
}

export interface TapeOptions {
  /** Gets every request. */
  collector?: DefinitionCollector;
  /** The calls are answered from this, and none is forwarded. */
  replays?: Recording;
  /** Each replayed call takes as long as it did. */
  isPaced?: boolean;
  rewrite?: Rewrite;
  onRateLimit?(waitMs: number): void;
}

export const cuesOf = (recording: Recording): Cue[] =>
  wholeCalls(recording).map((call) => {
    const request = call.lines.join('\n');
    return { ...call, request, id: hashOf([request, call.response, call.ms]) };
  });

export class Tape {
  turns: Turn[] = [];
  readonly cues: Cue[];
  /** In a replay: the first thing that the agent did differently, in words. */
  miss?: string;
  /** In a replay: a request that matched nothing, or that matched several trials, came while this was in flight. */
  wasBeside?: 'miss' | 'twin';

  constructor(
    readonly options: TapeOptions,
    /** The turns in flight, which the proxy ties calls to. */
    private readonly inFlight: { add(turn: Turn): void; delete(turn: Turn): void },
  ) {
    this.cues = options.replays ? cuesOf(options.replays) : [];
  }

  /** `address` is that of the process which has the session. */
  beginTurn(session: Session, input: string | JsonObject, address: string): Turn {
    const turn = new Turn(this, session, input, address, () => this.inFlight.delete(turn));
    this.turns.push(turn);
    this.inFlight.add(turn);
    return turn;
  }

  /** Drops the session's last turn, which is to be sent again, or all of its turns where it starts again. */
  forget(session: Session, whole: boolean): void {
    const first = whole ? 0 : session.transcript.length;
    this.turns = this.turns.filter((turn) => turn.session !== session || turn.index < first);
  }

  /** The calls that count, which leaves out those that the agent's client made again. */
  get calls(): Call[] {
    return [...new Set(this.turns.flatMap((turn) => turn.ownCalls))];
  }

  get answers(): Answer[] {
    return this.calls.flatMap(({ request: { variable, keys, url }, body, lines, response, reading }) => {
      if (!response) return [];
      const request = lines().join('\n');
      return {
        route: hashOf([variable, keys, modelOf({ path: url.pathname, body: body() ?? {} })]),
        request: hashOf(request),
        marks: marksIn(request),
        ms: response.ms,
        model: reading?.model,
        inputTokens: reading?.modelCalls?.[0]?.input_tokens,
      };
    });
  }

  /** The recorded request that is most like one which matched none. */
  nearest(lines: string[]): Cue | undefined {
    const sent = new Set(lines);
    const distance = (cue: Cue) =>
      cue.lines.length + lines.length - 2 * cue.lines.filter((line) => sent.has(line)).length;
    return this.cues
      .filter(({ isServed }) => !isServed)
      .sort((a, b) => distance(a) - distance(b) || commonStart(b.lines, lines) - commonStart(a.lines, lines))[0];
  }
}

/** One turn, from its request to its reply. */
export class Turn {
  /** Every call that may be this turn's. */
  calls: Call[] = [];
  readonly traceId?: string;
  /** Its place in the conversation. */
  readonly index: number;
  /** Whether every call that it may have made is known to be its own. */
  isTied = true;
  /** The tokens that passed through the proxy, where they are known. */
  seenTokens?: number;

  constructor(
    readonly tape: Tape,
    readonly session: Session,
    readonly input: string | JsonObject,
    readonly address: string,
    readonly leave: () => void,
  ) {
    this.traceId = session.traceparent?.split('-')[1];
    this.index = session.transcript.length;
  }

  /** A call that several turns were in flight for is taken to come from those whose input it holds, if there are any. */
  static likelyOwners(call: Call): Turn[] {
    if (call.turns.length < 2) return call.turns;
    if (!call.quoted) {
      const sent = stringsIn(call.body() ?? null).join('\n');
      call.quoted = call.turns.filter(({ input }) => stringsIn(input).every((text) => sent.includes(text.trim())));
    }
    const quoted = call.quoted.filter((turn) => call.turns.includes(turn));
    return quoted.length > 0 ? quoted : call.turns;
  }

  get ownCalls(): Call[] {
    return withoutRetried(this.calls.filter((call) => Turn.likelyOwners(call).includes(this)));
  }

  /** Whether the model asked for a tool in a call that may be this turn's, or another's. */
  get hasUntiedTools(): boolean {
    const { replays } = this.tape.options;
    if (replays) return replays.untied_tools?.includes(this.index) ?? false;
    return !this.isTied && this.calls.some(({ reading }) => reading?.tool_calls?.length);
  }

  /** Throws where the provider failed, since a reply that was made without the model says nothing about the agent. */
  async end(): Promise<void> {
    this.leave();
    const streaming = this.calls.filter((call) => call.hasBegun && !call.response && !call.failure);
    for (const call of streaming.filter((one) => Turn.likelyOwners(one).includes(this))) {
      const waitMs = STREAM_END_MS[Turn.likelyOwners(call).length > 1 ? 'shared' : 'own'];
      await Promise.race([call.ended, sleep(waitMs, undefined, { ref: false })]);
    }
    // What outlasts this turn, and may be another's, is another's.
    this.calls = this.calls.filter((call) => {
      if (call.response || call.failure) return true;
      const owners = Turn.likelyOwners(call);
      if (owners.length === 1 && owners[0] === this) return true;
      call.turns = call.turns.filter((turn) => turn !== this);
      return false;
    });
    const failure = this.ownCalls.find((call) => call.failure)?.failure;
    if (failure) throw failure;
  }

  /** The error of a turn that gave no reply, or the provider's if that came first. */
  fail(error: unknown): unknown {
    this.leave();
    if (!(error instanceof CallError)) return error;
    if (this.tape.miss || this.tape.wasBeside) return new CallError('failed', error.message, error.details);
    return withoutRetried(this.calls).find((call) => call.failure)?.failure ?? error;
  }

  /** Adds to the reply what its calls show. Where they cannot be tied or read, that stays unknown. */
  async describe(reply: Reply, settings: AgentSettings, hasSpans: boolean): Promise<void> {
    const { replays } = this.tape.options;
    if (this.session.callsAreAssumed && !reply.tool_calls?.length && this.hasUntiedTools) delete reply.tool_calls;
    if (replays ? replays.untied?.includes(this.index) : !this.isTied) return;
    const asked = this.ownCalls.filter(({ format, response }) => format && (response?.status ?? 0) < 300);
    const readings = asked.flatMap(({ reading }) => (reading?.output === undefined ? [] : reading));
    if (asked.length === 0 || readings.length < asked.length) return;

    // The agent and its spans know which calls were run, and the model only which it asked for.
    const requests = () => asked.map(({ body, reading }) => ({ body: body() ?? {}, reading }));
    if (!hasSpans && !reply.tool_calls?.length) {
      reply.tool_calls = toolCallsIn(requests());
      if (settings.reports_tool_calls === false) reply.unseen_calls = true;
      else delete reply.unseen_calls;
    } else if (!hasSpans && reply.tool_calls && !settings.reports_tool_calls) {
      reply.tool_calls = [...reply.tool_calls, ...innerCallsIn(requests(), reply.tool_calls)];
    }
    reply.model ??= readings.at(-1)?.model;
    const usage = allOrUnknown(
      readings.map(({ modelCalls = [], model }) => modelCalls.map((call) => ({ ...call, model: call.model ?? model }))),
    );
    if (usage.length === 0) return;
    const seen = totalUsage(usage);
    this.seenTokens = tokensIn(seen);
    if (tokensIn(reply.usage) > this.seenTokens) return;
    const isPriced = !settings.prices && readings.every(({ cost_usd }) => cost_usd !== undefined);
    const billed = isPriced ? readings.reduce((sum, { cost_usd = 0 }) => sum + cost_usd, 0) : undefined;
    if (tokensIn(reply.usage) < this.seenTokens || reply.cost_usd === undefined)
      reply.cost_usd = billed ?? (await costOf(usage, settings)) ?? reply.cost_usd;
    reply.usage = seen;
  }
}

export const tokensIn = (usage: Reply['usage']): number => (usage ? usage.input_tokens + usage.output_tokens : 0);

function stringsIn(value: Json): string[] {
  const found: string[] = [];
  mapStrings(value, (text) => `${found.push(text)}`);
  return found;
}

function withoutRetried(calls: Call[]): Call[] {
  const isSame = (one: Call, other: Call) => asText(one.lines()) === asText(other.lines());
  return calls.filter((call, at) => call.response || !calls.slice(at + 1).some((later) => isSame(call, later)));
}
