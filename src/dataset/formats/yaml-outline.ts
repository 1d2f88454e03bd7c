import { EVENT_ID, type Event, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { quoted } from '../cells.js';
import { limitBytes, limitRows, refuse } from '../rows.js';
import type { Outlined } from './document.js';

type Places = Omit<Outlined, 'value'>;

interface Open {
  mapping: boolean;
  children: number;
  /** The key that the next value stands under. */
  key?: string;
  anchor: string;
  sizeBefore: number;
}

/** Keys whose values are text, even where YAML sees a number: `1.10` is not `1.1`. */
const TEXT_KEY = /(^|_)id$|input|query|question|prompt|expected|answer|ideal|truth|reference|^value$|^any_of$/i;
const NUMBER_LIKE = /^([-+]?[\d.][\w.+-]*|True|TRUE|False|FALSE)$/;
/** These are text under any key: leading zeros, other bases, too many digits, and numbers that JSON lacks. */
const NEVER_NUMBER = /^[-+]?(0[\dxo]|\d{16,}$|\.(inf|nan)$|[\d.]+e\+?\d{3,}$)/i;
/** What a value takes in memory beside its text, roughly. */
const NODE_BYTES = 8;

/** Finds each document's rows, keeps text as text by changing `events`, and bounds what aliases expand to. */
export function outline(events: Event[], source: string): Places[] {
  const documents: Places[] = [];
  const open: Open[] = [];
  const sizes = new Map<string, number>();
  const lineAt = lineCounter(source);
  let size = 0;

  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) {
      documents.push({ firstLine: 1, lines: new Map() });
      continue;
    }
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed?.anchor) sizes.set(closed.anchor, size - closed.sizeBefore);
      continue;
    }
    const anchor = event.anchorStart < 0 ? '' : source.slice(event.anchorStart, event.anchorEnd);
    const line = lineAt('start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart);
    noteLine(documents.at(-1) as Places, open, line);
    const parent = open.at(-1);
    const isKey = parent?.mapping && parent.children++ % 2 === 0;
    const sizeBefore = size;
    size += NODE_BYTES;

    if (event.type === EVENT_ID.ALIAS) {
      size +=
        sizes.get(anchor) ??
        refuse(
          `The alias ${quoted(anchor)} has no finished anchor above it.`,
          'Put quotes around text that starts with `*`.',
          line,
        );
      limitBytes(size);
    } else if (event.type === EVENT_ID.SCALAR) {
      const text = source.slice(event.valueStart, event.valueEnd);
      size += text.length;
      if (anchor) sizes.set(anchor, size - sizeBefore);
      if (parent && isKey) parent.key = text;
      if (event.style === SCALAR_STYLE.PLAIN && event.tagStart < 0)
        keepText(event, text, parent?.key ?? '', source, line);
    } else {
      sizes.delete(anchor);
      open.push({ mapping: event.type === EVENT_ID.MAPPING, children: 0, key: parent?.key, anchor, sizeBefore });
    }
  }
  return documents;
}

function noteLine(document: Places, open: Open[], line: number): void {
  const [top] = open;
  if (!top) document.firstLine = line;
  else if (open.length === (top.mapping ? 2 : 1) && !open.at(-1)?.mapping) {
    const lines = document.lines.get(top.key) ?? [];
    document.lines.set(top.key, lines);
    limitRows(lines.push(line));
  }
}

function keepText(event: ScalarEvent, text: string, key: string, source: string, line: number): void {
  if (/^:? +#[^\s#]/.test(source.slice(event.valueEnd, event.valueEnd + 4)) && TEXT_KEY.test(key)) {
    refuse(
      `YAML reads the \`#\` after ${quoted(text)} as the start of a comment.`,
      'Put quotes around the text, or a space after the `#` of a comment.',
      line,
    );
  }
  if (NUMBER_LIKE.test(text) && (NEVER_NUMBER.test(text) || (String(Number(text)) !== text && TEXT_KEY.test(key)))) {
    event.style = SCALAR_STYLE.SINGLE_QUOTED;
  }
}

/** The line of each offset, for offsets that do not go back. */
function lineCounter(source: string): (offset: number) => number {
  let line = 1;
  let next = source.indexOf('\n');
  return (offset) => {
    for (; next >= 0 && next < offset; next = source.indexOf('\n', next + 1)) line++;
    return line;
  };
}
