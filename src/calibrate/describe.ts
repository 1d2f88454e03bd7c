import { count, dollars, percent, printable } from '../base/text.js';
import type { Agreement, Share } from './agreement.js';
import type { CalibrationReport } from './calibrate.js';
import type { LengthBias } from './length-bias.js';

const MOST_LISTED = 10;

const share = ({ count, of }: Share) => `${count} of ${of}${of > 0 ? ` (${percent(count / of)})` : ''}`;
const range = ({ agreement, interval: [low, high], labels }: Agreement) =>
  `${percent(agreement)} of ${count(labels, 'label')} (95% interval ${percent(low)} to ${percent(high)})`;

/** For a terminal. */
export function describeCalibration(report: CalibrationReport, file: string): string {
  const { model, answered_by, kappa, unmeasured, disagreements, calls, cost_usd } = report;
  const kinds = Object.entries(report.evaluators);
  const alias = answered_by.filter((name) => name !== model).map((name) => `, answered by ${name}`);
  const rows = [
    ['Judge', model + alias.join('')],
    ['Agreement', range(report)],
    ...(kinds.length > 1 ? kinds.map(([kind, own]) => [`  ${kind}`, range(own)]) : []),
    ["Cohen's kappa", kappa === null ? 'undefined' : kappa.toFixed(2)],
    ['False passes', `${share(report.false_passes)} labelled fail`],
    ['False fails', `${share(report.false_fails)} labelled pass`],
    ['Agrees with itself', `${share(report.self_agreement)} when asked again`],
    ['Length', describeBias(report.length_bias)],
    ...(unmeasured > 0 ? [['No verdict', `${count(unmeasured, 'label')}, left out`]] : []),
    ['Spent', count(calls, 'call') + (cost_usd === undefined ? '' : `, ${dollars(cost_usd)}`)],
  ];
  const width = Math.max(...rows.map(([name = '']) => name.length)) + 2;
  const lines = rows.map(([name = '', value]) => name.padEnd(width) + value);
  if (disagreements.length > 0) lines.push('', 'Where the judge disagrees:');
  for (const { id, line, label, reason } of disagreements.slice(0, MOST_LISTED)) {
    lines.push(`  ${file}:${line} (${id}), labelled ${label}: ${reason}`);
  }
  if (disagreements.length > MOST_LISTED)
    lines.push(`  and ${disagreements.length - MOST_LISTED} more, which --json lists`);
  return lines.map(printable).join('\n');
}

function describeBias({ correlation, favours }: LengthBias): string {
  if (correlation === null) return 'no effect to measure: replies that are labelled alike score alike, or are as long';
  const finding = favours ? `${favours} replies score higher` : 'no clear effect on the score';
  return `${finding} (r = ${correlation.toFixed(2)} among replies that are labelled alike)`;
}
