// A replay answers at once, in whole events and for any key, and knows nothing of what an upstream does with a request
// today. These checks look for what that would hide, with live trials and with replays at the recorded pace.
import { undated } from '../gate/tested-agent.js';
import { CallError } from '../http/errors.js';
import type { Recording } from '../proxy/recording.js';
import type { Answer, Tape } from '../proxy/tape.js';
import type { ScenarioResult, Trial } from '../result/schema.js';
import type { Conversation } from './conversation.js';

/** With more routes than this, the agent probably draws a key for each session, and no few trials could check them all. */
const MAX_LIVE_CHECKS = 8;
/** A date, an id or ignored text may take this many tokens more or fewer from one request to the next. */
const TOKENS_PER_MARK = 10;
/** Live calls that were about as slow as the slowest recorded ones have tried the client's timeouts too. */
const SAME_PACE = 0.95;

export type RecordedTrial = Trial & { recording: Recording };

interface Subject<C> {
  candidate: C;
  recorded: RecordedTrial;
}

export interface Played {
  conversation: Conversation;
  tape: Tape;
}

interface Players<C> {
  hasKey(): boolean;
  playLive(subject: Subject<C>): Promise<Played>;
  /** Gives the difference between a live trial and a replay of it. */
  playAgain(subject: Subject<C>, live: Played): Promise<string | undefined>;
  /** Gives the difference that shows at the recorded pace. */
  playPaced(subject: Subject<C>): Promise<string | undefined>;
}

type Measure = (calls: { ms: number; route?: string }[]) => number;

/** A client may limit the time of a whole conversation, or that of each call. */
const totalMs: Measure = (calls) => calls.reduce((sum, { ms }) => sum + ms, 0);
const longestMs: Measure = (calls) => Math.max(0, ...calls.map(({ ms }) => ms));
const longestMsOn =
  (route: string): Measure =>
  (calls) =>
    longestMs(calls.filter((call) => call.route === route));

const slowestBy = <T>(items: T[], msOf: (item: T) => number): T =>
  items.reduce((slowest, item) => (msOf(item) > msOf(slowest) ? item : slowest));

export function slowestTrial<T extends { recorded: RecordedTrial }>(trials: T[], measure = totalMs): T {
  return slowestBy(trials, ({ recorded }) => measure(recorded.recording.calls));
}

/** Each check of a trial is made once. */
export class ReplayChecks<C extends { record: ScenarioResult }> {
  readonly #live = new Map<RecordedTrial, Promise<string | undefined>>();
  readonly #paced = new Map<RecordedTrial, Promise<string | undefined>>();
  /** The calls of each live trial that went through. */
  readonly #liveCalls = new Map<RecordedTrial, Answer[]>();

  constructor(private readonly players: Players<C>) {}

  /** Starts the checks that will be needed if all of these trials turn out to be unaffected. */
  begin(trials: Subject<C>[]): void {
    const slowest = slowestTrial(trials);
    if (slowest.recorded.recording.calls.length === 0) return;
    const checks = [totalMs, longestMs].map((measure) => this.#checkPaced(slowestTrial(trials, measure)));
    if (this.players.hasKey()) checks.push(this.#checkLive(slowest));
    void Promise.allSettled(checks);
  }

  async settled(): Promise<void> {
    await Promise.all([...this.#live.values(), ...this.#paced.values()]);
  }

  /** `answers` are those of a trial's replay. Each of their routes gets a live trial, and has its timeouts tried. */
  async problemIn(trials: (Subject<C> & { answers: Answer[] })[]): Promise<string | undefined> {
    const recorded = trials.flatMap(({ answers }) => answers);
    if (recorded.length === 0) return undefined;
    const named = ({ candidate }: Subject<C>) => `\`${candidate.record.scenario.id}\``;
    const routes = new Set(recorded.map(({ route }) => route));
    const unchecked = new Set(this.players.hasKey() ? routes : []);
    for (let checks = 0; unchecked.size > 0; checks++) {
      if (checks === MAX_LIVE_CHECKS) return 'the agent uses too many keys or models to check each of them';
      const trial = slowestTrial(trials.filter(({ answers }) => answers.some(({ route }) => unchecked.has(route))));
      const problem =
        (await this.#checkLive(trial)) ?? upstreamChange(this.#liveCalls.get(trial.recorded) ?? [], recorded);
      if (problem) return `a live trial of ${named(trial)} ${problem}`;
      for (const { route } of trial.answers) unchecked.delete(route);
    }
    for (const measure of [totalMs, ...[...routes].map(longestMsOn)]) {
      const trial = slowestBy(trials, ({ answers }) => measure(answers));
      const isTried = [...this.#liveCalls.values()].some((live) => measure(live) >= measure(trial.answers) * SAME_PACE);
      const difference = await (isTried ? this.#paced.get(trial.recorded) : this.#checkPaced(trial));
      if (difference) return `at its recorded pace ${named(trial)} differs (${difference})`;
    }
    return undefined;
  }

  #checkPaced(trial: Subject<C>): Promise<string | undefined> {
    const check = this.#paced.get(trial.recorded) ?? this.players.playPaced(trial);
    this.#paced.set(trial.recorded, check);
    return check;
  }

  #checkLive(trial: Subject<C>): Promise<string | undefined> {
    const check = this.#live.get(trial.recorded) ?? this.#tryLive(trial);
    this.#live.set(trial.recorded, check);
    return check;
  }

  /** What the agent replies is no evidence, and is not scored. It only has to be what a replay would have given. */
  async #tryLive(trial: Subject<C>): Promise<string | undefined> {
    const live = await this.players
      .playLive(trial)
      .catch((error) => (error instanceof CallError ? error : Promise.reject(error)));
    if (live instanceof CallError) return `did not go through (${live.message})`;
    const obstacle = whyNotThrough(live, trial.recorded);
    if (obstacle) return `did not go through (${obstacle})`;
    this.#liveCalls.set(trial.recorded, live.tape.answers);
    const difference = await this.players.playAgain(trial, live);
    return difference && `differs from its own replay (${difference})`;
  }
}

function whyNotThrough({ conversation, tape }: Played, { error, recording }: RecordedTrial): string | undefined {
  if (conversation.error && conversation.error.message !== error) return conversation.error.message;
  const calls = tape.turns.flatMap((turn) => turn.calls).filter(({ failure }) => !failure);
  if (calls.length === 0) return 'it made no call to the model';
  const responses = calls.flatMap(({ response }) => response ?? []);
  if (responses.length < calls.length) return "the agent's client gave up on a call";
  const refused = responses.find(
    ({ status }) => status >= 300 && !recording.calls.some((call) => call.status === status),
  );
  return refused && `the upstream answered ${refused.status}`;
}

/**
 * A gateway's configuration or a stored prompt may be part of the change, although no request shows it. Another model
 * then answers, or counts other tokens in the same request. A new snapshot of the same model is the provider's drift.
 */
function upstreamChange(live: Answer[], recorded: Answer[]): string | undefined {
  for (const { route, request, marks, model, inputTokens } of live) {
    const models = recorded.flatMap((one) => (one.route === route && one.model) || []);
    if (model && models.length > 0 && !models.some((name) => undated(name) === undated(model)))
      return `was answered by \`${model}\`, in place of \`${models[0]}\``;
    const counts = recorded.flatMap((one) => (one.request === request && one.model === model && one.inputTokens) || []);
    const isUsual = (tokens: number) => Math.abs(tokens - (counts[0] ?? tokens)) <= marks * TOKENS_PER_MARK;
    // Counts that differ among the recordings, as a provider's web search makes them, say nothing.
    if (inputTokens && counts.every(isUsual) && !isUsual(inputTokens))
      return `had a recorded request counted as ${inputTokens} input tokens, in place of ${counts[0]}`;
  }
  return undefined;
}
