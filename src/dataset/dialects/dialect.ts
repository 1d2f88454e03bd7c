import type { Problem } from '../../base/error.js';
import type { JsonObject } from '../../base/json.js';
import type { Field } from '../schema.js';

/** A format that differs from Thrice's by more than the names of its keys. */
export interface Dialect {
  /** Matches a key that only this format has. */
  marks: RegExp;
  /** The row in Thrice's keys. A row of another format is returned as it is. */
  translate(values: JsonObject, setting: Setting): JsonObject;
}

export interface Setting {
  /** The fields that `columns` fills, and the columns that it names. */
  mapped: Set<Field | undefined>;
  claimed: string[];
  report(problem: Problem): void;
}
