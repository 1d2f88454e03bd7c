import { randomUUID } from 'node:crypto';
import type { Json, JsonObject } from '../../base/json.js';
import { objects, string } from '../wire.js';

type Call = { id: string; type: 'function'; function: { name: string; arguments: string } };

/** The messages that the events of one AG-UI run build. */
export class Thread {
  readonly #messages = new Map<string, JsonObject>();
  readonly #calls = new Map<string, Call>();
  #snapshot?: JsonObject[];
  /** A chunk without an id continues the last one. */
  #messageId: string = randomUUID();
  #callId: string = randomUUID();

  constructor(private readonly sent: JsonObject[]) {}

  /** Says whether the event carries text of the answer. */
  take(event: JsonObject): boolean {
    const type = string(event.type) ?? '';
    if (type === 'MESSAGES_SNAPSHOT' && !event.subagentRunId) this.#snapshot = objects(event.messages);
    if (/^TOOL_CALL_(START|ARGS|CHUNK)$/.test(type)) this.#takeCall(event);
    if (type === 'TOOL_CALL_RESULT') {
      const { messageId = randomUUID(), toolCallId = null, content = '' } = event;
      Object.assign(this.#message(`result of ${string(toolCallId)}`, event), {
        id: messageId,
        role: 'tool',
        toolCallId,
        content,
      });
    }
    if (!/^TEXT_MESSAGE_(START|CONTENT|CHUNK)$/.test(type)) return false;
    this.#messageId = string(event.messageId) ?? this.#messageId;
    const message = this.#message(this.#messageId, event);
    message.content = (string(message.content) ?? '') + (string(event.delta) ?? '');
    return !!event.delta && !event.subagentRunId;
  }

  /** This run's messages. A snapshot repeats what was streamed, so it only adds what was not. */
  added(): JsonObject[] {
    const streamed = [...this.#messages.values()];
    if (!this.#snapshot) return streamed;
    const own = this.#snapshot.findLastIndex(({ id }) => id === this.sent.at(-1)?.id);
    const start = own >= 0 ? own : this.#snapshot.findLastIndex(({ role }) => role === 'user');
    const hasText = streamed.some(
      ({ role, content, subagentRunId }) => role === 'assistant' && content && !subagentRunId,
    );
    const missed = this.#snapshot.slice(start + 1).flatMap((message): JsonObject[] => {
      if (message.role === 'tool')
        return this.#messages.has(`result of ${string(message.toolCallId)}`) ? [] : [message];
      const toolCalls = objects(message.toolCalls).filter(({ id }) => !this.#calls.has(string(id) ?? ''));
      const content: Json = hasText ? '' : (message.content ?? '');
      return content || toolCalls.length > 0
        ? [{ ...message, content, ...(message.toolCalls ? { toolCalls } : {}) }]
        : [];
    });
    return hasText ? [...missed, ...streamed] : [...streamed, ...missed];
  }

  #takeCall(event: JsonObject): void {
    this.#callId = string(event.toolCallId) ?? this.#callId;
    const id = this.#callId;
    const name = string(event.toolCallName);
    let call = this.#calls.get(id);
    // A second start is a repeat, which is told from another call with the same id once its arguments are known.
    if (!call || event.type === 'TOOL_CALL_START' || (name && name !== call.function.name)) {
      call = { id, type: 'function', function: { name: name ?? '', arguments: '' } };
      this.#calls.set(id, call);
      const parent = this.#message(string(event.parentMessageId) ?? id, event);
      parent.toolCalls ??= [];
      (parent.toolCalls as Json[]).push(call);
    }
    call.function.arguments += string(event.delta) ?? '';
  }

  #message(id: string, { role, subagentRunId }: JsonObject): JsonObject {
    const message = this.#messages.get(id) ?? {
      id,
      role: role ?? 'assistant',
      ...(subagentRunId ? { subagentRunId } : {}),
    };
    this.#messages.set(id, message);
    return message;
  }
}
