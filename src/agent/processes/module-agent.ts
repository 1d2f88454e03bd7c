// The `module` setting: a function that is called in its conversation's process.
import type { Context } from '../../base/context.js';
import type { Json } from '../../base/json.js';
import { CallError, statusError } from '../../http/errors.js';
import type { AgentTurn } from '../agent.js';
import { type LocalAgent, leaseOf } from '../local.js';
import { object } from '../wire.js';
import { type Lease, Pool, type PoolOptions } from './pool.js';
import { FailureLog } from './process-tree.js';
import { ProcessEnded, type RunnerMessage } from './worker.js';

/** The statuses with which a model's provider asks for fewer requests. */
const RATE_LIMITS = [429, 529];

export function moduleAgent(target: string, options: PoolOptions, traced: boolean, ctx: Context): LocalAgent {
  const pool = new Pool(options, ctx);
  const failures = new FailureLog(ctx);
  let hasAnswered = false;
  return {
    pool,
    async call(request: Json, { session, signal }: AgentTurn) {
      const { input, ...rest } = object(request);
      const context = { ...rest, metadata: session.metadata ?? {} };
      const call = { target, input, context, traceparent: session.traceparent, traced };
      const outcome = await (leaseOf(session) as Lease).send(call, signal).catch((error) => {
        if (error instanceof ProcessEnded) failures.show('agent', error.log);
        throw error;
      });
      const { value, returned, error, traceback = '' } = outcome;
      if (error !== undefined) {
        const refusal = rateLimitIn(outcome);
        if (!refusal && !session.isReplay) failures.show('agent', traceback);
        throw refusal ?? new CallError('failed', `The function raised ${error}`);
      }
      if (value === undefined) {
        const message = `The function returned ${returned}, which is neither text nor a reply.`;
        const remedy = 'Return the text of the answer, or an object that has it as `output`.';
        throw new CallError(hasAnswered ? 'failed' : 'setup', message, { remedy });
      }
      hasAnswered = true;
      return value;
    },
    stop: () => pool.stop(),
  };
}

/** A provider's rate limit means the same as it would from an agent's server. */
function rateLimitIn({ http, error = '' }: RunnerMessage): CallError | undefined {
  if (!http || !RATE_LIMITS.includes(http.status)) return undefined;
  return statusError({ ...http, body: Buffer.from(error), endedAt: performance.now() }, `The function raised ${error}`);
}
