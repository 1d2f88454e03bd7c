import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { asText, type JsonObject } from '../base/json.js';
import { amount, json, jsonObject, spendKeys, type usageSchema } from '../base/schemas.js';
import { type Attachment, attachmentSchema, type Message } from '../dataset/scenario.js';
import { CallError } from '../http/errors.js';
import type { Cookies } from './cookies.js';
import type { IssuedIds } from './issued-ids.js';

/** Sends one turn. Rejects with a `CallError` where there is no reply to grade. Never retries. */
export type Agent = (input: string | JsonObject, session: Session, signal: AbortSignal) => Promise<Reply>;

/** The arguments of one call to an `Agent`. */
export interface AgentTurn {
  input: string | JsonObject;
  session: Session;
  signal: AbortSignal;
}

/** One conversation. Every trial, and every restart of one, has its own. */
export interface Session {
  id: string;
  history: Message[];
  /** The scenario's, for `{{metadata.KEY}}`. */
  metadata?: JsonObject;
  /** The W3C trace context of the turn that is being sent. */
  traceparent?: string;
  /** The files of the turn that is being sent. */
  attachments?: Attachment[];
  /** Its model is a recording. A request that matches nothing makes the agent fail, which is no news for the log. */
  isReplay?: boolean;
  /** Only `reports_tool_calls` says that the last reply shows every call. */
  callsAreAssumed?: boolean;
  /** The turns so far. */
  transcript: Transcript;
  /** What a protocol has to remember between turns. */
  state: Record<string, unknown>;
  /** What the agent handed out in this session, and gets back with each later request. */
  cookies?: Cookies;
  issued?: IssuedIds;
  /** When this turn's first request went out and its last response ended. The time around that is Thrice's own. */
  sentAt?: number;
  endedAt?: number;
}

const toolCallSchema = z.object({
  name: z.string(),
  args: json.optional(),
  result: json.optional(),
  id: z.string().optional(),
  /** What the tool reported, where it failed. */
  error: z.string().optional(),
  /** The sub-agent that made the call. */
  agent: z.string().optional(),
  /** The trace withholds the arguments, so they are unknown and not empty. */
  args_hidden: z.literal(true).optional(),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

export type Usage = z.infer<typeof usageSchema>;

/** One turn of a conversation, as a result stores it. */
export const exchangeSchema = z.object({
  input: z.union([z.string(), jsonObject]),
  /** A structured output is kept as its JSON text. */
  output: z.string(),
  /** Absent means that the calls could not be seen, which is not the same as none. */
  tool_calls: z.array(toolCallSchema).optional(),
  /** The agent may have made more calls than those. */
  unseen_calls: z.literal(true).optional(),
  retrieved_context: z.array(z.string()).optional(),
  ...spendKeys,
  /** The model that answered, where the reply names it. */
  model: z.string().optional(),
  /** The build of the agent that answered, where the reply names it. */
  version: z.string().optional(),
  /** The agent's state after this turn, from the reply or from the `state` hook. */
  state: json.optional(),
  /** The id that the agent and the hooks knew this conversation by. */
  session_id: z.string().optional(),
  /** The files that were sent with the input. */
  attachments: z.array(attachmentSchema).optional(),
  /** The trace that this turn's `traceparent` began. */
  trace_id: z.string().optional(),
  /** The sub-agents that took part, in order. */
  agents: z.array(z.string()).optional(),
  /** Time to first token, for streams. */
  ttft_ms: amount.optional(),
  /** The model stopped at its token limit, or declined to answer. */
  ended: z.enum(['length', 'refusal']).optional(),
});
export type Exchange = z.infer<typeof exchangeSchema>;
export type Reply = Omit<Exchange, 'input'>;
export type Transcript = Exchange[];

export function newSession(history: Message[] = []): Session {
  return { id: randomUUID(), history, transcript: [], state: {} };
}

type ChatMessage = { role: Message['role']; content: string };

/** The conversation as text, ending with this turn. */
export function messagesOf({ input, session }: AgentTurn): ChatMessage[] {
  const messages: ChatMessage[] = [...session.history];
  for (const { input, output } of session.transcript) {
    messages.push({ role: 'user', content: asText(input) }, { role: 'assistant', content: output });
  }
  messages.push({ role: 'user', content: asText(input) });
  return messages;
}

/** Throws if there are earlier messages that `sender` cannot send, since dropping them would test another scenario. */
export function refuseHistory({ session }: AgentTurn, sender: string, remedy = 'Write them as turns.'): void {
  if (session.history.length === 0) return;
  const message = `A scenario has messages before its first turn, and ${sender} has no place for them.`;
  throw new CallError('setup', message, { remedy });
}
