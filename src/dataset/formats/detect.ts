import { refuse } from '../rows.js';

const NOT_DATASETS: [RegExp, string, string][] = [
  [
    /^version https:\/\/git-lfs/,
    'The file is a Git LFS pointer.',
    'Run `git lfs pull`, or check out with `lfs: true`.',
  ],
  [/^```/, 'The file starts with a markdown code fence.', 'Remove the lines of backticks.'],
  [/^<(!doctype|html|\?xml)/i, 'The file is HTML or XML.', 'Save the data as JSON, JSON Lines, CSV, YAML or XLSX.'],
  [/^.?\0/, 'The file is not UTF-8 text.', 'Save it as UTF-8.'],
];
const YAML_LINE = /^(\s|-(\s|$)|---|\.\.\.|%YAML|[\]}]|["']?[\p{L}_$][\p{L}\d_$ .-]*["']?\s*:(\s|$))/u;

/** Tells a text's format from its first lines. */
export function formatOf(text: string): 'json' | 'jsonl' | 'yaml' | 'csv' {
  const lines = firstLines(text);
  const [first = '', second = ''] = lines.map((line) => line.trim());
  for (const [pattern, message, remedy] of NOT_DATASETS) if (pattern.test(first)) refuse(message, remedy, 1);
  if (first === '') return 'jsonl';
  // One line with no list in it can only be a row.
  if (first.startsWith('{') && lines.length === 1 && !first.includes('[')) return 'jsonl';
  if (first.startsWith('{')) return second.startsWith('{') && !/[[{]$/.test(first) ? 'jsonl' : 'json';
  // A table's title may start with a bracket, or hold a colon.
  if (/^(\[\s*($|[{["\]/\d])|\/\*)/.test(first)) return 'json';
  const list = /^(-(\s|$)|---$)/.test(first) || (first.endsWith(':') && second.startsWith('-'));
  return list || lines.every((line) => YAML_LINE.test(line)) ? 'yaml' : 'csv';
}

/** Without blank lines and comments. */
function firstLines(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (!/^\s*($|#(?![,;\t])|\/\/)/.test(line) && lines.push(line) === 20) break;
  }
  return lines;
}
