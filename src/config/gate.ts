import * as z from 'zod';

const fraction = z.number().min(0).max(1, 'Write a fraction from 0 to 1, such as 0.9 for 90%');

const acceptance = z
  .strictObject({
    id: z
      .union([z.string().min(1), z.int()])
      .pipe(z.coerce.string())
      .optional()
      .describe('The scenario that may get worse.'),
    suite: z.string().min(1).optional().describe('The suite that may get worse, or the one that holds `id`.'),
    reason: z.string().trim().min(1).describe('Why. It is shown at the top of the report.'),
  })
  .refine(({ id, suite }) => id !== undefined || suite !== undefined, "Name a scenario's `id` or a `suite`");

const BAD_LIMIT = 'Write a number, a rise over the baseline such as "+20%", or a list of both';
const limit = z.union([z.number().positive(), z.string().regex(/^\+\d+(\.\d+)?%$/, BAD_LIMIT)], BAD_LIMIT);
const budget = (what: string) =>
  z
    .union([limit, z.array(limit)], BAD_LIMIT)
    .optional()
    .describe(`${what}: a limit, a rise over the baseline such as \`+20%\`, or a list of both.`);

export const gateKeys = {
  gate: z
    .strictObject({
      false_alarm_rate: z
        .number()
        .min(0.0001)
        .max(0.5)
        .default(0.01)
        .describe('How often an unchanged agent may be blocked, over all suites of the job.'),
      detect: z
        .number()
        .min(1, 'Write points of pass rate, such as 5')
        .max(100)
        .optional()
        .describe('A drop in points. A run too coarse to catch it is unmeasured.'),
      min_pass_rate: fraction.optional().describe('A floor for the pass rate, as a fraction.'),
      floors: z.record(z.string(), fraction).default({}).describe("Floors for evaluators' pass rates, by name."),
      accept: z.array(acceptance).default([]).describe('Regressions to merge on purpose.'),
    })
    .prefault({})
    .describe('What fails a run, beside `must_pass` scenarios and confirmed regressions.'),
  budgets: z
    .strictObject({
      p50_ms: budget('Median latency'),
      p90_ms: budget('90th percentile of latency'),
      p95_ms: budget('95th percentile of latency'),
      p99_ms: budget('99th percentile of latency'),
      cost_usd: budget("The agent's cost for one run of the suite"),
      tokens: budget('Input and output tokens for one run of the suite'),
    })
    .prefault({})
    .describe('Limits on latency, cost and tokens.'),
  breakdown: z.array(z.string()).default(['kind']).describe('Metadata keys to break the pass rate down by.'),
};
