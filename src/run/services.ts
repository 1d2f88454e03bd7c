import type { Context } from '../base/context.js';
import type { InputError } from '../base/error.js';
import type { SuiteSettings } from '../config/settings.js';
import { Limiter } from '../http/limiter.js';
import type { ToolMiss } from '../replay/proxy.js';

/** What suites with the same `start` and `tools` share: the agent's process, the tool proxy and the limiters. */
export class Services {
  /** Tool requests that had no recording, oldest first. */
  misses: ToolMiss[] = [];
  readonly #limiters = new Map<string, Limiter>();
  readonly #stops: (() => Promise<void>)[] = [];
  readonly #death = new AbortController();
  #started?: Promise<void>;

  constructor(
    private readonly suites: [SuiteSettings, ...SuiteSettings[]],
    private readonly record: boolean,
    private readonly ctx: Context,
  ) {}

  /** Aborted, with an `InputError`, if the started agent dies. */
  get signal(): AbortSignal {
    return this.#death.signal;
  }

  /** Suites that call one endpoint share its slots, so that together they stay within `concurrency`. */
  limiterFor(endpoint: string): Limiter {
    const callers = this.suites.filter((suite) => suite.endpoint === endpoint || suite.baseline_endpoint === endpoint);
    const limiter = this.#limiters.get(endpoint) ?? new Limiter(Math.min(...callers.map((suite) => suite.concurrency)));
    this.#limiters.set(endpoint, limiter);
    return limiter;
  }

  /** Starts them, the first time that a trial needs them. */
  ready(): Promise<void> {
    this.#started ??= this.#start();
    return this.#started;
  }

  async stop(): Promise<void> {
    for (const stop of this.#stops.reverse()) await stop();
  }

  async #start(): Promise<void> {
    const [settings] = this.suites;
    if (settings.tools) {
      const { startToolProxy } = await import('../replay/proxy.js');
      const proxy = await startToolProxy(settings.tools, settings.dir, this.record, this.ctx);
      this.misses = proxy.misses;
      this.#stops.push(() => proxy.close());
    }
    if (!settings.start) return;

    const endpoints = this.suites.flatMap(({ endpoint }) => endpoint ?? []);
    const timeoutMs = settings.start_timeout * 1000;
    for (const endpoint of endpoints) this.limiterFor(endpoint).startingUntil = performance.now() + timeoutMs;
    const { startAgent } = await import('./agent-process.js');
    const urls = endpoints.map((endpoint) => new URL(endpoint));
    const agent = await startAgent(settings.start, urls, timeoutMs, this.ctx);
    this.#stops.push(() => agent.stop());
    void agent.died.then((error: InputError) => this.#death.abort(error));
    await agent.listening;
  }
}
