// Gives each turn a trace of its own, and adds what the spans show to the turn's reply.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Reply, Session, ToolCall } from '../agent/agent.js';
import { sendsModel, unconfirmedModel } from '../agent/unsent-settings.js';
import { costOf, totalUsage } from '../agent/usage.js';
import type { AgentSettings } from '../config/agent.js';
import type { TurnIds, TurnTrace } from '../traces/receiver.js';

/** Sets the `traceparent` of the session's next turn. */
export function beginTrace(session: Session): TurnIds {
  // Node draws the bytes of UUIDs in bulk, which makes them several times cheaper than `randomBytes`.
  const traceId = randomUUID().replaceAll('-', '');
  const spanId = traceId.slice(16);
  session.traceparent = `00-${traceId}-${spanId}-01`;
  return { traceId, spanId, sessionId: session.id };
}

/** Adds what the spans show to `reply`, which may already hold what some of them showed. */
export async function applyTrace(reply: Reply, trace: TurnTrace, settings: AgentSettings): Promise<void> {
  reply.tool_calls = joinedCalls(trace.tool_calls, reply.tool_calls ?? []);
  if (settings.reports_tool_calls === false) reply.unseen_calls = true;
  else delete reply.unseen_calls;
  if (trace.agents.length > 0) reply.agents = trace.agents;
  reply.retrieved_context ??= trace.retrieved_context;
  reply.model ??= trace.model;
  if (settings.model && !reply.model && !sendsModel(settings)) throw unconfirmedModel(settings);
  if (trace.model_calls.length > 0) {
    reply.usage = totalUsage(trace.model_calls);
    reply.cost_usd = (await costOf(trace.model_calls, settings)) ?? reply.cost_usd;
  }
}

/** What shows that two calls of one tool are the same call, the strongest first. In the end, the name has to do. */
const SIGNS_OF_ONE_CALL: ((a: ToolCall, b: ToolCall) => boolean)[] = [
  (a, b) => a.args !== undefined && isDeepStrictEqual(a.args, b.args) && a.id === b.id,
  (a, b) => Boolean(a.id) && a.id === b.id,
  (a, b) => a.args !== undefined && isDeepStrictEqual(a.args, b.args),
  () => true,
];

/** A call that both show counts once. One that only the reply shows is kept, since it may be a forbidden one. */
function joinedCalls(traced: ToolCall[], reported: ToolCall[]): ToolCall[] {
  const unmatched = new Set(reported);
  const twins = new Map<ToolCall, ToolCall>();
  for (const isTwin of SIGNS_OF_ONE_CALL) {
    for (const call of traced.filter((one) => !twins.has(one))) {
      const twin = [...unmatched].find((other) => other.name === call.name && isTwin(call, other));
      if (!twin) continue;
      unmatched.delete(twin);
      twins.set(call, twin);
    }
  }
  const calls = traced.map((call) => {
    const twin = twins.get(call);
    if (!twin) return call;
    const { args_hidden, ...shown } = call;
    return args_hidden && twin.args !== undefined ? { ...twin, ...shown, args: twin.args } : call;
  });
  return [...calls, ...unmatched];
}
