import * as z from 'zod';

const acceptance = z.strictObject({
  id: z.string().optional(),
  suite: z.string().optional(),
  reason: z.string().min(1),
});

export const gateKeys = {
  gate: z
    .strictObject({
      false_alarm_rate: z
        .number()
        .gt(0)
        .max(0.5)
        .default(0.01)
        .describe('How often an unchanged agent may be blocked.'),
      min_pass_rate: z.number().min(0).max(1).optional().describe('A floor for the pass rate, as a fraction.'),
      accept: z.array(acceptance).default([]).describe('Regressions to merge on purpose.'),
    })
    .prefault({}),
  budgets: z.strictObject({}).prefault({}),
  breakdown: z.array(z.string()).default(['kind']).describe('Metadata keys to break the pass rate down by.'),
};
