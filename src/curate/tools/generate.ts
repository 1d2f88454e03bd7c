import { quoted } from '../../dataset/cells.js';
import { bare } from '../../dataset/names.js';
import { refuse } from '../../dataset/rows.js';
import { keysIn, readKey, shownKey } from '../edit/keys.js';
import { select } from '../edit/select.js';
import {
  blankFor,
  formOf,
  isExpectation,
  keysToRead,
  keysToWrite,
  readLike,
  type Task,
  type Tool,
  valuesOf,
} from './tool.js';

/** What other tools and logs call the agent's own reply, and the documents that it found. */
const RECORDED =
  /^(actual|agent|model|bot|assistant|provider|generated)?(output|response|reply|answer|completion)s?$|^retriev/;

/** Fills fields from others: where they are empty, or in all or the named rows. */
export const generate: Tool = (dataset, settings) => {
  const writes = keysToWrite(dataset, settings.field);
  const reads = keysToRead(dataset, settings.from);
  const recorded = reads.map(shownKey).find((name) => RECORDED.test(bare(name)));
  if (recorded && writes.some(isExpectation)) {
    refuse(
      `${quoted(recorded)} looks like what the agent said, and an expected outcome never comes from the agent under test.`,
      'Use a source that people vetted, such as `reference_context`.',
    );
  }

  const skipped = { 'filled already': 0, 'with no source': 0 };
  const tasks = select(dataset, settings).flatMap((scenario): Task[] => {
    // In a conversation, the answer that counts is the last.
    const keys = writes.flatMap((key) => keysIn(scenario, key).slice(key === 'expected' ? -1 : 0));
    const wanted = settings.all || settings.only ? keys : keys.filter((key) => readKey(scenario, key) === undefined);
    const material = valuesOf(scenario, reads);
    if (wanted.length === 0 || !material) {
      skipped[wanted.length === 0 ? 'filled already' : 'with no source']++;
      return [];
    }
    const like = Object.fromEntries(wanted.map((key) => [key, blankFor(key)]));
    const form = `${formOf(like)}. Where the material does not tell you a value, give null in its place: do not guess.`;
    const read: Task['read'] = (reply) => {
      if (wanted.some((key) => reply[key] === null)) return [];
      const changes = readLike(like, reply);
      return changes && [changes];
    };
    return [{ scenario, material, form, rows: 1, read }];
  });
  return { role: 'You fill in missing fields of one test case for an AI agent.', tasks, writes, skipped };
};
