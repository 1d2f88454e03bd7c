import * as z from 'zod';
import type { Context } from '../base/context.js';
import type { Problem } from '../base/error.js';
import { asText, type Json } from '../base/json.js';
import { readConfigFile } from '../config/file.js';
import { parseSettings } from '../config/parse.js';
import { toBoolean, toWord } from '../dataset/cells.js';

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

export async function loadJob(path: string, ctx: Context): Promise<Job> {
  const { values, placeOf } = await readConfigFile(path, ctx);
  return { ...parseSettings(jobSchema, values, placeOf), placeOf };
}
