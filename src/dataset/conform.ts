import type * as z from 'zod';
import { asText, type Json, readPath } from '../base/json.js';
import { didYouMean } from '../base/nearest.js';
import { quoted } from './cells.js';
import { refuse } from './rows.js';

/** `value` as the schema types it, or a refusal that says which part of it is wrong. */
export function conform<S extends z.ZodType>(schema: S, value: Json): z.output<S> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? parsed.error.issues[0];
  const path = issue?.path.join('.') ?? '';
  const given = readPath(value, path);
  if (issue?.code === 'unrecognized_keys')
    refuse(`Unknown key ${issue.keys.map(quoted).join(', ')}.`, 'Correct it or remove it.');
  if (given === undefined) refuse(`\`${path}\` is missing.`, 'Add it.');
  const message = `${quoted(given)} is not valid${path && ` as \`${path}\``}.`;
  if (issue?.code === 'invalid_value') {
    const choices = issue.values.map(String);
    refuse(message, didYouMean(asText(given).slice(0, 100), choices) ?? `Use one of: ${choices.join(', ')}.`);
  }
  const boolean = issue?.code === 'invalid_type' && issue.expected === 'boolean';
  refuse(message, boolean ? 'Write true or false.' : `${issue?.message.replace(/^Invalid input: e/, 'E')}.`);
}
