// Runs the agent against its baseline's recordings, and finds the scenarios in which it does anything differently.

import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import type { Json } from '../base/json.js';
import { duration } from '../base/text.js';
import { sharesState } from '../config/settings.js';
import type { Scenario } from '../dataset/scenario.js';
import { behaviourDifference, behaviourOf, callName } from '../proxy/difference.js';
import { Normaliser } from '../proxy/normalise.js';
import type { Recording } from '../proxy/recording.js';
import { cuesOf, type Tape } from '../proxy/tape.js';
import type { ScenarioResult, Trial } from '../result/schema.js';
import { trialOf } from './conversation.js';
import { withCredentialsMasked } from './grader.js';
import { type Played, type RecordedTrial, ReplayChecks, slowestTrial } from './replay-checks.js';
import type { StageTools } from './stages/stage.js';

/** A scenario that may be replayed, and what has come of that so far. */
export interface Replayable {
  record: ScenarioResult;
  /** Whether its expectations and what scores them are those of the recording. */
  isScoredAlike: boolean;
  recorded: RecordedTrial[];
  /** The replays in which nothing differed. */
  same: Map<RecordedTrial, Replay>;
  /** The first in which something did. */
  differing?: Replay;
}

/** It leaves out the tape, which holds every request whole. */
interface Replay extends Pick<Tape, 'wasBeside' | 'answers'> {
  recorded: RecordedTrial;
  trial: Trial;
  isPaced: boolean;
  /** The calls that other recordings hold too. */
  shared: { id: string; name: string; isServed?: boolean }[];
  difference?: string;
}

export class Replayer {
  /** Under a latency budget every replay waits as long as the model did, so that its latency can be held to it. */
  readonly isPaced: boolean;
  readonly #concurrency: number;
  /** Whether a request has matched nothing while several trials were in flight, and whether one has matched several. */
  readonly #seenBeside = new Set<Tape['wasBeside']>();
  readonly #checks: ReplayChecks<Replayable>;

  constructor(
    private readonly candidates: Replayable[],
    /** Those of the whole baseline, including the scenarios that are not replayed. */
    private readonly allRecordings: Recording[],
    private readonly tools: StageTools,
  ) {
    const { settings } = tools;
    this.isPaced = Object.keys(settings.budgets).some((budget) => budget.endsWith('_ms'));
    this.#concurrency = sharesState(settings) ? 1 : settings.concurrency;
    this.#checks = new ReplayChecks({
      hasKey: () => missingSecrets(tools).length === 0,
      playLive: ({ candidate, recorded }) => tools.converse(scripted(candidate.record.scenario, recorded), {}),
      playAgain: ({ candidate }, live) => this.#playAgain(candidate, live),
      playPaced: async ({ candidate, recorded }) =>
        this.isPaced ? undefined : (await this.#play(candidate, recorded, true)).difference,
    });
  }

  get unaffected(): Replayable[] {
    return this.candidates.filter(({ differing }) => !differing);
  }

  /**
   * A server's calls may name no trial, and a request that matches nothing then casts doubt on every trial in flight.
   * Those that went wrong are replayed alone, which finds the ones at fault. The rest go together again, and last alone.
   */
  async sort(): Promise<void> {
    await this.#beginChecks();
    const suspects = await this.#replayAll(this.candidates, this.#concurrency);
    for (const [candidate, recorded] of suspects) await this.#replay(candidate, recorded);
    await this.#replayAll(this.unaffected, this.#concurrency);
    await this.#replayAll(this.unaffected, 1);
    await this.#checkLateSpans();
    this.#checkSharedCalls();
  }

  /** Why the replays that came out the same cannot be trusted, if there is a reason. */
  async doubt(): Promise<string | undefined> {
    await this.#checks.settled();
    const trials = this.unaffected.flatMap((candidate) =>
      [...candidate.same.values()].map(({ recorded, answers }) => ({ candidate, recorded, answers })),
    );
    if (trials.length === 0) return undefined;
    if (this.allRecordings.every(({ calls }) => calls.length === 0)) return 'the baseline recorded no call to a model';
    const doubt = (await this.#randomness()) ?? (await this.#race()) ?? (await this.#checks.problemIn(trials));
    const { stray } = this.tools.services.proxy ?? {};
    return doubt ?? (stray && `the agent made a call outside any trial, ${stray}`);
  }

  /** The checks take as long as the model does. Where each process has its own address, they overlap the replays. */
  async #beginChecks(): Promise<void> {
    if (this.tools.settings.start) return;
    const trials = this.candidates.flatMap((candidate) =>
      candidate.recorded.map((recorded) => ({ candidate, recorded })),
    );
    const { candidate, recorded } = slowestTrial(trials);
    if (!(await this.#replay(candidate, recorded)).difference) this.#checks.begin(trials);
  }

  /** A scenario's runs go one after another, so that two of them never compete for the same request. */
  async #replayAll(candidates: Replayable[], concurrency: number): Promise<Map<Replayable, RecordedTrial>> {
    const suspects = new Map<Replayable, RecordedTrial>();
    const replayEach = async (candidate: Replayable) => {
      for (const recorded of candidate.recorded) {
        if (candidate.differing || suspects.has(candidate) || candidate.same.has(recorded)) continue;
        const { difference } = await this.#replay(candidate, recorded);
        if (difference && !candidate.differing) suspects.set(candidate, recorded);
      }
    };
    await pMap(candidates, replayEach, { concurrency });
    return suspects;
  }

  async #replay(candidate: Replayable, recorded: RecordedTrial): Promise<Replay> {
    const replay = await this.#play(candidate, recorded, this.isPaced);
    const { wasBeside } = replay;
    this.#seenBeside.add(wasBeside);
    if (replay.difference && !wasBeside) candidate.differing = replay;
    else if (!replay.difference && wasBeside !== 'miss') candidate.same.set(recorded, replay);
    return replay;
  }

  async #play(candidate: Replayable, recorded: RecordedTrial, isPaced: boolean): Promise<Replay> {
    const { settings, converse, ctx } = this.tools;
    const [timeoutMs, recordedMs] = [settings.timeout * 1000, recorded.latency_ms ?? 0];
    const options = { replays: recorded.recording, isPaced: isPaced || recordedMs > timeoutMs / 2 };
    const { conversation, tape } = await converse(scripted(candidate.record.scenario, recorded), options);
    const trial = trialOf(recorded, conversation);
    const shared = tape.cues
      .filter((cue) => cue.shared)
      .map(({ id, lines, isServed }) => ({ id, name: callName(lines), isServed }));
    const { wasBeside, answers } = tape;
    const difference = await this.#differenceIn(recorded, trial, tape);
    const replay = { recorded, trial, isPaced: options.isPaced, shared, wasBeside, answers, difference };
    if (!options.isPaced && recordedMs + (trial.latency_ms ?? 0) > timeoutMs)
      replay.difference ??= `the agent's own code now takes ${duration(trial.latency_ms ?? 0)}, which is near \`timeout\``;
    return replay.difference
      ? replay
      : withCredentialsMasked(trial, ctx.secrets, () => this.#graded(candidate, replay));
  }

  /** Code may depend on what a replay leaves out, such as the provider's headers or where a response is cut into pieces. */
  async #playAgain({ record }: Replayable, live: Played): Promise<string | undefined> {
    const recording = this.tools.services.proxy?.recordingOf(live.tape, live.conversation.transcript);
    if (typeof recording !== 'object' || live.conversation.error) return undefined;
    const recorded = { ...trialOf({ reason: 'planned', run: 1 }, live.conversation), recording };
    const { conversation, tape } = await this.tools.converse(scripted(record.scenario, recorded), {
      replays: recording,
    });
    const compare = () => this.#differenceIn(recorded, trialOf(recorded, conversation), tape);
    return withCredentialsMasked(recorded, this.tools.ctx.secrets, compare);
  }

  /** A stored trial has its credentials masked, so a replay is compared and quoted with its own masked too. */
  #differenceIn(recorded: RecordedTrial, trial: Trial, tape: Tape): Promise<string | undefined> {
    const { secrets } = this.tools.ctx;
    return withCredentialsMasked(trial, secrets, async () => {
      const difference = this.#firstDifference(recorded, trial, tape);
      return difference && secrets.redact(difference);
    });
  }

  #firstDifference(recorded: RecordedTrial, trial: Trial, tape: Tape): string | undefined {
    const { ctx, settings } = this.tools;
    if (tape.miss) return tape.miss;
    if (trial.error && (trial.outcome !== recorded.outcome || ctx.secrets.redact(trial.error) !== recorded.error))
      return `the trial now ends in an error: ${trial.error}`;
    if (recorded.error && !trial.error) return 'the trial no longer ends in an error';
    const dropped = tape.cues.find(({ isServed, shared }) => !isServed && !shared);
    if (dropped) return `the agent no longer makes call ${tape.cues.indexOf(dropped) + 1}, ${callName(dropped.lines)}`;
    if (!isDeepStrictEqual(trial.unmet_before, recorded.unmet_before)) return 'the trial now starts from another state';

    // A date in a reply may be that of the recording, from the model, or today's, from the agent's own clock.
    const today = this.tools.services.proxy?.normaliser as Normaliser;
    const then = new Normaliser(settings.model_proxy?.ignore ?? [], ctx.secrets, recorded.recording.minutes);
    const by = (normaliser: Normaliser, { transcript }: Trial): Json[] =>
      transcript.map((turn) => normaliser.value(behaviourOf(turn), turn.session_id ? [turn.session_id] : []));
    return (
      behaviourDifference(by(then, recorded), by(today, trial)) &&
      behaviourDifference(by(today, recorded), by(today, trial))
    );
  }

  /** Today's expectations apply to a replay too. What they newly fail is left to live trials, which the gate can test. */
  async #graded({ record, isScoredAlike }: Replayable, replay: Replay): Promise<Replay> {
    const { recorded } = replay;
    const trial = await this.tools.grader.score(record.scenario, replay.trial, recorded.scores);
    const isAsBefore = trial.outcome === recorded.outcome || (trial.outcome === 'passed' && !isScoredAlike);
    const reason = trial.scores.find(({ outcome }) => outcome === trial.outcome)?.reason;
    const difference = `the recorded reply is now scored as ${trial.outcome}${reason ? `: ${reason}` : ''}`;
    return { ...replay, trial, difference: isAsBefore ? undefined : difference };
  }

  async #checkLateSpans(): Promise<void> {
    const { receiver } = this.tools.services;
    if (!receiver) return;
    await receiver.drain(this.tools.ctx.signal);
    for (const candidate of this.unaffected) {
      const late = [...candidate.same.values()].find(({ trial }) =>
        trial.transcript.some(
          ({ trace_id = '' }) => receiver.takeLate(trace_id) || receiver.strayCalls(trace_id).length,
        ),
      );
      if (late) candidate.differing = { ...late, difference: 'some of its spans came too late to be compared' };
    }
  }

  /** A call that several recordings hold has to have been made by one of them, unless one that runs live made it. */
  #checkSharedCalls(): void {
    const { unaffected } = this;
    const replays = unaffected.flatMap(({ same }) => [...same.values()]);
    const unserved = replays.flatMap(({ shared }) => shared.filter(({ isServed }) => !isServed));
    if (unserved.length === 0) return;
    const replayed = new Set(replays.map(({ recorded }) => recorded.recording));
    const accountedFor = new Set(
      [
        ...replays.flatMap(({ shared }) => shared.filter(({ isServed }) => isServed)),
        ...this.allRecordings.filter((recording) => !replayed.has(recording)).flatMap(cuesOf),
      ].map(({ id }) => id),
    );
    for (const candidate of unaffected) {
      for (const replay of candidate.same.values()) {
        const lost = replay.shared.find(({ id }) => !accountedFor.has(id));
        if (lost) candidate.differing = { ...replay, difference: `the agent no longer makes a call, ${lost.name}` };
      }
    }
  }

  /** A server that mixes up its requests gets each trial right alone, so those that were cleared alone have to work together. */
  async #race(): Promise<string | undefined> {
    if (!this.#seenBeside.has('miss')) return undefined;
    const { unaffected } = this;
    const missesAgain = async (candidate: Replayable) => {
      for (const recorded of candidate.recorded)
        if ((await this.#play(candidate, recorded, this.isPaced)).wasBeside === 'miss') return true;
      return false;
    };
    const isUnexplained = unaffected.length === this.candidates.length && !this.#seenBeside.has('twin');
    const isRace =
      isUnexplained || (await pMap(unaffected, missesAgain, { concurrency: this.#concurrency })).includes(true);
    return isRace ? "the agent's requests match their recordings only in one trial at a time" : undefined;
  }

  /** Code that goes wrong only now and then would pass most replays, and only a whole live run would show how often. */
  async #randomness(): Promise<string | undefined> {
    const isSteady = async (candidate: Replayable) => {
      const { recorded, isPaced } = candidate.differing as Replay;
      return (await this.#play(candidate, recorded, isPaced)).difference !== undefined;
    };
    const affected = this.candidates.filter(({ differing, same }) => differing && !same.has(differing.recorded));
    const concurrency =
      this.tools.settings.start && !this.tools.services.proxy?.seen.traceparent ? 1 : this.#concurrency;
    const unsteady = affected[(await pMap(affected, isSteady, { concurrency })).indexOf(false)];
    return (
      unsteady &&
      `\`${unsteady.record.scenario.id}\` differed from its recording in one replay and not in the next (${unsteady.differing?.difference})`
    );
  }
}

/** The keys that the agent has asked for and the job lacks, and the secrets in the settings that are empty. */
export function missingSecrets({ services, settings }: StageTools): string[] {
  return [...[...(services.proxy?.missingKeys ?? [])].map((name) => `\`${name}\``), ...settings.empty_secrets];
}

/** A simulated user says again what it said in the recording. */
function scripted(scenario: Scenario, { transcript }: Trial): Scenario {
  if (!scenario.actor) return scenario;
  const simulated = transcript.slice(scenario.turns.length).map(({ input }) => ({ input }));
  return { ...scenario, actor: undefined, turns: [...scenario.turns, ...simulated] };
}
