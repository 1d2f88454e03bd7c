import { CORE_SCHEMA, constructFromEvents, mergeTag, parseEvents, YAMLException } from 'js-yaml';
import { type Json, nestsTooDeep } from '../../base/json.js';
import { LIMITS } from '../../base/limits.js';
import { limitRows, type ParsedRows, refuse, refuseNesting } from '../rows.js';
import { rowsOfDocument } from './document.js';
import { outline } from './yaml-outline.js';

const schema = CORE_SCHEMA.withTags(mergeTag);

export function parseYaml(raw: string): ParsedRows {
  const source = raw.includes('\r') ? raw.replace(/\r\n?/g, '\n') : raw;
  countItems(source);
  try {
    const events = parseEvents(source, { maxDepth: LIMITS.nesting + 1 });
    const outlines = outline(events, source);
    // `outline` has bounded what aliases and merges add.
    const documents = constructFromEvents(events, { source, schema, maxTotalMergeKeys: -1 }) as Json[];
    const parts = outlines.map((places, index) => {
      const value = documents[index] ?? null;
      return nestsTooDeep(value) ? refuseNesting(places.firstLine) : rowsOfDocument({ ...places, value });
    });
    const rows = parts.flatMap((part) => part.rows);
    limitRows(rows.length);
    return { format: 'yaml', rows, problems: parts.flatMap((part) => part.problems), listKey: parts[0]?.listKey };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = error.mark && error.mark.line + 1;
    if (error.reason.includes('maxDepth')) refuseNesting(line);
    refuse(
      `Not valid YAML: ${error.reason}.`,
      'Check the indentation, and put quotes around text that holds `: `.',
      line,
    );
  }
}

/** The parser holds the whole file, so too many rows are refused before it starts. */
function countItems(source: string): void {
  const indent = /^( *)-\s/m.exec(source)?.[1] ?? '';
  for (const start of [new RegExp(`^ {${indent.length}}-\\s`, 'gm'), /^---\n./gm]) {
    let items = 0;
    while (start.test(source)) limitRows(++items);
  }
}
