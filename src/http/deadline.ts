import { duration } from '../base/text.js';
import { CallError } from './call-error.js';
import { controllersUnder } from './controllers.js';
import type { Limiter } from './limiter.js';

export class TimeoutError extends CallError {
  constructor(timeoutMs: number) {
    super('failed', `No reply within ${duration(timeoutMs)}.`, { remedy: 'Raise `timeout` if that is normal.' });
  }
}

/**
 * Runs one call under its deadline.
 *
 * An endpoint that serves one call at a time makes ours wait behind each other, which is not its fault. So while the
 * endpoint keeps answering, and has answered fewer calls than can have been ahead of this one, the call is left open.
 * Its late reply still does not count: the limit is lowered to what fits in the timeout, and the call is made again.
 */
export async function withDeadline<T>(
  limiter: Limiter,
  timeoutMs: number,
  signal: AbortSignal,
  call: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controllers = controllersUnder(signal);
  const controller = controllers.take();
  const { answers, ceiling } = limiter;
  const mayBeQueued = () => limiter.answers > answers && limiter.answers - answers < ceiling;
  let answeredInTime: number | undefined;

  let timer = setTimeout(function expire() {
    answeredInTime ??= limiter.answers - answers;
    const left = limiter.lastAnswerAt + timeoutMs - performance.now();
    if (left > 1 && mayBeQueued()) timer = setTimeout(expire, left);
    else controller.abort(new TimeoutError(timeoutMs));
  }, timeoutMs);

  try {
    const value = await call(controller.signal);
    const queued = answeredInTime !== undefined && mayBeQueued();
    limiter.answered();
    if (answeredInTime === undefined) return value;
    if (!queued) throw new TimeoutError(timeoutMs);
    limiter.lowerCeiling(Math.floor(answeredInTime / 2));
    throw new CallError('transient', 'The reply came late, behind other requests.', { remedy: 'Lower `concurrency`.' });
  } catch (error) {
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    clearTimeout(timer);
    controllers.giveBack(controller);
  }
}
