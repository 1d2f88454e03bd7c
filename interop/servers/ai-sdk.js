import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { convertToModelMessages, stepCountIs, streamText, tool, validateUIMessages } from 'ai';
import express from 'express';
import * as z from 'zod';
import { startModel } from './model.js';
import { host, lookupOrder, port } from './script.js';

const model = createOpenAICompatible({ name: 'mock', baseURL: await startModel(), includeUsage: true })('gpt-4o');
const tools = { lookup_order: tool({ inputSchema: z.object({ id: z.string() }), execute: lookupOrder }) };

express()
  .post('/api/chat', express.json(), async ({ body }, response) => {
    const messages = await convertToModelMessages(await validateUIMessages({ messages: body.messages, tools }));
    streamText({ model, tools, messages, stopWhen: stepCountIs(5), onError() {} }).pipeUIMessageStreamToResponse(
      response,
      {
        messageMetadata: ({ part }) => (part.type === 'finish' ? { usage: part.totalUsage } : undefined),
        onError: (error) => error.message,
      },
    );
  })
  .listen(port, host);
