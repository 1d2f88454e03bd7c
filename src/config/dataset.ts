import * as z from 'zod';

export const datasetKeys = {
  columns: z
    .record(z.string(), z.union([z.string(), z.array(z.string())]))
    .default({})
    .describe("Maps a scenario's keys to the dataset's own columns or dotted paths."),
  sheet: z
    .union([z.string(), z.int().min(1)])
    .optional()
    .describe('The sheet of a workbook, by name or number.'),
  job: z
    .union([z.string(), z.literal(false)])
    .optional()
    .describe('The job definition, or `false` for none. By default, a `job-definition.yaml` beside the dataset.'),
};
