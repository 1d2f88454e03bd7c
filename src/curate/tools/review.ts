import { asText } from '../../base/json.js';
import { isBlank, quoted, toNumber } from '../../dataset/cells.js';
import { refuse } from '../../dataset/rows.js';
import { select } from '../edit/select.js';
import { keysToRead, type Task, type Tool, valuesOf } from './tool.js';

const MOST_GRADES = 101;

/** Scores rows, in two notes. */
export const review: Tool = (dataset, settings) => {
  const name = settings.name ?? settings.template ?? 'review';
  const [scoreKey, reasonKey] = [`metadata.${name}_score`, `metadata.${name}_reason`];
  const grades = gradesOf(settings.scale ?? '1-5');
  const reads = keysToRead(dataset, settings.from);
  const shown = grades.map((grade) => JSON.stringify(toNumber(grade))).join(', ');
  const form = `{"reason": "...", "score": ...}. The reason is one sentence, and the score is one of ${shown}.`;
  const read: Task['read'] = ({ reason, score = null }) => {
    const grade = grades.find((known) => known.toLowerCase() === asText(score).trim().toLowerCase());
    if (grade === undefined || typeof reason !== 'string' || isBlank(reason)) return undefined;
    return [{ [scoreKey]: toNumber(grade), [reasonKey]: reason }];
  };

  const rows = select(dataset, settings);
  const tasks = rows.flatMap((scenario): Task[] => {
    const material = valuesOf(scenario, reads);
    return material ? [{ scenario, material, form, rows: 1, read }] : [];
  });
  const role = 'You review one test case for an AI agent. You assess the case itself; you do not answer it.';
  return { role, tasks, writes: [scoreKey, reasonKey], skipped: { 'with no source': rows.length - tasks.length } };
};

function gradesOf(scale: string): string[] {
  const [low = 0, high] = /^(\d+)-(\d+)$/.exec(scale)?.slice(1).map(Number) ?? [];
  const grades =
    high === undefined
      ? scale.split(/[/,]/).flatMap((label) => label.trim() || [])
      : Array.from({ length: Math.min(high - low, MOST_GRADES) + 1 }, (_, step) => String(low + step));
  if (grades.length >= 2 && grades.length <= MOST_GRADES) return grades;
  return refuse(`${quoted(scale)} is not a scale.`, 'Give a range such as `1-5`, or labels such as `pass/fail`.');
}
