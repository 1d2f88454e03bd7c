import { clip } from '../base/text.js';
import type { Progress } from './command.js';

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
const PLAIN_LINE_MS = 5_000;

/** Log lines with a progress bar kept beneath them or, where there is no terminal, a plain line now and then. */
export class ProgressDisplay {
  readonly #live: boolean;
  #bar = '';

  constructor(
    private readonly stream: NodeJS.WriteStream,
    canRedraw: boolean,
  ) {
    this.#live = canRedraw && !!stream.isTTY;
  }

  line(text: string): void {
    this.stream.write(this.#bar ? `\r\x1b[K${text}\n${this.#bar}` : `${text}\n`);
  }

  start(label: string): Progress {
    let shownAt = -Infinity;
    let latest = '';
    return {
      update: (done, total, detail) => {
        const now = performance.now();
        const due = now - shownAt >= (this.#live ? REDRAW_MS : PLAIN_LINE_MS);
        if (!due && done < total) return;
        shownAt = now;
        const counts = `${done}/${total}${detail ? `, ${detail}` : ''}`;
        if (this.#live) this.#draw(`${label} ${bar(done / total)} ${counts}`);
        else if (counts !== latest) this.line(`${label} ${counts}`);
        latest = counts;
      },
      end: () => {
        if (this.#bar) this.#draw('');
      },
    };
  }

  #draw(text: string): void {
    this.#bar = clip(text, (this.stream.columns || 80) - 1);
    this.stream.write(`\r\x1b[K${this.#bar}`);
  }
}

function bar(fraction: number): string {
  return '█'.repeat(Math.floor(Math.min(1, fraction || 0) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
}
