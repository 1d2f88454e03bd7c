import { asText } from '../../base/json.js';
import { count } from '../../base/text.js';
import { quoted } from '../../dataset/cells.js';
import { refuse } from '../../dataset/rows.js';
import type { Scenario } from '../../dataset/scenario.js';
import { select } from '../edit/select.js';
import { positiveCount, sampleEvenly } from '../sample.js';
import { formOf, keysToWrite, readLike, type Task, type Tool, valuesOf } from './tool.js';

const MOST_REFERENCES = 50;
const MOST_VARIANTS_EACH = 15;

const isBoundary = ({ metadata: { kind = '', satisfies = '' } }: Scenario) =>
  /^\s*boundary\s*$/i.test(asText(kind)) || /\bOOS-/i.test(asText(satisfies));

/** Drafts variants of rows. What the model does not write is copied from the row. */
export const augment: Tool = (dataset, settings) => {
  const writes = keysToWrite(dataset, settings.field ?? ['input']);
  if (!writes.some((key) => key.endsWith('input')))
    refuse('A variant needs an input of its own.', 'Add `--field input`.');
  const rows = select(dataset, settings);
  const boundaries = rows.filter(isBoundary);
  if (settings.only && boundaries[0]) {
    refuse(
      `${quoted(boundaries[0].id)} is a boundary scenario, and those are never varied.`,
      'Leave it out of `--only`.',
    );
  }
  const inScope = rows.filter((row) => !isBoundary(row));
  const real = inScope.filter(
    ({ status, metadata }) => settings.only || (status !== 'ai-drafted' && !metadata.derived_from),
  );
  const usable = real.filter((row) => valuesOf(row, writes));
  if (settings.only && usable.length > MOST_REFERENCES) {
    refuse(`\`--only\` names ${count(usable.length, 'row')}, and the most is ${MOST_REFERENCES}.`, 'Name fewer.');
  }

  const asked = positiveCount(settings.count, '--count');
  const size = Math.min(asked ?? Infinity, MOST_REFERENCES);
  const references = sampleEvenly(
    usable,
    size,
    ({ id }) => id,
    ({ metadata }) => asText(metadata.satisfies ?? ''),
  );
  const total = asked ?? references.length;
  if (references.length > 0 && total > references.length * MOST_VARIANTS_EACH) {
    const message = `${count(references.length, 'row')} cannot give ${total} variants: the most is ${MOST_VARIANTS_EACH} each.`;
    refuse(message, 'Lower `--count`, or add real rows.');
  }

  const tasks = references.map((scenario, index): Task => {
    const own = Math.ceil((total - index) / references.length);
    const like = valuesOf(scenario, writes) ?? {};
    const form = `{"variants": [${formOf(like)}, ...]}, with ${count(own, 'variant')}. No two are alike, and none is the original.`;
    const read: Task['read'] = ({ variants }) => {
      const read = Array.isArray(variants) ? variants.slice(0, own).map((variant) => readLike(like, variant)) : [];
      return read.length === own && read.every((changes) => changes !== undefined) ? read : undefined;
    };
    return { scenario, material: { ...like, ...valuesOf(scenario, ['expected']) }, form, rows: own, read };
  });
  const skipped = {
    'of the boundary kind': boundaries.length,
    'that a model wrote': inScope.length - real.length,
    'that lack a field': real.length - usable.length,
    'not drawn as references': usable.length - references.length,
  };
  const role = 'You write variants of one test case for an AI agent, in the language that it is in.';
  return { role, tasks, writes, adds: true, skipped };
};
