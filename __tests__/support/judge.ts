import { envelope, fair, questionOf } from './judge/model.js';
import { serve } from './server.js';

export { fair, ruling, verdicts } from './judge/model.js';

/**
 * A loopback model that speaks OpenAI's and Anthropic's APIs. `answer(question, response)` returns text or a JSON value,
 * or answers through `response` itself; it may set `question.stop`, `.model` and `.tokens`. A test may replace `answer`
 * and `model`.
 */
export async function serveJudge(answer: any = fair) {
  const self: any = { answer, model: 'judge-2026-01-01', questions: [] };
  const server = await serve(async (body, request, response) => {
    const question: any = questionOf(body);
    self.questions.push(question);
    const value = await self.answer(question, response);
    if (value === undefined || value === response) return undefined;
    return envelope(request.url, value, { model: self.model, ...question });
  });
  return Object.assign(self, server, { settings: { endpoint: `${server.url}/v1`, model: 'judge' } });
}
