import { count, dollars } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import type { Trial } from '../result/result.js';
import { Stop } from './stop.js';

/** Holds a suite to its `max_calls` and `max_cost`. */
export class Spending {
  #calls = 0;
  #usd = 0;
  #unpriced = false;

  constructor(private readonly limits: Pick<SuiteSettings, 'max_calls' | 'max_cost'>) {}

  /** Throws instead of letting a request pass a limit. */
  beforeCall(): void {
    const { max_calls = Infinity, max_cost } = this.limits;
    const stop = (message: string, remedy: string) => new Stop({ kind: 'spent', message, remedy });
    if (this.#calls++ >= max_calls) {
      throw stop(
        `Stopped at \`max_calls\`, after ${count(max_calls, 'request')}.`,
        'Raise it, or run fewer scenarios.',
      );
    }
    if (max_cost === undefined) return;
    if (this.#usd >= max_cost) {
      throw stop(`Stopped at \`max_cost\`, with ${dollars(this.#usd)} spent.`, 'Raise it, or run fewer scenarios.');
    }
    if (this.#unpriced) {
      const remedy = 'Have the agent report `cost_usd`, set `prices`, or use `max_calls`.';
      throw stop("`max_cost` cannot be held to, because the agent's cost is unknown.", remedy);
    }
  }

  addReply(usd: number | undefined): void {
    // An agent that has priced some replies, and leaves the price off a canned one, is still held to the limit.
    this.#usd += usd ?? 0;
    this.#unpriced = usd === undefined && this.#usd === 0;
  }

  addJudging({ scores }: Trial): void {
    for (const { judge } of scores) this.add(judge?.cost_usd);
  }

  add(usd = 0): void {
    this.#usd += usd;
  }
}
