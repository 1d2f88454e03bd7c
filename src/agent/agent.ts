import type { Json, JsonObject } from '../base/json.js';
import type { Message } from '../dataset/scenario.js';

/** Sends one turn. Rejects with a `CallError` where there is no reply to grade. Never retries. */
export type Agent = (input: string | JsonObject, session: Session, signal: AbortSignal) => Promise<Reply>;

/** The arguments of one call to an `Agent`. */
export interface Turn {
  input: string | JsonObject;
  session: Session;
  signal: AbortSignal;
}

/** One conversation. Every trial, and every restart of one, has its own. */
export interface Session {
  id: string;
  history: Message[];
  /** The turns so far. */
  transcript: Transcript;
  /** What a protocol has to remember between turns. */
  state: Record<string, unknown>;
  /** When this turn's first request went out and its last response ended. The time around that is Thrice's own. */
  sentAt?: number;
  endedAt?: number;
}

export interface Reply {
  /** A structured output is kept as its JSON text. */
  output: string;
  /** Absent means that the calls could not be seen, which is not the same as none. */
  tool_calls?: ToolCall[];
  /** The agent may have made more calls than those. */
  unseen_calls?: true;
  retrieved_context?: string[];
  usage?: Usage;
  /** Absent means unknown. */
  cost_usd?: number;
  /** The model that answered, where the reply names it. */
  model?: string;
  /** The build of the agent that answered, where the reply names it. */
  version?: string;
  /** Time to first token, for streams. */
  ttft_ms?: number;
  /** The model stopped at its token limit, or declined to answer. */
  ended?: 'length' | 'refusal';
}

export interface ToolCall {
  name: string;
  args?: Json;
  result?: Json;
  id?: string;
}

export interface Usage {
  input_tokens: number;
  output_tokens: number;
}

export interface Exchange extends Reply {
  input: string | JsonObject;
}

export type Transcript = Exchange[];
