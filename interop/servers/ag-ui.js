// AG-UI ships no server. Its own schemas check each request and each event here, and its encoder writes the stream.
import { randomUUID } from 'node:crypto';
import { EventSchemas, RunAgentInputSchema } from '@ag-ui/core/schemas';
import { EventEncoder } from '@ag-ui/encoder';
import express from 'express';
import { host, lookupOrder, nextStep, port } from './script.js';

function* run({ threadId, runId, messages }) {
  yield { type: 'RUN_STARTED', threadId, runId };
  const said = messages.filter(({ role }) => role === 'user').map(({ content }) => content);
  const { call } = nextStep(said, false);
  if (call) {
    const toolCallId = randomUUID();
    yield { type: 'TOOL_CALL_START', toolCallId, toolCallName: call.name };
    for (const delta of JSON.stringify(call.args)) yield { type: 'TOOL_CALL_ARGS', toolCallId, delta };
    yield { type: 'TOOL_CALL_END', toolCallId };
    const content = JSON.stringify(lookupOrder(call.args));
    yield { type: 'TOOL_CALL_RESULT', toolCallId, messageId: randomUUID(), content };
  }
  const messageId = randomUUID();
  yield { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' };
  for (const delta of nextStep(said, true).text) yield { type: 'TEXT_MESSAGE_CONTENT', messageId, delta };
  yield { type: 'TEXT_MESSAGE_END', messageId };
  yield { type: 'RUN_FINISHED', threadId, runId, usage: [{ model: 'gpt-4o', inputTokens: 200, outputTokens: 20 }] };
}

express()
  .post('/', express.json(), ({ body, headers }, response) => {
    const input = RunAgentInputSchema.parse(body);
    const encoder = new EventEncoder({ accept: headers.accept });
    response.type(encoder.getContentType());
    try {
      for (const event of run(input)) response.write(encoder.encode(EventSchemas.parse(event)));
    } catch ({ message }) {
      response.write(encoder.encode({ type: 'RUN_ERROR', message }));
    }
    response.end();
  })
  .listen(port, host);
