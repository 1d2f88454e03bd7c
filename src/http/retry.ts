import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CallError } from './call-error.js';
import { TimeoutError, withDeadline } from './deadline.js';
import type { Limiter } from './limiter.js';

export interface RetryOptions {
  timeoutMs: number;
  signal: AbortSignal;
  /** Called before each further attempt. Throwing ends the call. */
  onRetry?(error: CallError): void;
  /** No further attempts. */
  once?: boolean;
}

const RETRIES = { throttled: 6, unreachable: 3, transient: 3 };
const FIRST_WAIT_MS = { throttled: 100, unreachable: 250, transient: 250 };
/** A longer Retry-After is a refusal, not a request to wait. */
const LONGEST_WAIT_MS = 65_000;
/** How long an endpoint may give no answer at all before it is given up on. Rate limits often last a minute. */
const PATIENCE_MS = {
  neverAnswered: { throttled: 10_000, unreachable: 1_000, transient: 10_000 },
  answeredBefore: { throttled: 90_000, unreachable: 20_000, transient: 20_000 },
};

type Retryable = keyof typeof RETRIES;

/** Makes one call in one of the limiter's slots, under a deadline, and again where its `CallError` allows that. */
export async function callWithRetries<T>(
  limiter: Limiter,
  options: RetryOptions,
  call: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const { timeoutMs, signal } = options;
  const retries = { throttled: 0, unreachable: 0, transient: 0 };
  for (;;) {
    await limiter.acquire();
    const startedAt = performance.now();
    let waitMs: number;
    try {
      signal.throwIfAborted();
      if (limiter.down) throw limiter.down;
      return await withDeadline(limiter, timeoutMs, signal, call);
    } catch (error) {
      if (!(error instanceof CallError) || error instanceof TimeoutError || error === limiter.down) throw error;
      const { kind } = error;
      if (kind === 'failed') limiter.answered();
      if (kind === 'failed' || kind === 'setup') throw error;

      if (limiter.answers === 0 && startedAt < limiter.startingUntil && kind !== 'throttled') {
        waitMs = FIRST_WAIT_MS[kind];
      } else {
        waitMs = Math.max(error.details.retryAfterMs ?? 0, backOff(kind, retries[kind]));
        giveUpIfDown(limiter, error, kind, startedAt);
        if (options.once || waitMs > LONGEST_WAIT_MS || retries[kind]++ >= RETRIES[kind]) throw error;
        options.onRetry?.(error);
        if (kind === 'throttled') limiter.throttled(waitMs);
      }
    } finally {
      limiter.release();
    }
    setMaxListeners(0, signal);
    await sleep(waitMs, undefined, { signal }).catch(() => limiter.resume());
  }
}

function backOff(kind: Retryable, retries: number): number {
  return FIRST_WAIT_MS[kind] * 2 ** retries * (0.75 + Math.random() / 2);
}

function giveUpIfDown(limiter: Limiter, error: CallError, kind: Retryable, startedAt: number): void {
  const patience = PATIENCE_MS[limiter.answers === 0 ? 'neverAnswered' : 'answeredBefore'][kind];
  // A slow connection attempt counts from its start; any other failure only from when it showed.
  limiter.failingSince ??= kind === 'unreachable' ? startedAt : performance.now();
  if (performance.now() - limiter.failingSince < patience) return;
  const state = limiter.answers === 0 ? 'never answered' : 'stopped answering';
  limiter.down = new CallError('setup', `The endpoint ${state}. ${error.message}`, {
    remedy: error.details.remedy ?? 'Check that it is running and that the URL is right.',
  });
  limiter.resume();
  throw limiter.down;
}
