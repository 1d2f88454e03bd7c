import { InputError } from '../base/error.js';
import type { JsonObject } from '../base/json.js';

/** Flags and Action inputs, as text. An empty one is not set. */
export interface Overrides {
  config?: string;
  dataset?: string[];
  name?: string;
  endpoint?: string;
  baseline_endpoint?: string;
  protocol?: string;
  model?: string;
  start?: string;
  runs?: string;
  concurrency?: string;
  timeout?: string;
  match?: string;
  sheet?: string;
  /** `Name: value`. */
  headers?: string[];
  /** `key=value`. */
  tags?: string[];
  /** `key=column`. */
  columns?: string[];
}

/** The overrides that every suite takes, in the shape of the config file. */
export function overriddenSettings(overrides: Overrides): JsonObject {
  const { config, dataset, name, tags, headers, columns, sheet, ...plain } = overrides;
  const settings: JsonObject = Object.fromEntries(Object.entries(plain).filter(([, text]) => text));
  if (sheet) settings.sheet = /^\d+$/.test(sheet) ? Number(sheet) : sheet;
  if (headers?.length) settings.headers = parsePairs(headers, ':', 'Header', 'Name: value');
  if (columns?.length) settings.columns = parsePairs(columns, '=', 'Column mapping', 'key=column');
  return settings;
}

export function parseTags(tags: string[] = []): Record<string, string> {
  return parsePairs(tags, '=', 'Tag', 'key=value');
}

function parsePairs(lines: string[], separator: string, what: string, form: string): Record<string, string> {
  const pairs = lines
    .filter((line) => line.trim())
    .map((line, index) => {
      const at = line.indexOf(separator);
      // The text is not quoted: a malformed header is often a bare token.
      if (at < 1) throw new InputError({ message: `${what} ${index + 1} is malformed.`, remedy: `Write \`${form}\`.` });
      return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
    });
  return Object.fromEntries(pairs);
}
