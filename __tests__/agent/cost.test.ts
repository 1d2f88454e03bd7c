import { expect, test } from '@jest/globals';
import { talkTo } from './support.js';

const usage = { prompt_tokens: 1000, completion_tokens: 100, prompt_tokens_details: { cached_tokens: 400 } };
const prices = { input: 1, output: 10 };
const read = async (answer, settings?) => (await talkTo({ output: 'a', ...answer }, settings)).say();

// GPT-4o costs $2.50 for a million input tokens, $1.25 cached and $10 output; Claude Sonnet 4 costs $3, $0.30 and $15.
test.each([
  ["the agent's own figure first", { usage, model: 'gpt-4o', cost_usd: 0 }, { prices }, 0],
  ['then the configured prices', { usage, model: 'gpt-4o' }, { prices }, 0.002],
  ['with cached tokens', { usage }, { prices: { ...prices, cached_input: 0.5 } }, 0.0018],
  ['then the list, for the model that answered', { usage, model: 'gpt-4o-2024-08-06' }, { model: 'other' }, 0.003],
  ['or for the one that was asked for', { usage }, { model: 'openai/gpt-4o' }, 0.003],
  [
    "with Anthropic's cached tokens, which it counts apart",
    {
      usage: { input_tokens: 600, cache_read_input_tokens: 400, output_tokens: 100 },
      model: 'claude-sonnet-4-20250514',
    },
    {},
    0.00342,
  ],
  [
    'on Bedrock',
    { usage: { inputTokens: 1e5, outputTokens: 0 } },
    { model: 'global.anthropic.claude-sonnet-4-20250514-v1:0' },
    0.3,
  ],
])('cost is %s', async (_, answer, settings, cost) => {
  expect((await read(answer, settings)).cost_usd).toBeCloseTo(cost, 9);
});

test.each([
  ['an unknown model', { usage, model: 'our-own-7b' }, {}],
  ['no model', { usage }, {}],
  ['no usage', { model: 'gpt-4o' }, { prices }],
  ['usage of zeros', { usage: { prompt_tokens: 0, completion_tokens: 0 } }, { prices }],
  ['half the usage', { usage: { input_tokens: 5 } }, { prices }],
  ['a negative cost', { cost_usd: -1 }, {}],
])('with %s, cost is unknown and not zero', async (_, answer, settings) => {
  expect(await read(answer, settings)).not.toHaveProperty('cost_usd');
});
