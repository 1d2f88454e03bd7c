import type { Json } from '../../base/json.js';
import { PROTOCOLS, type ProtocolName } from '../../config/agent.js';
import type { Answer, StreamEvent } from '../answer.js';
import { object, objects, string } from '../wire.js';

/** What only that protocol's replies, or events, have. */
const MARKS: Record<Exclude<ProtocolName, 'json'>, (value: Json | undefined, event?: StreamEvent) => unknown> = {
  'openai-chat': (value) => objects(object(value).choices).some(({ message, delta }) => message ?? delta),
  'openai-responses': (value) => object(value).object === 'response' || typed(value, /^response\./),
  anthropic: (value) =>
    (typed(value, /^message$/) && Array.isArray(object(value).content)) || typed(value, /^message_start$/),
  agentcore: (value) =>
    typed(value, /^(agentResult|modelStreamUpdateEvent)/) || object(object(value).event).contentBlockDelta,
  'ai-sdk': (value) => typed(value, /^(text-delta|start-step)$/),
  'ag-ui': (value) => typed(value, /^RUN_(STARTED|FINISHED)$/),
  a2a: (value) => object(value).jsonrpc,
  langgraph: (value, event) =>
    event?.name === 'values' || objects(object(value).messages).some(({ type }) => type === 'ai'),
  adk: (value) => objects([value ?? null].flat()).some(({ author, content }) => author && object(content).parts),
};
const typed = (value: Json | undefined, pattern: RegExp) => pattern.test(string(object(value).type) ?? '');

/** The protocol that an answer is plainly in, if any. */
export function protocolOf({ json, events }: Answer): ProtocolName | undefined {
  return PROTOCOLS.find((name) => {
    return name !== 'json' && (events ? events.some((event) => MARKS[name](event.json, event)) : MARKS[name](json));
  });
}
