// The `hooks` setting: functions, URLs or shell commands that prepare, read and clean up the agent's state around each trial.
import type { Context } from '../../base/context.js';
import { type Json, nestsTooDeep, parseJson } from '../../base/json.js';
import { clip } from '../../base/text.js';
import { isFunction, resolveFunction, runsInAgent } from '../../config/agent.js';
import { type HookName, hooksOf, type Settings } from '../../config/settings.js';
import type { Scenario } from '../../dataset/scenario.js';
import { HttpClient, urlAuthorization } from '../../http/client.js';
import { CallError, statusError } from '../../http/errors.js';
import { EndpointHealth, TimeoutError } from '../../http/health.js';
import type { Session } from '../agent.js';
import { HOOK_TRACE_ID, leaseOf } from '../local.js';
import { type Lease, Pool } from './pool.js';
import { Commands, FailureLog } from './process-tree.js';

export type HookScenario = Pick<Scenario, 'id' | 'setup' | 'metadata'>;

/** A hook that fails for this many scenarios in a row is broken, and the run stops. */
const MAX_FAILED_SCENARIOS = 3;

interface Hook {
  name: HookName;
  target: string;
  url?: URL;
  /** Where it is a function: the agent's process, or a pool for the hooks in its language. */
  runsIn?: 'agent' | Pool;
  health: EndpointHealth;
  hasWorked: boolean;
  /** The scenarios for which it has failed since it last worked. */
  failed: Set<string>;
}

/** One suite's hooks. Each has the suite's `timeout`. */
export class Hooks {
  readonly #hooks = new Map<HookName, Hook>();
  readonly #timeoutMs: number;
  readonly #client: HttpClient;
  readonly #commands: Commands;
  readonly #failures: FailureLog;

  readonly #pools = new Map<boolean, Pool>();
  /** The processes that a session's hooks run in, where those are not the agent's. */
  readonly #leases = new WeakMap<Session, Map<Pool, Lease>>();

  constructor(
    settings: Settings,
    private readonly ctx: Context,
  ) {
    const { module, dir, endpoint, start, start_timeout, timeout, concurrency } = settings;
    this.#timeoutMs = timeout * 1000;
    this.#client = new HttpClient(ctx);
    this.#commands = new Commands(ctx);
    this.#failures = new FailureLog(ctx);
    const apart = hooksOf(settings).filter(([, hook]) => isFunction(hook) && !runsInAgent(hook, module));
    for (const isPython of [true, false]) {
      const own = apart.filter(([, hook]) => hook.includes('.py#') === isPython);
      const targets = new Map(own.map(([name, hook]) => [resolveFunction(hook, dir), `hooks.${name}`]));
      const options = { targets, concurrency, startTimeoutMs: start_timeout * 1000 };
      if (targets.size > 0) this.#pools.set(isPython, new Pool(options, ctx));
    }
    for (const [name, given] of hooksOf(settings)) {
      const target = isFunction(given) ? resolveFunction(given, dir) : given;
      const pool = isFunction(given) ? this.#pools.get(given.includes('.py#')) : undefined;
      const runsIn = runsInAgent(given, module) ? 'agent' : pool;
      const url = (/^https?:\/\/\S+$/i.test(target) && URL.parse(target)) || undefined;
      const health = new EndpointHealth(concurrency);
      const isOnStartedAgent = start && url && url.origin === URL.parse(endpoint ?? '')?.origin;
      if (isOnStartedAgent && name === 'before') health.allowStartUp(start_timeout * 1000);
      this.#hooks.set(name, { name, target, url, runsIn, health, hasWorked: false, failed: new Set() });
    }
  }

  /** Rejects with an `InputError` where a function cannot be loaded. */
  async open(): Promise<void> {
    for (const pool of this.#pools.values()) await pool.open();
  }

  /**
   * Runs a hook, where it is set, and resolves with the state if that is the hook. A failure is a `CallError` that is
   * never the agent's: it leaves the trial unmeasured, or stops the run.
   */
  async run(name: HookName, scenario: HookScenario, session: Session, signal: AbortSignal): Promise<Json | undefined> {
    const hook = this.#hooks.get(name);
    try {
      return hook && (await this.#run(hook, scenario, session, signal));
    } finally {
      if (name === 'after') for (const lease of this.#leases.get(session)?.values() ?? []) lease.release();
    }
  }

  async #run(hook: Hook, scenario: HookScenario, session: Session, signal: AbortSignal): Promise<Json | undefined> {
    const { name } = hook;
    const lease = await this.#leaseFor(hook, session);
    try {
      const answer = await hook.health.call({ timeoutMs: this.#timeoutMs, signal }, (deadline) =>
        this.#ask(hook, lease, bodyOf(scenario, session.id), deadline, this.#failures),
      );
      const state = name === 'state' ? this.#stateIn(answer) : undefined;
      hook.hasWorked = true;
      hook.failed.clear();
      return state;
    } catch (error) {
      if (!(error instanceof CallError) || signal.aborted) throw error;
      hook.failed.add(scenario.id);
      // Waiting again for a hook that has never answered would only take more time.
      const isBroken = hook.failed.size >= MAX_FAILED_SCENARIOS || (!hook.hasWorked && !isAnswer(error));
      const remedy = `Check \`hooks.${name}\`, which \`thrice probe\` also runs. It has \`timeout\` seconds to finish.`;
      const message = `The \`${name}\` hook failed. ${error.message}`;
      throw new CallError(isBroken ? 'setup' : 'transient', message, { remedy });
    }
  }

  async close(): Promise<void> {
    const processes = [this.#commands, ...this.#pools.values()];
    await Promise.all([this.#client.close(), ...processes.map((one) => one.stop())]);
  }

  /** The state before the first turn. A hook need not know a session that has not begun, so a failure here is none. */
  async peek(scenario: HookScenario, session: Session, signal: AbortSignal): Promise<Json | undefined> {
    const hook = this.#hooks.get('state');
    if (!hook) return undefined;
    const lease = await this.#leaseFor(hook, session);
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(this.#timeoutMs))]);
    const answer = this.#ask(hook, lease, bodyOf(scenario, session.id), deadline);
    const state = parseState(await answer.catch(() => ''));
    signal.throwIfAborted();
    return state;
  }

  /** The state went with a process that has ended, but `after` may have more to clean up, and gets another. */
  async #leaseFor({ name, runsIn }: Hook, session: Session): Promise<Lease | undefined> {
    if (!runsIn) return undefined;
    let lease = leaseOf(session) as Lease;
    if (runsIn !== 'agent') {
      const leases = this.#leases.get(session) ?? new Map<Pool, Lease>();
      lease = leases.get(runsIn) ?? runsIn.lease();
      this.#leases.set(session, leases.set(runsIn, lease));
    }
    if (!lease.processId || name === 'after') await lease.acquire({ toCleanUp: name === 'after' });
    return lease;
  }

  /** Resolves with the text of the hook's answer. `failures` shows the log of one that fails. */
  async #ask(
    hook: Hook,
    lease: Lease | undefined,
    body: string,
    signal: AbortSignal,
    failures?: FailureLog,
  ): Promise<string> {
    const { name, url, target } = hook;
    if (url) return this.#post(url, body, signal);
    if (lease) {
      const traceparent = `00-${HOOK_TRACE_ID}-${HOOK_TRACE_ID.slice(16)}-01`;
      const request = { target, input: parseJson(body), traceparent, discards: name !== 'state' };
      const { value, error, traceback = '' } = await lease.send(request, signal);
      if (error === undefined) return value === undefined || value === null ? '' : JSON.stringify(value);
      failures?.show(name, traceback);
      throw new CallError('failed', `The function raised ${error}`);
    }
    const { code, how, stdout, stderr } = await this.#commands.run(target, `${body}\n`, signal);
    if (code === 0) return stdout;
    failures?.show(name, stderr || stdout);
    throw new CallError('failed', `The command ${how}.`);
  }

  async #post(url: URL, body: string, signal: AbortSignal): Promise<string> {
    const headers: Record<string, string> = { 'content-type': 'application/json' };
    if (url.username || url.password) headers.authorization = urlAuthorization(url);
    const response = await this.#client.send({ url, method: 'POST', headers, body, signal });
    if (response.status < 300) return response.body.toString();
    throw statusError(response, clip(this.ctx.secrets.redact(response.body.toString()).trim(), 300));
  }

  #stateIn(answer: string): Json {
    const state = parseState(answer);
    if (state !== undefined) return state;
    this.#failures.show('state', answer);
    throw new CallError('failed', 'It has to answer with one JSON value and nothing else.');
  }
}

function parseState(answer: string): Json | undefined {
  const state = parseJson(answer);
  return nestsTooDeep(state) ? undefined : state;
}

const bodyOf = ({ id, setup = null, metadata }: HookScenario, sessionId: string): string =>
  JSON.stringify({ scenario_id: id, session_id: sessionId, setup, metadata });

const isAnswer = (error: CallError): boolean => error.kind === 'failed' && !(error instanceof TimeoutError);
