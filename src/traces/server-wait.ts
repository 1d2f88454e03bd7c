// Estimates when a server's spans have all come, since OTLP has no marker for the end of a trace. Functions and commands
// need none of this: their spans have been exported by the time that the turn ends.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from './conventions.js';

/** How long after its reply a turn's spans may come. SDKs export every 5 s unless they are told otherwise. */
export const TIMEOUT_MS = 12_000;
export const QUIET_MS = 250;
const DEFAULT_BATCH_DELAY_MS = 5_000;
/** An export that took longer than this did not come from an exporter with the delay that Thrice sets. */
const SLOW_EXPORT_MS = 1_000;
const POLL_MS = 25;
/** An exporter's delay is judged by this many of its latest exports. */
const MIN_EXPORTS = 3;
const MAX_EXPORTS = 8;

/** A turn's spans where they look complete, or else whether more of them could help. */
export type Progress = Step[] | 'incomplete' | 'hopeless';

export class ServerWait {
  /** How long the oldest span of each recent export had waited. */
  readonly #delays: number[] = [];
  /** The longest that a span had waited which came after its turn was over. Faster exports do not make up for it. */
  #missedDelay = 0;
  #sawSlowSpans = false;
  #lastReplyAt = 0;

  /** A server that was running already has a batch delay of its own. */
  constructor(
    private readonly isDelayUnknown: boolean,
    private readonly timeoutMs: number,
  ) {}

  noteExport(steps: Step[]): void {
    const delay = steps.reduce((longest, { end }) => Math.max(longest, Date.now() - end), 0);
    this.#sawSlowSpans ||= delay > SLOW_EXPORT_MS;
    if (this.#delays.push(delay) > MAX_EXPORTS) this.#delays.shift();
  }

  /** For a span that came after its turn had been read, or abandoned. */
  noteMissed({ end }: Step, wasRead: boolean): void {
    this.#missedDelay = Math.max(this.#missedDelay, Date.now() - end);
    this.#sawSlowSpans ||= wasRead;
  }

  /** Call it as soon as the reply has come. It resolves once further waiting is unlikely to bring more. */
  async forTurn(turn: { lastSpanAt: number }, progressOf: () => Progress, signal: AbortSignal): Promise<void> {
    const repliedAt = Date.now();
    this.#lastReplyAt = repliedAt;
    while (Date.now() < repliedAt + this.timeoutMs) {
      await sleep(POLL_MS);
      signal.throwIfAborted();
      if (Date.now() < Math.max(repliedAt, turn.lastSpanAt) + QUIET_MS) continue;
      const progress = progressOf();
      if (progress === 'hopeless') return;
      if (progress !== 'incomplete' && Date.now() >= repliedAt + this.#exportDelay(progress) + QUIET_MS) return;
    }
  }

  /**
   * The exports so far cannot show the delay of an exporter that has yet to send anything, such as a second service's.
   * The default delay is therefore waited out, unless Thrice has set a short one and every span has kept to it.
   */
  async drain(signal: AbortSignal): Promise<void> {
    const remaining = this.#lastReplyAt + DEFAULT_BATCH_DELAY_MS + QUIET_MS - Date.now();
    if (remaining > 0 && (this.isDelayUnknown || this.#sawSlowSpans)) await sleep(remaining, 0, { signal });
  }

  /**
   * A turn can have several spans at its top, so a tree without gaps may still be only its first part. Whatever ended
   * before the reply has come once the exporter's delay has passed. A server's span covers the whole request.
   */
  #exportDelay(steps: Step[]): number {
    const mayBeSlow = this.isDelayUnknown && this.#delays.length < MIN_EXPORTS;
    const isCovered = steps.some(({ isServer }) => isServer);
    const seen = Math.max(this.#missedDelay, ...this.#delays);
    return Math.min(DEFAULT_BATCH_DELAY_MS, mayBeSlow && !isCovered ? Infinity : seen);
  }
}
