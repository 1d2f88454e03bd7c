// OpenAI and Anthropic ship no server, so this is aimock, a third party's mock of their APIs.
import { LLMock } from '@copilotkit/aimock';
import { host, nextStep } from './script.js';

const textOf = ({ content }) => (Array.isArray(content) ? content.map(({ text }) => text).join('') : content);

export async function startModel(port = 0) {
  const mock = new LLMock({ host, port, chunkSize: 5 });
  mock.addFixture({
    match: { predicate: () => true },
    response({ messages }) {
      const usage = { prompt_tokens: 100, completion_tokens: 10, input_tokens: 100, output_tokens: 10 };
      try {
        const said = messages.filter(({ role }) => role === 'user').map(textOf);
        const { call, text } = nextStep(said, messages.at(-1).role === 'tool');
        if (!call) return { content: text, usage };
        return { toolCalls: [{ name: call.name, arguments: JSON.stringify(call.args) }], usage };
      } catch ({ message }) {
        return { error: { message, type: 'invalid_request_error' }, status: 400 };
      }
    },
  });
  await mock.start();
  return `${mock.url}/v1`;
}
