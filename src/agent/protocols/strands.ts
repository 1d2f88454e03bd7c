import type { Json, JsonObject } from '../../base/json.js';
import { isError, type StreamEvent } from '../answer.js';
import type { Reading } from '../protocol.js';
import { ToolCalls } from '../tool-calls.js';
import { type ModelCall, modelCalls } from '../usage.js';
import { agentError, cutShort, object, objects, string, textOf, throwIfError } from '../wire.js';

/** What a Strands agent streams, in TypeScript or Python. Its author may pass on all of the events, or only some. */
class StrandsTurn {
  readonly calls = new ToolCalls();
  readonly modelCalls: ModelCall[] = [];
  /** The text of the model's latest message. */
  text?: string;
  ttft_ms?: number;
  /** Whether the agent has more to say. */
  working = false;
  /** Whether the events include those that start a loop or a message, and so are not picked for their text. */
  unfiltered = false;
  stopReason?: Json;
  #toolUse?: { id?: Json; name?: Json; input: string };

  take({ fields, ms }: StreamEvent): void {
    if (fields.force_stop) throw agentError(fields.force_stop_reason);
    const chunk = object(fields.event);
    const delta = object(chunk.delta ?? object(chunk.contentBlockDelta).delta);
    if (fields.type === 'beforeInvocationEvent' || fields.init_event_loop || chunk.messageStart) {
      this.text = '';
      this.working = true;
      this.unfiltered = true;
    }
    if (typeof delta.text === 'string') {
      this.text = (this.text ?? '') + delta.text;
      this.ttft_ms ??= ms;
    }
    this.modelCalls.push(...modelCalls(chunk.usage ?? object(chunk.metadata).usage));
    this.#takeBedrockChunk(chunk, delta);

    if (fields.type === 'afterToolCallEvent')
      this.#takeBlock({ toolUse: fields.toolUse ?? null, ...object(fields.result) });
    const result = fields.type === 'agentResultEvent' ? object(fields.result) : undefined;
    const message = object(result?.lastMessage ?? fields.message);
    if (!Array.isArray(message.content)) return;
    for (const block of objects(message.content)) this.#takeBlock(block);
    if (message.role !== 'assistant') return;
    this.text = textOf(message.content);
    this.stopReason = result?.stopReason ?? this.stopReason;
    this.working = !result && objects(message.content).some(({ toolUse }) => toolUse);
  }

  #takeBlock({ toolUse, toolResult }: JsonObject): void {
    const { toolUseId, name, input } = object(toolUse);
    if (name) this.calls.add(toolUseId, name, input);
    const result = object(toolResult);
    const json = objects(result.content).find((block) => 'json' in block)?.json;
    if (toolResult) this.calls.resolve(result.toolUseId, json ?? textOf(result.content));
  }

  #takeBedrockChunk(chunk: JsonObject, delta: JsonObject): void {
    const { toolUseId, name } = object(object(object(chunk.contentBlockStart).start).toolUse);
    if (name) this.#toolUse = { id: toolUseId, name, input: '' };
    if (this.#toolUse) this.#toolUse.input += string(object(delta.toolUse).input) ?? '';
    if (this.#toolUse && chunk.contentBlockStop) {
      this.calls.add(this.#toolUse.id, this.#toolUse.name, this.#toolUse.input);
      this.#toolUse = undefined;
    }
    if (!chunk.messageStop) return;
    this.stopReason = object(chunk.messageStop).stopReason;
    this.working = this.stopReason === 'tool_use';
  }
}

/** Undefined where the events are not Strands's. */
export function readStrands(events: StreamEvent[]): Reading | undefined {
  const turn = new StrandsTurn();
  for (const event of events) {
    if (isError(event)) throw agentError(event.fields.error ?? event.data);
    // Strands's own typed events also name errors that the agent went on to recover from.
    if (!event.fields.type) throwIfError(event.fields.error);
    turn.take(event);
  }
  if (turn.text === undefined) return undefined;
  if (turn.working) throw cutShort();
  const reason = string(turn.stopReason) ?? '';
  return {
    output: turn.text,
    tool_calls: turn.unfiltered ? turn.calls.list : turn.calls.ifAny,
    modelCalls: turn.modelCalls,
    ttft_ms: turn.ttft_ms,
    ended: /^max_?tokens/i.test(reason)
      ? 'length'
      : /^(guardrail|content_?filter)/i.test(reason)
        ? 'refusal'
        : undefined,
  };
}
