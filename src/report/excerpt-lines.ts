import { printable } from '../base/text.js';
import { wrap } from './wrap.js';

const LABEL_WIDTH = 7;

/** An excerpt in two columns. Every line is printable by itself, wherever the wrapping fell. */
export function excerptLines(lines: [label: string, text: string][], width: number): [string, string][] {
  return lines.flatMap(([label, text]) =>
    wrap(printable(text), width - LABEL_WIDTH).map((line, at): [string, string] => [
      (at === 0 ? label : '').padEnd(LABEL_WIDTH),
      printable(line),
    ]),
  );
}
