// Lends each conversation in flight a process of its own, and decides when another process is worth starting.
import { availableParallelism, totalmem } from 'node:os';
import { performance } from 'node:perf_hooks';
import type { Context } from '../../base/context.js';
import { InputError } from '../../base/error.js';
import { count } from '../../base/text.js';
import { CallError } from '../../http/errors.js';
import { type EnvOf, Launcher, type Targets } from './launcher.js';
import type { RunnerMessage, RunnerRequest, Worker } from './worker.js';

/** How long conversations wait for a process before the pool considers growing. */
const PATIENCE_MS = 40;
/** While Thrice's own thread is busier than this, it could not feed more processes. */
const MAX_OWN_LOAD = 0.5;
/** Nor do more of them help once their calls keep this share of the cores busy. */
const MAX_CORE_LOAD = 0.75;
/** Calls that are quicker than this on average would never make up for the start of another process. */
const INSTANT_CALL_MICROSECONDS = 1_000;
const MEMORY_SHARE = 0.75;
/** What a process is taken to need where the system does not say. */
const USUAL_MEMORY = 200 * 2 ** 20;
/** A further copy that takes this much longer to start than the first is waiting for something that the first holds. */
const STUCK = { times: 10, atLeastMs: 10_000 };
/** How long a turn's background work is waited for before its spans are read. */
const SETTLE_MS = 2_000;
/** An OTLP exporter gives up after this long. */
const SLOWEST_EXPORT_MS = 10_000;

export interface PoolOptions {
  targets: Targets;
  /** The most processes. */
  concurrency: number;
  startTimeoutMs: number;
  /** The trials that a scenario is likely to get. */
  runs?: number;
  envOf?: EnvOf;
}

interface Member {
  worker: Worker;
  /** A process never plays a scenario twice, since it may have cached its answers and the trials would be copies. */
  played: Set<string>;
  isLent: boolean;
  /** A turn's work is still going on in it, and would be taken for that of the next conversation. */
  isSpent?: boolean;
}

interface Waiter {
  scenario?: string;
  resolve(member: Member): void;
  reject(error: unknown): void;
}

const suits = ({ worker, isSpent, played }: Member, scenario?: string): boolean =>
  worker.takesCalls && !isSpent && (scenario === undefined || !played.has(scenario));

export class Pool {
  readonly #launcher: Launcher;
  /** The oldest comes first. */
  readonly #members = new Set<Member>();
  readonly #waiters = new Set<Waiter>();
  readonly #cores = availableParallelism();
  /** Only Linux counts the memory that its caches would give up as available. */
  readonly #memoryBudget = MEMORY_SHARE * (process.platform === 'linux' ? process.availableMemory() : totalmem() / 2);
  readonly #said = new Set<string>();
  #limit: number;
  #starting = 0;
  /** The processes that are needed however quick the function is. */
  #needed = 1;
  #memoryOfOne = 0;
  /** The time that calls have taken inside their processes, and how much of it they spent computing. */
  readonly #calls = { count: 0, elapsed: 0, cpu: 0 };
  #firstStartMs = 0;
  #opened?: Promise<string[]>;
  #timer?: NodeJS.Timeout;
  #growthPays = false;
  #isStopped = false;

  constructor(
    private readonly options: PoolOptions,
    private readonly ctx: Context,
  ) {
    this.#launcher = new Launcher(options.targets, options.envOf ?? (() => ({})), ctx);
    this.#limit = options.concurrency;
  }

  /** Starts the first process, and resolves with the functions of a Python module. Rejects with an `InputError`. */
  open(): Promise<string[]> {
    const startedAt = performance.now();
    this.#opened ??= this.#add(this.options.startTimeoutMs).then(({ functions = [] }) => {
      this.#firstStartMs = performance.now() - startedAt;
      return functions;
    });
    return this.#opened;
  }

  /** Each trial of a scenario needs another process. Those are started together, and not as each is missed. */
  expectTrials(perScenario: number): void {
    this.#needed = perScenario;
  }

  /** Without a scenario, any process will do. */
  lease(scenario?: string): Lease {
    return new Lease(this, scenario);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#launcher.stop();
  }

  borrow(scenario?: string): Promise<Member> {
    return new Promise((resolve, reject) => {
      this.#waiters.add({ scenario, resolve, reject });
      this.#dispatch();
    });
  }

  giveBack(member: Member): void {
    member.isLent = false;
    this.#dispatch();
  }

  /** A process's first scenario is left out of the times, because libraries go on importing during it. */
  noteCall({ played }: Member, { elapsed = 0, cpu = 0, memory = 0 }: RunnerMessage): void {
    this.#memoryOfOne = Math.max(this.#memoryOfOne, memory);
    if (played.size === 1) return;
    this.#calls.count++;
    this.#calls.elapsed += elapsed;
    this.#calls.cpu += cpu;
  }

  sayOnce(line: string): void {
    if (!this.#said.has(line)) this.ctx.log(line);
    this.#said.add(line);
  }

  #dispatch(): void {
    if (this.#isStopped) return;
    // An interrupted run plays no more scenarios, but its hooks still have to clean up.
    for (const waiter of this.ctx.signal.aborted ? this.#waiters : []) {
      if (waiter.scenario !== undefined && this.#waiters.delete(waiter)) waiter.reject(this.ctx.signal.reason);
    }
    for (const member of this.#members) {
      if (member.isLent) continue;
      for (const waiter of this.#waiters) {
        if (!suits(member, waiter.scenario)) continue;
        this.#waiters.delete(waiter);
        member.isLent = true;
        if (waiter.scenario !== undefined) member.played.add(waiter.scenario);
        waiter.resolve(member);
        break;
      }
    }
    if (this.#waiters.size === 0) {
      this.#growthPays = false;
      return;
    }
    if (this.#starting === 0 && this.#isAnyoneStranded()) this.#grow();
    const wantsMore = () => this.#growthPays || this.#members.size + this.#starting < this.#needed;
    while (wantsMore() && this.#starting < Math.min(this.#waiters.size, this.#cores) && this.#grow());
    this.#timer ??= this.#watchLoad();
  }

  #isAnyoneStranded(): boolean {
    const members = [...this.#members];
    for (const { scenario } of this.#waiters) if (!members.some((member) => suits(member, scenario))) return true;
    return false;
  }

  #watchLoad(): NodeJS.Timeout {
    const before = performance.eventLoopUtilization();
    return setTimeout(() => {
      this.#timer = undefined;
      this.#growthPays = performance.eventLoopUtilization(before).utilization < MAX_OWN_LOAD && this.#callsWait();
      this.#dispatch();
    }, PATIENCE_MS);
  }

  /** Whether the calls spend their time waiting, as for a model, or at least leave cores free. */
  #callsWait(): boolean {
    const { count, elapsed, cpu } = this.#calls;
    const lent = [...this.#members].filter(({ isLent }) => isLent).length;
    if (lent === 0 || elapsed < count * INSTANT_CALL_MICROSECONDS) return false;
    return lent < this.#cores || (lent * cpu) / (elapsed || 1) < MAX_CORE_LOAD * this.#cores;
  }

  /** Starts a process, in place of one that no waiting conversation can use if the pool is full. */
  #grow(): boolean {
    const fitting = Math.max(1, Math.floor(this.#memoryBudget / (this.#memoryOfOne || USUAL_MEMORY)));
    const idle = [...this.#members].filter(({ isLent }) => !isLent);
    const isFull = this.#members.size + this.#starting >= Math.min(this.#limit, fitting);
    const replaced = idle.find(({ worker }) => !worker.takesCalls) ?? (isFull ? idle[0] : undefined);
    if (isFull && !replaced) {
      if (fitting < this.#limit)
        this.sayOnce("The machine's memory holds fewer copies of the module than `concurrency`.");
      return false;
    }
    if (replaced) this.#members.delete(replaced);
    const isAlone = this.#members.size + this.#starting === 0;
    const { startTimeoutMs } = this.options;
    const stuckMs = Math.max(STUCK.atLeastMs, STUCK.times * this.#firstStartMs);
    void this.#add(isAlone ? startTimeoutMs : Math.min(startTimeoutMs, stuckMs), replaced)
      .catch((error) => this.#noteFailedStart(error, isAlone))
      .then(() => this.#dispatch());
    return true;
  }

  async #add(timeoutMs: number, replaced?: Member): Promise<RunnerMessage> {
    this.#starting++;
    try {
      // It may hold a port or a lock that its successor needs.
      await replaced?.worker.stop();
      const ahead = this.#firstStartMs ? 0 : Math.min(this.options.runs ?? 1, this.#limit, this.#cores + 1);
      const worker = await this.#launcher.launch(timeoutMs, ahead);
      const first = await worker.firstMessage;
      this.#memoryOfOne = Math.max(this.#memoryOfOne, first.memory ?? 0);
      this.#members.add({ worker, played: new Set(), isLent: false });
      return first;
    } finally {
      this.#starting--;
    }
  }

  #noteFailedStart(error: unknown, wasAlone: boolean): void {
    if (this.ctx.signal.aborted && !(error instanceof InputError)) return;
    if (!(error instanceof InputError) || (wasAlone && this.#members.size + this.#starting === 0)) {
      for (const waiter of this.#waiters) waiter.reject(error);
      this.#waiters.clear();
      return;
    }
    const limit = Math.max(1, this.#members.size);
    if (limit >= this.#limit) return;
    this.#limit = limit;
    this.ctx.log(
      `Another copy of the module could not start, perhaps because of a port or a lock, so the run goes on with ${count(limit, 'conversation')} at a time. ${error.message}`,
    );
  }
}

/** One conversation's hold on a process, from its first hook to its last. */
export class Lease {
  #member?: Member;

  constructor(
    private readonly pool: Pool,
    private readonly scenario?: string,
  ) {}

  get processId(): string | undefined {
    return this.#member?.worker.id;
  }

  /** False before `acquire`, and once the process has ended. */
  get isReady(): boolean {
    return this.#member?.worker.takesCalls ?? false;
  }

  /** Waits for a process, unless it has one that is still running. One that is only to clean up may have played the scenario. */
  async acquire({ toCleanUp = false } = {}): Promise<void> {
    if (this.isReady) return;
    this.release();
    this.#member = await this.pool.borrow(toCleanUp ? undefined : this.scenario);
  }

  async send(request: RunnerRequest, signal: AbortSignal): Promise<RunnerMessage> {
    const member = this.#member as Member;
    const message = await member.worker.send(request, signal);
    this.pool.noteCall(member, message);
    return message;
  }

  /** Ends a traced turn, and resolves once its spans have been exported. */
  async settle(timeoutMs: number, signal: AbortSignal): Promise<void> {
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(timeoutMs) + SLOWEST_EXPORT_MS)]);
    const { busy } = await this.send({ settle_ms: SETTLE_MS }, deadline).catch(() => {
      signal.throwIfAborted();
      throw new CallError('transient', "The module's process ended or hung before it had exported the turn's spans.");
    });
    if (!busy) return;
    (this.#member as Member).isSpent = true;
    this.pool.sayOnce(
      'A turn left a thread, a task or a timer running, so its process is not used again. The run is faster if such work starts on import, or ends with the turn.',
    );
  }

  release(): void {
    const member = this.#member;
    this.#member = undefined;
    if (member) this.pool.giveBack(member);
  }
}
