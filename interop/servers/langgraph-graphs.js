import { randomUUID } from 'node:crypto';
import { AIMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { interrupt, MessagesAnnotation, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import * as z from 'zod';
import { lookupOrder, nextStep } from './script.js';

function model({ messages }) {
  const said = messages.filter(({ type }) => type === 'human').map(({ content }) => content);
  const { call, text = '' } = nextStep(said, messages.at(-1).type === 'tool');
  const usage_metadata = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
  const tool_calls = call ? [{ id: randomUUID(), ...call }] : [];
  return { messages: [new AIMessage({ content: text, tool_calls, usage_metadata })] };
}

const schema = z.object({ id: z.string() });
export const agent = new StateGraph(MessagesAnnotation)
  .addNode('model', model)
  .addNode('tools', new ToolNode([tool(lookupOrder, { name: 'lookup_order', description: 'Finds an order.', schema })]))
  .addEdge('__start__', 'model')
  .addConditionalEdges('model', toolsCondition)
  .addEdge('tools', 'model')
  .compile();

export const approval = new StateGraph(MessagesAnnotation)
  .addNode('ask', () => ({ messages: [new AIMessage(`You said ${interrupt('Are you sure?')}.`)] }))
  .addEdge('__start__', 'ask')
  .compile();
