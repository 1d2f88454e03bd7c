import { asText } from '../../../base/json.js';
import { clip, count, dollars } from '../../../base/text.js';
import { readKey, shownKey } from '../../../curate/edit/keys.js';
import type { Job } from '../../../curate/tools/prepare.js';
import type { Results } from '../../../curate/tools/results.js';
import { isContent, type Task } from '../../../curate/tools/tool.js';
import type { Spend } from '../../../model/model.js';
import type { Shell } from '../../command.js';

const LONGEST_VALUE = 600;

/** `lead`, and a sentence on the reasons that have any rows. */
export function tallies(lead: string, verb: string, reasons: Record<string, number>): string {
  const parts = Object.entries(reasons).flatMap(([reason, rows]) =>
    rows > 0 ? `${count(rows, 'row')} ${reason}` : [],
  );
  return `${lead}.${parts.length > 0 ? ` ${verb} ${parts.join(', ')}.` : ''}`;
}

export function destination({ judge }: Job, tasks: Task[]): string {
  const keys = new Set(
    tasks.flatMap(({ material }) => Object.keys(material).map((key) => shownKey(key).replace(/^turn\d+\./, ''))),
  );
  const { origin, pathname } = new URL(judge.endpoint);
  return `Sending ${[...keys].join(', ')} of ${count(tasks.length, 'row')} to ${judge.model} at ${origin}${pathname}`;
}

/** What applying does to the gate, if anything. */
export function gatingNotice({ adds, writes, tasks }: Job): string | undefined {
  const gating = adds || !writes.some(isContent) ? [] : tasks.filter(({ scenario }) => scenario.status === 'approved');
  if (gating.length === 0) return undefined;
  const mustPass = gating.filter(({ scenario }) => scenario.must_pass).length;
  const rows = `${count(gating.length, 'gating row')}${mustPass > 0 ? ` (${mustPass} must-pass)` : ''}`;
  return `Applying takes up to ${rows} out of the gate: a row that the model changes is ai-drafted until a person approves it.`;
}

export function sampleLines(rows: Results['rows'], shell: Shell): string[] {
  return rows.flatMap(({ before, after, keys }) => [
    '',
    after.id,
    ...keys.flatMap((key) =>
      (
        [
          ['-', before],
          ['+', after],
        ] as const
      ).flatMap(([sign, scenario]) => {
        const value = readKey(scenario, key);
        return value === undefined
          ? []
          : `  ${sign} ${shownKey(key)}: ${clip(shell.secrets.redact(asText(value)), LONGEST_VALUE)}`;
      }),
    ),
  ]);
}

export function spendLine({ calls, usage, cost_usd }: Spend): string {
  const tokens = usage ? `, ${count(usage.input_tokens + usage.output_tokens, 'token')}` : '';
  return `Used ${count(calls, 'model call')}${tokens}${cost_usd === undefined ? '' : `, ${dollars(cost_usd)}`}.`;
}
