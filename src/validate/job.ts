import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import type { Context } from '../base/context.js';
import type { Problem } from '../base/error.js';
import { asText, type Json } from '../base/json.js';
import { readConfigFile } from '../config/file.js';
import { parseSettings } from '../config/parse.js';
import type { SuiteSettings } from '../config/settings.js';
import { toBoolean, toWord } from '../dataset/cells.js';

const NAMES = ['job-definition.yaml', 'job-definition.yml'];

const spelt = <S extends z.ZodType>(read: (value: Json) => Json, schema: S) =>
  z.preprocess((value) => read((value ?? null) as Json), schema);
const list = <S extends z.ZodType>(item: S) => spelt((value) => [value ?? []].flat(), z.array(item));
const prose = spelt((value) => (value === null ? '' : asText(value).trim()), z.string());
const line = { id: z.string().trim().toUpperCase().min(1), text: prose };

const jobSchema = z.strictObject({
  job: prose,
  job_type: spelt(toWord, z.enum(['exact-answer', 'judged-answer', 'behavior-bounded'])),
  trigger: z.unknown().optional(),
  output_contract: prose,
  covers: list(z.strictObject({ ...line, hard: spelt((value) => toBoolean(value ?? false), z.boolean()) })),
  does_not_cover: list(z.strictObject({ ...line, redirect: prose })),
  owner: prose,
  sources: z.unknown().optional(),
  notes: list(prose),
});

export type JobLine = { id: string; text: string };
export type Job = z.output<typeof jobSchema> & {
  placeOf(path: PropertyKey[]): Pick<Problem, 'file' | 'line'>;
};

/** The job definition that the settings name, or the one beside the dataset. */
export async function loadJob({ job, dir, dataset }: SuiteSettings, ctx: Context): Promise<Job | undefined> {
  if (job === false) return undefined;
  const path = job ? resolve(dir, job) : NAMES.map((name) => join(dirname(dataset), name)).find(existsSync);
  if (!path) return undefined;
  const { values, placeOf } = await readConfigFile(path, ctx);
  return { ...parseSettings(jobSchema, values, placeOf), placeOf };
}
