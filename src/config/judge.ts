import * as z from 'zod';
import { connectionKeys, url } from './agent.js';

export const judgeSchema = z.strictObject({
  endpoint: url.describe("The base URL of the judge's API."),
  model: z.string().min(1).describe('The model to ask. Name a dated version, so that the ruler stays the same.'),
  protocol: z
    .enum(['openai-chat', 'openai-responses', 'anthropic'])
    .optional()
    .describe('By default `anthropic` at api.anthropic.com or a URL that ends in `/messages`, else `openai-chat`.'),
  api_key: z.string().optional().describe('Usually `${NAME}`, to read it from the environment.'),
  ...connectionKeys,
  request: z
    .record(z.string(), z.json())
    .default({})
    .describe('More fields for the request body, such as `reasoning_effort`. `temperature: null` sends none.'),
  concurrency: z.int().min(1).max(1024).default(8).describe('Judge calls in flight.'),
  timeout: z.number().positive().max(86_400).default(120).describe('Seconds that the judge has for one call.'),
  max_chars: z.int().min(1).default(400_000).describe('A longer prompt is not sent, and its trial is unmeasured.'),
  gate: z
    .enum(['ground-truth', 'all', 'none'])
    .default('ground-truth')
    .describe('Which judged scores may block. Any judge on a `must_pass` scenario does.'),
  pairwise: z.boolean().default(false).describe("Also compare each reply with the baseline's."),
  calibration: z.string().default('thrice-calibration.json').describe('The file that `thrice calibrate` writes.'),
  min_agreement: z.number().min(0).max(1).optional().describe('Below this agreement, judged scenarios are unmeasured.'),
});

export type JudgeSettings = z.output<typeof judgeSchema>;

export const judgeKeys = {
  judge: judgeSchema.optional().describe('The model that grades what code cannot.'),
  rubric: z.string().trim().min(1).optional().describe("A rubric's id or text, for every scenario that has none."),
  rubrics: z.string().default('rubrics').describe('The folder in which a `rubricId` names a file.'),
};
