import type { Command } from './command.js';
import { COMMANDS } from './table.js';

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

/** The commands whose names start with `prefix`. */
export function overview(prefix = ''): string {
  const rows = Object.entries(COMMANDS).filter(([name]) => name.startsWith(prefix));
  return `Thrice tells you whether a change made your AI agent worse.

Usage: thrice COMMAND [--help]

${columns(rows.map(([name, [summary]]) => [name, summary]))}

Example:
  thrice ${prefix ? `${rows[0]?.[0]} --help` : 'run golden/support.jsonl --endpoint http://127.0.0.1:8080/invoke'}

Exit codes: 0 pass, 1 the gate failed, 2 no verdict (bad input, or could not measure).`;
}

export function commandHelp(name: string, summary: string, { usage, flags, example }: Command): string {
  const rows = Object.entries(flags).map(([flag, { value, help, repeatable }]): [string, string] => [
    `--${flag}${value ? ` ${value}` : ''}`,
    `${help}${repeatable ? ' Repeatable.' : ''}`,
  ]);
  return `${summary}.

Usage: ${`thrice ${name} ${usage}`.trim()} [flags]

${columns([...rows, ['--help', 'Show this help.']])}

Example:
${example.replace(/^/gm, '  ')}`;
}
