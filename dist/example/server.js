// Serves the agent over HTTP. It starts the scripted model too, unless `--no-model` tells it to use OPENAI_BASE_URL.
// Usage: [PORT=8080] [REGRESSED=1] [FORGETFUL=1] [SEED=n] node server.js [--no-model]
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { answer } from './agent.js';
import { createModel } from './model.js';

const { PORT = 8080, REGRESSED, FORGETFUL, SEED = 0 } = process.env;
if (!process.argv.includes('--no-model')) {
  const model = createModel(SEED).listen(0, '127.0.0.1');
  await once(model, 'listening');
  process.env.OPENAI_BASE_URL = `http://127.0.0.1:${model.address().port}/v1`;
  process.env.MODEL = REGRESSED ? 'scripted-small' : FORGETFUL ? 'scripted-forgetful' : 'scripted-large';
}

/** Answers in Thrice's default wire format, which lists the turn's tool calls. */
async function reply({ input, messages }) {
  const output = await answer(input, { messages });
  const resultOf = (id) => JSON.parse(messages.find(({ tool_call_id }) => tool_call_id === id).content);
  const tool_calls = messages
    .flatMap((message) => message.tool_calls ?? [])
    .map(({ id, function: call }) => ({ name: call.name, args: JSON.parse(call.arguments), result: resultOf(id) }));
  return { output, tool_calls, model: process.env.MODEL };
}

createServer(async (request, response) => {
  try {
    const body = JSON.stringify(await reply(await json(request)));
    response.setHeader('content-type', 'application/json').end(body);
  } catch (error) {
    response.writeHead(400).end(`POST a JSON body with \`messages\`. ${error.message}`);
  }
}).listen(PORT, '127.0.0.1', () => console.log(`The example agent is at http://127.0.0.1:${PORT}/invoke`));
