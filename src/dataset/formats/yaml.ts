import { isMap, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { type ParsedRows, refuse } from '../rows.js';
import { type Outlined, rowsOfDocument } from './document.js';

export function parseYaml(text: string): ParsedRows {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const [slip] = document.errors;
  if (slip) refuse(`Not valid YAML: ${slip.message}.`, 'Check the indentation.', lineCounter.linePos(slip.pos[0]).line);
  const lines: Outlined['lines'] = new Map();
  const note = (key: string | undefined, node: unknown) =>
    isSeq<Node>(node) &&
    lines.set(
      key,
      node.items.map((item) => lineCounter.linePos(item.range?.[0] ?? 0).line),
    );
  note(undefined, document.contents);
  if (isMap(document.contents)) for (const { key, value } of document.contents.items) note(String(key), value);
  return { format: 'yaml', ...rowsOfDocument({ value: document.toJS(), lines, firstLine: 1 }) };
}
