import * as z from 'zod';

export const MATCHES = ['exact', 'contains', 'regex', 'number', 'json', 'judge'] as const;
export type Match = (typeof MATCHES)[number];

export const TRAJECTORY_ORDERS = ['exact-order', 'in-order', 'any-order'] as const;
export type TrajectoryOrder = (typeof TRAJECTORY_ORDERS)[number];

const share = z.number().gt(0).max(1);

export const scoringKeys = {
  match: z.enum(MATCHES).optional().describe('How `expected` is compared: `judge` where there is one, else `exact`.'),
  extract: z.string().optional().describe('The part of a reply to compare: `first-line`, `last-line` or a regex.'),
  trajectory: z.enum(TRAJECTORY_ORDERS).default('any-order').describe('How `expected_trajectory` is compared.'),
  predicates: z.string().optional().describe('A JavaScript module whose exports are the `code:<name>` evaluators.'),
  retrieval: z
    .strictObject({
      min_recall: share.default(1).describe('The share of `reference_context` that has to be retrieved.'),
      min_precision: share.default(0.5).describe('The share of `retrieved_context` that has to be in the reference.'),
    })
    .prefault({})
    .describe('The pass marks of `context-recall` and `context-precision`.'),
};
