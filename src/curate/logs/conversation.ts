import type { ToolCall } from '../../agent/agent.js';
import type { Problem } from '../../base/error.js';
import type { JsonObject } from '../../base/json.js';
import type { LoggedReply } from '../../dataset/scenario.js';

export type LoggedTurn = Omit<LoggedReply, 'tool_calls'> & { input: string | JsonObject; tool_calls?: ToolCall[] };

/** One conversation of a log. */
export interface Conversation {
  id?: string;
  file: string;
  line: number;
  metadata: JsonObject;
  inputs: LoggedTurn['input'][];
  /** The names of the tools that were called. */
  tools: string[];
  /** The replies as JSON text, which takes far less memory than their objects. Most are never read. */
  replies: string;
}

export interface Log {
  conversations: Conversation[];
  /** Each of a scenario's keys, with the part of the log that gave it. */
  mapping: Map<string, string>;
  warnings: Problem[];
  /** Whether the log records tool calls. If none shows anywhere, their absence from a conversation says nothing. */
  showsCalls: boolean;
}

/** What a dataset keeps of a turn. */
export function loggedReplyOf({ output, tool_calls: calls, retrieved_context }: LoggedTurn): LoggedReply {
  const kept = ({ name, args, result, error, args_hidden }: ToolCall) => ({ name, args, result, error, args_hidden });
  return { output, tool_calls: calls?.map(kept), retrieved_context };
}

export function packTurns(turns: LoggedTurn[]): Pick<Conversation, 'inputs' | 'tools' | 'replies'> {
  return {
    inputs: turns.map(({ input }) => input),
    tools: [...new Set(turns.flatMap(({ tool_calls = [] }) => tool_calls.map(({ name }) => name)))],
    replies: JSON.stringify(turns.map(loggedReplyOf)),
  };
}

export function repliesOf({ replies }: Conversation, { showsCalls }: Log): LoggedReply[] {
  const unpacked: LoggedReply[] = JSON.parse(replies);
  return showsCalls ? unpacked : unpacked.map(({ tool_calls, ...reply }) => reply);
}
