import { select } from '../edit/select.js';
import { formOf, keysToWrite, readLike, type Task, type Tool, valuesOf } from './tool.js';

/** Rewrites fields. */
export const modify: Tool = (dataset, settings) => {
  const writes = keysToWrite(dataset, settings.field);
  const rows = select(dataset, settings);
  const tasks = rows.flatMap((scenario): Task[] => {
    const material = valuesOf(scenario, writes);
    if (!material) return [];
    const form = `${formOf(material)}, with the new value of each field. Repeat a value that needs no change.`;
    const read: Task['read'] = (reply) => {
      const changes = readLike(material, reply);
      return changes && [changes];
    };
    return [{ scenario, material, form, rows: 1, read }];
  });
  const role = 'You rewrite fields of one test case for an AI agent, in the language that they are in.';
  return { role, tasks, writes, skipped: { 'with nothing to rewrite': rows.length - tasks.length } };
};
