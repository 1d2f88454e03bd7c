// One conversation with the agent, from its first hook to a trial that is ready to be scored.

import { type Exchange, newSession, type Session, type Transcript } from '../agent/agent.js';
import type { Connection } from '../agent/connect.js';
import type { Cookies } from '../agent/cookies.js';
import { type LocalAgent, processIdOf } from '../agent/local.js';
import type { Hooks } from '../agent/processes/hooks.js';
import type { Lease } from '../agent/processes/pool.js';
import type { Json, JsonObject } from '../base/json.js';
import type { AgentSettings } from '../config/agent.js';
import type { Scenario } from '../dataset/scenario.js';
import { CallError } from '../http/errors.js';
import { type EndpointHealth, TimeoutError } from '../http/health.js';
import type { Limiter } from '../http/limiter.js';
import { type Spend, totalSpend } from '../model/model.js';
import type { ModelProxy } from '../proxy/proxy.js';
import type { Tape, TapeOptions } from '../proxy/tape.js';
import type { Trial } from '../result/schema.js';
import { summariseTranscript } from '../result/trials.js';
import type { ExpectedTrace, TraceReceiver } from '../traces/receiver.js';
import { unmetAtStart } from './left-over-state.js';
import type { Spending } from './spending.js';
import { applyTrace, beginTrace } from './tracing.js';

const MAX_RESTARTS = 3;
/** A message that asks for no change, so that the state after it is the state that a trial starts from. */
const IDLE_MESSAGE = 'Hello.';

/** The next message of a simulated user, or undefined where the user stops. */
export type SimulatedUser = (scenario: Scenario, transcript: Transcript) => Promise<string | undefined>;

export interface Conversation {
  sessionId: string;
  transcript: Transcript;
  latencyMs: number;
  retries: number;
  dropped: number;
  unmetBefore?: string[];
  /** Why it did not reach its end, or cannot be scored. */
  error?: CallError;
  /** Resolves once the turns' spans are in the transcript, or `error` says why they are not. */
  traced?: Promise<void>;
  /** The cookies of its sessions, which are secrets until the trial has been redacted. */
  cookies: Cookies[];
  /** Its calls to the model, where they pass through the proxy. */
  tape?: Tape;
}

/** What stands around an agent, where its settings ask for it. */
export interface AgentServices {
  local?: LocalAgent;
  receiver?: TraceReceiver;
  hooks?: Hooks;
  proxy?: ModelProxy;
  /** Admits one conversation at a time, where trials share the agent's state. */
  lock?: Limiter;
}

interface ClientDeps extends AgentServices {
  settings: AgentSettings & { timeout: number };
  connection: Connection;
  health: EndpointHealth;
  spending: Spending;
  simulatedUser: SimulatedUser;
  signal: AbortSignal;
}

/** What the agent has shown that it can do. Until it has, a failure to do it is the set-up's fault. */
interface Abilities {
  replies: boolean;
  showsState: boolean;
}

/** Holds conversations with one agent, within its timeout, its concurrency and the job's spending limits. */
export class AgentClient {
  readonly #abilities: Abilities = { replies: false, showsState: false };

  constructor(private readonly deps: ClientDeps) {}

  get health(): EndpointHealth {
    return this.deps.health;
  }

  expectTrials(perScenario: number): void {
    this.deps.local?.pool?.expectTrials(perScenario);
  }

  /** Plays a scenario in a new session, with no retries if `once`. Rejects only where the whole suite has to stop. */
  converse(scenario: Scenario, once: boolean, taping: TapeOptions = {}): Promise<Conversation> {
    const { lock, proxy, health } = this.deps;
    const tape = proxy?.newTape({ ...taping, onRateLimit: (waitMs) => health.slowDown(waitMs) });
    const dialogue = new Dialogue(scenario, once, this.deps, this.#abilities, tape);
    if (!lock) return dialogue.play();
    return Promise.resolve(lock.acquire())
      .then(() => dialogue.play())
      .finally(() => lock.release());
  }
}

/** A turn that was answered, with its spans where they are awaited. */
interface AnsweredTurn {
  exchange: Exchange;
  spans?: ExpectedTrace;
}

/** Leaves a turn's deadline, so that a hook or the start of a process does not use up the agent's time. */
const NOT_READY = Symbol('not ready');

function unlessNotReady(error: unknown): undefined {
  if (error !== NOT_READY) throw error;
}

/** One conversation while it is under way. */
class Dialogue {
  readonly #counts = { latencyMs: 0, retries: 0, dropped: 0 };
  /** The hold on a function's process, in which every turn and hook of the conversation runs. */
  readonly #lease?: Lease;
  #session: Session;
  /** Every session so far, including those that a restart left behind. */
  readonly #sessions: Session[] = [];
  /** The session whose `before` hook has been called, and whose `after` hook has not. */
  #hooked?: Session;
  #unmetBefore?: string[];
  /** Whether the session is the one that only shows the state. */
  #isIdle = false;
  #restarts = 0;
  /** The next message of a simulated user. */
  #simulated?: string;
  /** For each turn of the session, resolves once its spans are in, with the error where they are not. */
  #traces: Promise<unknown>[] = [];

  constructor(
    private readonly scenario: Scenario,
    private readonly once: boolean,
    private readonly deps: ClientDeps,
    private readonly abilities: Abilities,
    private readonly tape?: Tape,
  ) {
    this.#lease = deps.local?.pool?.lease(scenario.id);
    this.#session = this.#newSession();
  }

  async play(): Promise<Conversation> {
    const { scenario, deps } = this;
    let failure: unknown;
    try {
      if (this.#checksState) await this.#readStartState();
      do {
        await this.#takeTurn();
        const { transcript } = this.#session;
        const mayGoOn = scenario.actor && transcript.length < scenario.actor.max_turns;
        this.#simulated = mayGoOn ? await deps.simulatedUser(scenario, transcript) : undefined;
      } while (this.#nextInput !== undefined);
      this.#keepState(deps.hooks && (await deps.hooks.run('state', scenario, this.#session, deps.signal)));
    } catch (error) {
      failure = error;
    }
    if (this.#hooked) {
      const cleanUpFailure = await this.#endSession().catch((error) => error);
      if (!failure || (failure instanceof CallError && cleanUpFailure?.kind === 'setup')) failure = cleanUpFailure;
    }
    this.#lease?.release();
    return this.#finish(failure);
  }

  get #checksState(): boolean {
    return this.scenario.evaluators?.includes('expected-state') ?? false;
  }

  /**
   * A reply's `state` shows only after a turn, and so may that of a hook. There, a session of its own is prepared in the
   * same way and is sent the idle message. An agent that takes no text cannot be asked.
   */
  async #readStartState(): Promise<void> {
    const { hooks, signal } = this.deps;
    await this.#prepare();
    if (this.#unmetBefore || typeof this.#nextInput !== 'string') return;
    this.#isIdle = true;
    this.#session.history = [];
    let state: Json | undefined;
    try {
      await this.#takeTurn();
      state = (await hooks?.peek(this.scenario, this.#session, signal)) ?? this.#session.transcript[0]?.state;
    } catch (error) {
      if (!(error instanceof CallError) || signal.aborted) throw error;
    }
    this.#isIdle = false;
    this.#restart();
    this.#unmetBefore = await unmetAtStart(this.scenario, state);
  }

  #restart(): void {
    this.#session = this.#newSession();
    this.#traces = [];
    this.#counts.latencyMs = 0;
  }

  #finish(failure: unknown): Conversation {
    // Ending a session can stop the agent's process, which may still be exporting spans.
    const endSessions = () => {
      for (const session of this.#sessions) this.deps.connection.endSession(session);
    };
    if (this.#traces.length === 0) endSessions();
    else void Promise.all(this.#traces).then(endSessions);
    const error = failure ? this.#trialError(failure) : undefined;
    const { id, transcript } = this.#session;
    const { latencyMs, retries, dropped } = this.#counts;
    const cookies = this.#sessions.map((session) => session.cookies).filter((cookies) => cookies !== undefined);
    const conversation: Conversation = { sessionId: id, transcript, latencyMs, retries, dropped, error, cookies };
    if (this.tape) conversation.tape = this.tape;
    if (this.#unmetBefore) conversation.unmetBefore = this.#unmetBefore;
    if (this.#traces.length > 0) {
      conversation.traced = Promise.all(this.#traces).then((failures) => {
        const [first] = failures.filter(Boolean).map((one) => this.#trialError(one));
        conversation.error ??= first;
      });
    }
    return conversation;
  }

  get #nextInput(): string | JsonObject | undefined {
    if (this.#isIdle) return IDLE_MESSAGE;
    return this.scenario.turns[this.#session.transcript.length]?.input ?? this.#simulated;
  }

  #newSession(): Session {
    const session = newSession(this.#isIdle ? [] : this.scenario.history);
    session.metadata = this.scenario.metadata;
    if (this.tape?.options.replays) session.isReplay = true;
    if (this.#lease) session.state.lease = this.#lease;
    this.#sessions.push(session);
    return session;
  }

  /** Resolves with the reply. The cost may come only with the spans, so the spending limit goes on waiting for those. */
  async #takeTurn(): Promise<void> {
    const { settings, spending, health, local, hooks, signal } = this.deps;
    const onRetry = (error: CallError) => this.#onRetry(error);
    const options = { timeoutMs: settings.timeout * 1000, signal, onRetry, once: this.once };
    const admitted = spending.admit('agent');
    if (admitted) await admitted;
    let answered: AnsweredTurn | undefined;
    try {
      while (!answered) {
        if (local || hooks) await this.#prepare();
        answered = await health.call(options, (deadline) => this.#send(deadline)).catch(unlessNotReady);
      }
    } catch (error) {
      spending.settle('agent');
      throw (
        (error instanceof TimeoutError && this.tape && this.deps.proxy?.stallIn(this.tape, options.timeoutMs)) || error
      );
    }
    const { exchange, spans } = answered;
    const settle = () => spending.settle('agent', { calls: 1, cost_usd: exchange.cost_usd });
    if (!spans) return settle();
    // A command has exported its spans, since it has exited.
    const ended = Promise.resolve(this.#lease?.settle(options.timeoutMs, signal));
    const traced = ended.then(() => spans.read(signal)).then((trace) => applyTrace(exchange, trace, settings));
    this.#traces.push(
      traced.then(settle, (error) => {
        spans.discard();
        spending.settle('agent');
        return error;
      }),
    );
    // The process is needed until it has exported. Only a server's spans are left to come while the conversation goes on.
    await ended.catch(() => {});
  }

  /** Waits for the agent's process, and calls the `before` hook where the session is new. */
  async #prepare(): Promise<void> {
    const { hooks, signal } = this.deps;
    signal.throwIfAborted();
    if (this.#lease && !this.#lease.isReady) {
      // A process that has ended took with it the earlier turns, and whatever the `before` hook had prepared in it.
      if (this.#session.transcript.length > 0 || this.#hooked === this.#session) {
        this.#onRetry(new CallError('transient', "The module's process ended in the middle of the conversation."));
      }
      await this.#lease.acquire();
    }
    if (!hooks || this.#hooked === this.#session) return;
    await this.#endSession();
    this.#hooked = this.#session;
    await hooks.run('before', this.scenario, this.#session, signal);
    if (!this.#checksState) return;
    const state = await hooks.peek(this.scenario, this.#session, signal);
    this.#unmetBefore = (await unmetAtStart(this.scenario, state)) ?? this.#unmetBefore;
  }

  async #send(deadline: AbortSignal): Promise<AnsweredTurn> {
    const { connection, spending, local, hooks, receiver } = this.deps;
    const session = this.#session;
    if (this.#lease?.isReady === false || (hooks && this.#hooked !== session)) throw NOT_READY;
    const input = this.#nextInput as string | JsonObject;
    const attachments = this.#isIdle ? undefined : this.scenario.turns[session.transcript.length]?.attachments;
    spending.countRequest();
    session.sentAt = undefined;
    session.attachments = attachments;
    const ids = beginTrace(session);
    const spans = receiver?.expect(ids, local && processIdOf(session));
    const turn = this.tape?.beginTurn(session, input, addressOf(session, local));
    try {
      const reply = await connection.agent(input, session, deadline);
      if (turn) await turn.end().then(() => turn.describe(reply, this.deps.settings, Boolean(spans)));
      const exchange: Exchange = Object.assign({ input }, reply, { trace_id: ids.traceId, session_id: session.id });
      if (attachments) exchange.attachments = attachments;
      this.#counts.latencyMs += (session.endedAt ?? 0) - (session.sentAt ?? 0);
      session.transcript.push(exchange);
      this.abilities.replies = true;
      if (exchange.state !== undefined) this.abilities.showsState = true;
      return { exchange, spans };
    } catch (error) {
      spans?.discard();
      throw turn ? turn.fail(error) : error;
    }
  }

  #onRetry(error: CallError): void {
    const session = this.#session;
    // The agent may have acted on a request that was lost, so the conversation starts again.
    if (error.kind === 'transient') {
      if (this.#restarts++ >= MAX_RESTARTS) throw error;
      this.#restart();
    } else if (
      (this.#lease || error.details.fromProvider) &&
      (this.#session.transcript.length === 0 || this.#restarts++ < MAX_RESTARTS)
    ) {
      // So may a function before its provider refused it. A long conversation must still be able to get through.
      this.#restart();
    }
    this.tape?.forget(session, session !== this.#session);
    this.#counts.retries++;
    if (error.details.dropped) this.#counts.dropped++;
  }

  /** `state` is what the `state` hook gave, if there is one. */
  #keepState(state: Json | undefined): void {
    if (state !== undefined) (this.#session.transcript.at(-1) as Exchange).state = state;
    else if (this.#checksState && !this.abilities.showsState) {
      const message = `\`${this.scenario.id}\` has \`expected_state\`, and nothing shows the agent's state.`;
      const remedy = 'Set `hooks.state` to a command or URL that answers with it, or put `state` in the reply.';
      throw new CallError('setup', message, { remedy });
    }
  }

  /** The `after` hook runs even when the run has been interrupted, so it has a signal of its own. */
  async #endSession(): Promise<void> {
    const session = this.#hooked;
    this.#hooked = undefined;
    if (session) await this.deps.hooks?.run('after', this.scenario, session, new AbortController().signal);
  }

  /** The error as it concerns this trial. One that concerns the whole suite is thrown on. */
  #trialError(error: unknown): CallError {
    if (!(error instanceof CallError) || this.deps.signal.aborted) throw error;
    if (error instanceof TimeoutError) this.#counts.latencyMs += this.deps.settings.timeout * 1000;
    if (error.details.dropped) this.#counts.dropped++;
    if (error.kind !== 'setup') return error;
    // From an agent that has been understood before, an unreadable reply is its own fault and not the set-up's.
    const unreadable = Math.floor((error.details.status ?? 0) / 100) === 2;
    if (unreadable && this.abilities.replies) return new CallError('failed', error.message);
    throw error;
  }
}

/** A trial that has not been scored yet or, where the conversation broke off, never will be. */
export function trialOf({ reason, run }: Pick<Trial, 'reason' | 'run'>, conversation: Conversation): Trial {
  const { transcript, error, retries, dropped, latencyMs } = conversation;
  const outcome = error?.kind === 'failed' ? 'agent-error' : 'unmeasured';
  const trial: Trial = { reason, run, outcome, transcript, scores: [] };
  Object.assign(trial, summariseTranscript(transcript));
  if (retries + dropped > 0) Object.assign(trial, { retries, dropped });
  // A timeout is the slowest kind of trial, so a percentile must not leave it out.
  if (!error || error instanceof TimeoutError) trial.latency_ms = Math.round(latencyMs * 10) / 10;
  if (error) return { ...trial, error: error.message };
  const { usage, cost_usd } = spendOf(transcript);
  if (conversation.unmetBefore) trial.unmet_before = conversation.unmetBefore;
  if (usage) trial.usage = usage;
  if (cost_usd !== undefined) trial.cost_usd = cost_usd;
  return trial;
}

/** A server is one process, which has one address at the proxy. */
export const SERVER_ADDRESS = 'server';
export const addressOf = (session: Session, local?: LocalAgent): string =>
  local ? processIdOf(session) : SERVER_ADDRESS;

export const spendOf = (transcript: Transcript): Spend =>
  totalSpend(transcript.map(({ usage, cost_usd }) => ({ calls: 1, usage, cost_usd })));
