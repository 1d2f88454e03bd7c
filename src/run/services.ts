// What a suite's trials run against: the agent's process, its hooks, the receiver for its spans, the stand-in for its
// tools, and the connections to it.

import { connectAgent } from '../agent/connect.js';
import type { Cookies } from '../agent/cookies.js';
import type { LocalAgent } from '../agent/local.js';
import type { AgentProcess } from '../agent/processes/agent-process.js';
import type { EnvOf } from '../agent/processes/launcher.js';
import { memoized } from '../base/collections.js';
import type { Context } from '../base/context.js';
import { EmptySecret, InputError } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { hasAgent, isLocal, NO_AGENT_REMEDY, resolveFunction, runsInAgent } from '../config/agent.js';
import { hooksOf, receiverOptions, recordedRuns, type Settings, sharesState } from '../config/settings.js';
import { CallError } from '../http/errors.js';
import { EndpointHealth } from '../http/health.js';
import { Limiter } from '../http/limiter.js';
import type { ModelProxy } from '../proxy/proxy.js';
import type { ToolMiss } from '../replay/proxy.js';
import type { Side } from '../result/trials.js';
import type { TraceReceiver } from '../traces/receiver.js';
import { AgentClient, type AgentServices, SERVER_ADDRESS, type SimulatedUser } from './conversation.js';
import { Stop } from './faults.js';
import { Server } from './server.js';
import type { Spending } from './spending.js';

/** Without a live baseline, both sides are the same client. */
export interface SuiteClients extends Record<Side, AgentClient> {
  close(): Promise<void>;
}

type Closer = () => Promise<void> | void;

/** Suites with the same key can share one `Services`. */
export const servicesKey = (settings: Settings): string =>
  JSON.stringify([settings.start, settings.tools, settings.model_proxy, receiverOptions(settings)]);

/** Suites with the same key call the same agent. */
const agentKey = ({ endpoint, module, command, model }: Settings): string =>
  endpoint ?? JSON.stringify([module, command, model]);

/** What a group of suites shares. Nothing is started until a trial needs it. */
export class Services {
  /** By session id: the cookies of traced conversations, which spans that come late may still show. */
  readonly tracedCookies = new Map<string, Cookies[]>();
  /** Tool requests that had no recording, oldest first. */
  toolMisses: ToolMiss[] = [];
  /** Set once a suite with `traces` has been opened. */
  receiver?: TraceReceiver;
  /** Set once a suite with `model_proxy` has been opened. */
  proxy?: ModelProxy;
  /** Set once a suite with `start` has been opened. */
  server?: Server;
  /** Whether trials run one at a time. A suite without hooks could disturb the state of one that has them. */
  readonly isSerial: boolean;
  readonly #lock = new Limiter(1);
  readonly #healthOf = memoized((key: string) => new EndpointHealth(this.#concurrencyOf(key), this.ctx.log));
  readonly #localAgents = new Map<string, Promise<LocalAgent>>();
  readonly #stops: Closer[] = [];
  readonly #death = new AbortController();
  #withheld: string[] = [];
  #started?: Promise<void>;

  constructor(
    private readonly suites: Settings[],
    private readonly record: boolean,
    private readonly ctx: Context,
  ) {
    this.isSerial = suites.some(sharesState);
  }

  /** Aborted, with an `InputError`, if the started agent dies. */
  get signal(): AbortSignal {
    return this.#death.signal;
  }

  /** Has the agent start with stand-ins for these keys, which the job lacks, unless it has started already. */
  withhold(keys: string[]): void {
    this.#withheld = keys;
  }

  /** Starts what one suite needs, where that is still to do. */
  async open(settings: Settings): Promise<AgentServices> {
    if (settings.traces === true && !settings.start && !isLocal(settings)) throw unreachableByTraces();
    this.#started ??= this.#start(settings);
    await this.#started;
    const local = isLocal(settings) ? await this.#localAgentOf(settings) : undefined;
    // The code that reads its replies loads while its first process starts.
    if (local?.pool) await Promise.all([local.pool.open(), import('../agent/protocols/json.js')]);
    const hooks = settings.hooks && new (await import('../agent/processes/hooks.js')).Hooks(settings, this.ctx);
    if (hooks) this.#stops.push(() => hooks.close());
    await hooks?.open();
    return { local, hooks, receiver: this.receiver, proxy: this.proxy, lock: this.isSerial ? this.#lock : undefined };
  }

  /** Opens one suite's connections. What a replay's calls show of the agent's health does not hold for live ones. */
  async connect(suite: Settings, spending: Spending, ctx: Context, isForReplay = false): Promise<SuiteClients> {
    if (suite.empty_secrets.length > 0) {
      const message = `Not run, because a secret is empty: ${suite.empty_secrets.join(', ')}.`;
      throw new EmptySecret({ message, remedy: 'Check that the secret exists and reaches this run.' });
    }
    if (!hasAgent(suite)) {
      const message = 'There are trials to run, and no endpoint was given.';
      throw new Stop({ kind: 'setup', message, remedy: NO_AGENT_REMEDY });
    }
    const services = await this.open(suite);

    const closers: Closer[] = [];
    const simulatedUser = lazySimulatedUser(suite, spending, closers, ctx);
    const clientFor = async (settings: Settings, local?: LocalAgent) => {
      const connection = await connectAgent(settings, ctx, { local, traced: Boolean(services.receiver) });
      const health = isForReplay ? this.#replayHealthOf(settings) : this.#healthOf(agentKey(settings));
      ctx.signal.addEventListener('abort', () => health.wake());
      closers.push(
        () => connection.close(),
        () => health.wake(),
      );
      const { signal } = ctx;
      const proxy = settings === suite ? services.proxy : undefined;
      return new AgentClient({
        ...services,
        local,
        proxy,
        settings,
        connection,
        health,
        spending,
        simulatedUser,
        signal,
      });
    };
    const candidate = await clientFor(suite, services.local);
    const endpoint = suite.baseline_endpoint;
    const baseline = endpoint ? await clientFor({ ...suite, endpoint }) : candidate;
    return { candidate, baseline, close: async () => void (await Promise.all(closers.map((close) => close()))) };
  }

  async stop(): Promise<void> {
    for (const stop of this.#stops.reverse()) await stop();
  }

  /** Suites that call one agent share its limit, so that together they stay within `concurrency`. */
  #concurrencyOf(key: string): number {
    const callers = this.suites.filter((suite) => agentKey(suite) === key || suite.baseline_endpoint === key);
    return this.isSerial ? 1 : Math.min(...callers.map((suite) => suite.concurrency));
  }

  #replayHealthOf(settings: Settings): EndpointHealth {
    const health = new EndpointHealth(this.#concurrencyOf(agentKey(settings)));
    if (settings.start) health.allowStartUp(settings.start_timeout * 1000);
    return health;
  }

  /** The context of the agent's own processes, whose spans go to the receiver. */
  #agentContext(env: Context['env'] = {}): Context {
    return { ...this.ctx, env: { ...this.ctx.env, ...this.receiver?.env, ...env } };
  }

  #localAgentOf(settings: Settings): Promise<LocalAgent> {
    const key = agentKey(settings);
    const agent = this.#localAgents.get(key) ?? this.#createLocalAgent(settings);
    this.#localAgents.set(key, agent);
    return agent;
  }

  async #createLocalAgent(settings: Settings): Promise<LocalAgent> {
    const { module, command = '', model, dir, start_timeout } = settings;
    const ctx = this.#agentContext(model ? { MODEL: model } : {});
    const envOf: EnvOf = (processId) => ({ ...this.receiver?.envOf(processId), ...this.proxy?.envOf(processId) });
    let agent: LocalAgent;
    if (module) {
      const { moduleAgent } = await import('../agent/processes/module-agent.js');
      const key = agentKey(settings);
      const target = resolveFunction(module, dir);
      const hooks = this.suites.filter((suite) => agentKey(suite) === key).flatMap(hooksOf);
      const targets = new Map([[target, 'module']]);
      for (const [name, hook] of hooks)
        if (runsInAgent(hook, module)) targets.set(resolveFunction(hook, dir), `hooks.${name}`);
      const [concurrency, { runs }] = [this.#concurrencyOf(key), recordedRuns(settings)];
      const options = { targets, envOf, concurrency, runs, startTimeoutMs: start_timeout * 1000 };
      ctx.log(`Loading the agent: ${repositoryPath(target, ctx.root)}`);
      agent = moduleAgent(target, options, Boolean(this.receiver), ctx);
    } else agent = (await import('../agent/processes/command-agent.js')).commandAgent(command, envOf, ctx);
    this.#stops.push(() => agent.stop());
    return agent;
  }

  async #start(settings: Settings): Promise<void> {
    if (settings.tools) {
      const { startToolProxy } = await import('../replay/proxy.js');
      const proxy = await startToolProxy(settings.tools, settings.dir, this.record, this.ctx);
      this.toolMisses = proxy.misses;
      this.#stops.push(() => proxy.close());
    }
    const traces = receiverOptions(settings);
    if (traces) {
      // A fixed port is there for a running server, which may also stand behind a function or a command.
      const options = { ...traces, isLocal: !settings.start && traces.port === undefined };
      const receiver = await (await import('../traces/receiver.js')).startTraceReceiver(options, this.ctx);
      this.receiver = receiver;
      this.#stops.push(() => receiver.close());
    }
    if (settings.model_proxy) {
      const { ModelProxy } = await import('../proxy/proxy.js');
      const proxy = await ModelProxy.start(settings.model_proxy, this.#withheld, this.ctx);
      this.proxy = proxy;
      this.#stops.push(() => proxy.close());
    }
    if (!settings.start) return;
    this.ctx.log(`Starting the agent: ${settings.start}`);
    const server = new Server({
      launch: (recovers) => this.#launch(settings.start as string, settings.start_timeout * 1000, recovers),
      proxy: this.proxy,
      onDeath: (error) => this.#death.abort(error),
      log: this.ctx.log,
    });
    this.server = server;
    this.#stops.push(() => server.stop());
    await server.start();
  }

  async #launch(command: string, timeoutMs: number, recovers: () => boolean): Promise<AgentProcess> {
    const endpoints = this.suites.flatMap(({ endpoint }) => endpoint ?? []);
    for (const endpoint of endpoints) this.#healthOf(endpoint).allowStartUp(timeoutMs);
    const { startAgent } = await import('../agent/processes/agent-process.js');
    const urls = endpoints.map((endpoint) => new URL(endpoint));
    return startAgent(command, urls, timeoutMs, this.#agentContext(this.proxy?.envOf(SERVER_ADDRESS)), recovers);
  }
}

function unreachableByTraces(): InputError {
  return new InputError({
    message: '`traces: true` reaches only an agent that Thrice starts, and this one is already running.',
    remedy:
      'Have Thrice start it, or set `traces: { port: 4318 }` and start it with OTEL_EXPORTER_OTLP_ENDPOINT=http://127.0.0.1:4318.',
  });
}

/** The judge's model plays the user. It is connected when a scenario first needs it. */
function lazySimulatedUser(settings: Settings, spending: Spending, closers: Closer[], ctx: Context): SimulatedUser {
  const connect = async () => {
    if (!settings.judge) throw new CallError('setup', 'A simulated user needs a model.', { remedy: 'Set `judge`.' });
    const [{ connectModel }, { nextUserTurn }] = await Promise.all([
      import('../model/connect.js'),
      import('../judge/simulated-user.js'),
    ]);
    const model = await connectModel(settings.judge, settings.dir, ctx);
    closers.push(() => model.close());
    return nextUserTurn.bind(undefined, model);
  };
  let user: ReturnType<typeof connect> | undefined;
  return async (scenario, transcript) => {
    user ??= connect();
    const ask = await user;
    const { message, error } = await spending.metered(
      'judge',
      () => ask(scenario, ctx.secrets.redactRecord(transcript)),
      (turn) => turn,
    );
    if (error) throw new CallError('transient', `The simulated user gave no message. ${error}`);
    return message;
  };
}
