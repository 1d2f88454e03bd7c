// The second stage of a job: making trials in parallel, and scoring each as it finishes.

import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../base/context.js';
import { clip } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import type { Scenario } from '../dataset/scenario.js';
import { CallError } from '../http/errors.js';
import { TimeoutError } from '../http/health.js';
import type { Tape, TapeOptions } from '../proxy/tape.js';
import type { ScenarioResult, SuiteResult, Trial } from '../result/schema.js';
import {
  isAgentError,
  isPlanned,
  mapRecords,
  recordsOf,
  type Side,
  type TrialSlot,
  withTrials,
} from '../result/trials.js';
import type { Score } from '../score/score.js';
import { type Conversation, trialOf } from './conversation.js';
import { Stop } from './faults.js';
import { awaitsJudge, type Grader, withCredentialsMasked, withEarlierJudgeSpend } from './grader.js';
import type { Services, SuiteClients } from './services.js';
import { type Spending, unmetered } from './spending.js';

const MAX_FAILURES_LOGGED = 25;
/** Once an agent's first `errors` trials have all ended in errors, it gets a pause and `probes` more from all over the suite. */
const GIVE_UP = { errors: 16, pauseMs: 1_000, probes: 12 };

/** Whose trial it is. */
export interface TrialOwner {
  suite: string;
  side: Side;
  id: string;
}

export const ownerKey = ({ suite, side, id }: TrialOwner): string => JSON.stringify([suite, side, id]);

/** The trials of the whole job. `total` grows when the gate asks for more. */
interface RunProgress {
  done: number;
  total: number;
  passed: number;
}

export interface RunListener {
  /** Called for each finished trial, which is already redacted, and again if late spans change it. */
  onTrial?(owner: TrialOwner, trial: Trial): void;
  onProgress?(progress: RunProgress): void;
}

/** Counts a job's trials as they finish, and logs the first one of each scenario that does not pass. */
export class ProgressTracker {
  readonly #progress: RunProgress = { done: 0, total: 0, passed: 0 };
  readonly #logged = new Set<string>();

  constructor(
    private readonly listener: RunListener,
    private readonly ctx: Context,
  ) {}

  expect(trials: number): void {
    this.#progress.total += trials;
  }

  finished(owner: TrialOwner, trial: Trial): void {
    this.#progress.done++;
    if (trial.outcome === 'passed') this.#progress.passed++;
    else if (owner.side === 'candidate') this.#logFailure(owner, trial);
    this.listener.onTrial?.(owner, trial);
    this.listener.onProgress?.(this.#progress);
  }

  rescored(owner: TrialOwner, trial: Trial): void {
    this.listener.onTrial?.(owner, trial);
  }

  #logFailure(owner: TrialOwner, { outcome, run, error, scores }: Trial): void {
    const key = ownerKey(owner);
    if (this.#logged.size > MAX_FAILURES_LOGGED || this.#logged.has(key)) return;
    this.#logged.add(key);
    const why = error ?? scores.find((score) => score.outcome === outcome)?.reason ?? '';
    const line = `${outcome.replace('-', ' ')}: ${owner.id}, run ${run}: ${clip(why, 160)}`;
    this.ctx.log(this.#logged.size > MAX_FAILURES_LOGGED ? 'Further failures are left to the report.' : line);
  }
}

interface RunnerDeps {
  settings: SuiteSettings;
  services: Services;
  grader: Grader;
  tracker: ProgressTracker;
  spending: Spending;
  /** The scores of the baseline's identical trial, where its judge's verdicts may be reused. */
  reusableScores?(slot: TrialSlot, trial: Trial): Promise<Score[] | undefined>;
  /** A rank for each scenario. Once it is known, the trials of those that rank higher go first. */
  priorities: Promise<number[] | undefined>;
  /** Gets the candidate's requests to its model. */
  collector?: TapeOptions['collector'];
  /** Ends the calls in flight, by aborting `ctx.signal`. */
  abort(reason: unknown): void;
  ctx: Context;
}

/** A trial to make, with the outcome of its latest attempt. */
interface Task {
  slot: TrialSlot;
  record: ScenarioResult;
  trial?: Trial;
}

/** Makes one suite's trials. It connects to the agent, and starts it, only once there is a trial to make. */
export class TrialRunner {
  #clients?: SuiteClients;
  #replayClients?: Promise<SuiteClients>;
  /** By scenario: its planned trial that is in flight, where the next has to wait for that. */
  readonly #inFlight = new Map<ScenarioResult, Promise<unknown>>();
  /** The candidate's agent errors, for as long as no conversation has ended in another way. */
  #onlyErrors: CallError[] | undefined = [];

  constructor(private readonly deps: RunnerDeps) {}

  /** The suite with these trials added. Where something stopped them, it has those that finished, beside the `error`. */
  async execute(suite: SuiteResult, slots: TrialSlot[]): Promise<{ suite: SuiteResult; error?: unknown }> {
    if (slots.length === 0) return { suite };
    const { settings, services, tracker, spending, ctx } = this.deps;
    const tasks = slots.map(
      (slot): Task => ({ slot, record: recordsOf(suite, slot.side)[slot.index] as ScenarioResult }),
    );
    let error: unknown;
    try {
      this.#clients ??= await services.connect(settings, spending, ctx);
      tracker.expect(tasks.length);
      this.#clients.candidate.expectTrials(Math.round(tasks.length / new Set(tasks.map(({ record }) => record)).size));
      await this.#attemptAll(tasks, this.#clients);
      services.receiver?.checkSetup();
      // A trial that came back unmeasured gets one more attempt, now that the trouble may have passed.
      await this.#attemptAll(
        tasks.filter(({ trial }) => trial?.outcome === 'unmeasured'),
        this.#clients,
      );
    } catch (cause) {
      error = cause;
    }
    const made: Record<Side, Trial[][]> = { candidate: [], baseline: [] };
    for (const { slot, trial } of tasks) {
      if (trial && !made[slot.side][slot.index]?.push(trial)) made[slot.side][slot.index] = [trial];
    }
    return { suite: mapRecords(suite, (record, side, index) => withTrials(record, made[side][index])), error };
  }

  /** A conversation that is no trial: a replay, or a live one that only shows whether calls go through. */
  async converse(scenario: Scenario, options: TapeOptions): Promise<{ conversation: Conversation; tape: Tape }> {
    const { settings, services, spending, collector, ctx } = this.deps;
    const isReplay = options.replays !== undefined;
    if (isReplay) this.#replayClients ??= services.connect({ ...settings, empty_secrets: [] }, unmetered(), ctx, true);
    else this.#clients ??= await services.connect(settings, spending, ctx);
    const { candidate } = (await (isReplay ? this.#replayClients : this.#clients)) as SuiteClients;
    const missesBefore = services.toolMisses.length;
    const play = () => candidate.converse(scenario, isReplay, { collector, ...options });
    const conversation = await (isReplay && services.server ? services.server.replay(play) : play());
    await conversation.traced;
    if (conversation.traced) for (const cookies of conversation.cookies) cookies.maskAll();
    return { conversation: this.#withToolMiss(conversation, missesBefore), tape: conversation.tape as Tape };
  }

  async close(): Promise<void> {
    await this.#clients?.close();
    await (await this.#replayClients?.catch(() => undefined))?.close();
  }

  async #attemptAll(tasks: Task[], clients: SuiteClients): Promise<void> {
    const { settings, services, grader, priorities, abort, ctx } = this.deps;
    const queue = tasks.toReversed();
    void priorities.then(
      (ranks) => ranks && queue.sort((a, b) => (ranks[a.slot.index] ?? 0) - (ranks[b.slot.index] ?? 0)),
    );
    const grading: Promise<void>[] = [];
    // Timeouts of an endpoint that has yet to answer. They are the agent's failures only if it does answer.
    const silent = new Map<Task, Trial>();
    let stop: unknown;
    const fail = (error: unknown) => {
      stop ??= error;
      // A spending limit lets the calls that are already paid for finish.
      if (!(error instanceof Stop)) abort(error);
    };

    const finish = async (task: Task, conversation?: Conversation) => {
      if (conversation?.traced) {
        await conversation.traced;
        for (const cookies of conversation.cookies) cookies.maskAll();
        if (conversation.cookies.length > 0) services.tracedCookies.set(conversation.sessionId, conversation.cookies);
      }
      const unscored = conversation ? this.#trialFrom(task, conversation, clients, silent) : task.trial;
      if (!unscored) return;
      await this.#grade(task, unscored);
      for (const cookies of conversation?.cookies ?? []) cookies.release();
    };
    let lastChance: Promise<void> | undefined;
    const work = async (from: Task[]) => {
      for (;;) {
        if (from === queue && (this.#onlyErrors?.length ?? 0) >= GIVE_UP.errors) {
          lastChance ??= this.#probeOrGiveUp(queue, drain);
          await lastChance;
        }
        const task = stop ? undefined : from.pop();
        if (!task) return;
        const conversation = task.trial && awaitsJudge(task.trial) ? undefined : await this.#converse(task, clients);
        const finished = finish(task, conversation);
        // The agent's next trial waits neither for spans nor for the judge, which has its own limit.
        if (grader.judge || conversation?.traced) grading.push(finished.catch(fail));
        else await finished;
      }
    };
    const sides = clients.baseline === clients.candidate ? 1 : 2;
    const concurrency = services.isSerial ? 1 : settings.concurrency * sides;
    const drain = (from: Task[]) =>
      Promise.all(Array.from({ length: Math.min(concurrency, from.length) }, () => work(from).catch(fail)));

    // A baseline that is at hand has its say before the first trial starts.
    await nextTick();
    await drain(queue);
    await Promise.all(grading);
    ctx.signal.throwIfAborted();
    if (stop) throw stop;

    for (const [task, trial] of silent) {
      clients[task.slot.side].health.noteSilence(trial.error, true);
      await this.#grade(task, trial);
    }
  }

  /** The first scenarios may be the only ones that fail, so trials from all over the queue decide whether the agent is down. */
  async #probeOrGiveUp(queue: Task[], attemptAll: (probes: Task[]) => Promise<unknown>): Promise<void> {
    if (queue.length <= GIVE_UP.probes) return;
    await sleep(GIVE_UP.pauseMs);
    // Multiples of the golden ratio spread evenly, and do not fall in step with the suite's length.
    const probes = Array.from({ length: GIVE_UP.probes }, (_, i) =>
      queue.splice(Math.floor(((i * 0.618034) % 1) * queue.length), 1),
    );
    await attemptAll(probes.flat());
    const errors = this.#onlyErrors;
    if (!errors) return;
    const message = `The agent is down: all ${errors.length} trials so far ended in an error, so the rest were not run. ${errors.at(-1)?.message}`;
    throw new Stop({
      kind: 'down',
      message,
      remedy: this.deps.services.server?.showLog() ?? "Look at the agent's log.",
    });
  }

  async #converse({ slot, record, trial: first }: Task, clients: SuiteClients): Promise<Conversation> {
    const { settings, services, collector } = this.deps;
    const play = () =>
      clients[slot.side].converse(record.scenario, first !== undefined, { collector, rewrite: slot.rewrite });
    // A server's calls may be told apart only by their content, which two trials of one scenario have in common.
    const takesTurns = settings.start && this.#isRecorded(slot) && !services.proxy?.seen.traceparent;
    const playing = takesTurns ? Promise.resolve(this.#inFlight.get(record)).then(play) : play();
    if (takesTurns) this.#inFlight.set(record, playing);
    const missesBefore = services.toolMisses.length;
    const conversation = await playing;
    if (slot.side === 'candidate') {
      const { error } = conversation;
      // Extra trials go to the scenarios that fail, and an endpoint that only times out is dealt with as silent.
      if (!error || !isPlanned(slot)) this.#onlyErrors = undefined;
      else if (error.kind === 'failed' && clients.candidate.health.hasAnswered) this.#onlyErrors?.push(error);
    }
    if (first) {
      conversation.retries += 1 + (first.retries ?? 0);
      conversation.dropped += first.dropped ?? 0;
    }
    return this.#withToolMiss(conversation, missesBefore);
  }

  #withToolMiss(conversation: Conversation, missesBefore: number): Conversation {
    const misses = this.deps.services.toolMisses.slice(missesBefore);
    const miss = misses.find(({ session }) => !session || session === conversation.sessionId);
    if (miss) conversation.error = new CallError('transient', miss.message);
    return conversation;
  }

  #isRecorded(slot: TrialSlot): boolean {
    return Boolean(this.deps.settings.model_proxy?.replay) && slot.side === 'candidate' && isPlanned(slot);
  }

  /** Undefined for a timeout of an agent that has yet to answer, which is set aside in `silent`. */
  #trialFrom(
    task: Task,
    conversation: Conversation,
    clients: SuiteClients,
    silent: Map<Task, Trial>,
  ): Trial | undefined {
    const { slot, record } = task;
    const client = clients[slot.side];
    const trial = trialOf(slot, conversation);
    if (conversation.tape && this.#isRecorded(slot)) {
      const recording =
        conversation.error instanceof TimeoutError
          ? 'a trial timed out'
          : this.deps.services.proxy?.recordingOf(conversation.tape, conversation.transcript);
      Object.assign(trial, typeof recording === 'string' ? { unrecorded: recording } : { recording });
    }

    // A job that merges shards may call the agent only for a scenario that already hung in its shard.
    const hungBefore = !isPlanned(slot) && record.trials.some(isAgentError);
    if (!(conversation.error instanceof TimeoutError) || client.health.hasAnswered || hungBefore) return trial;
    client.health.noteSilence(trial.error);
    silent.set(task, trial);
    return undefined;
  }

  async #grade(task: Task, unscored: Trial): Promise<void> {
    const { settings, grader, tracker, reusableScores, ctx } = this.deps;
    const { slot, record, trial: first } = task;
    task.trial = await withCredentialsMasked(unscored, ctx.secrets, async () => {
      const earlier = unscored === first ? first.scores : reusableScores && (await reusableScores(slot, unscored));
      return withEarlierJudgeSpend(await grader.score(record.scenario, unscored, earlier), first);
    });
    if (task.trial.outcome === 'unmeasured' && !first) return;
    tracker.finished({ suite: settings.name, side: slot.side, id: record.scenario.id }, task.trial);
  }
}
