import type { Problem } from '../../base/error.js';
import type { JsonObject } from '../../base/json.js';
import { mappingsOf } from '../columns.js';
import type { Columns } from '../rows.js';
import type { Field } from '../schema.js';
import { adk } from './adk.js';
import type { Dialect } from './dialect.js';
import { langsmith } from './langsmith.js';
import { promptfoo } from './promptfoo.js';

const DIALECTS: Dialect[] = [promptfoo, adk, langsmith];

/** Rewrites rows into Thrice's keys, where a file with these `names` has another tool's structure. */
export function dialectOf(
  names: string[],
  columns: Columns,
): (values: JsonObject, report: (problem: Problem) => void) => JsonObject {
  const dialects = DIALECTS.filter(({ marks }) => names.some((name) => marks.test(name)));
  const mappings = mappingsOf(columns);
  const mapped = new Set<Field | undefined>(mappings.map(({ field }) => field));
  const claimed = mappings.flatMap((mapping) => mapping.names);
  return (values, report) =>
    dialects.reduce((row, { translate }) => translate(row, { mapped, claimed, report }), values);
}
