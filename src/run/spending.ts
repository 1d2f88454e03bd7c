import { count, dollars } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import type { Spend } from '../model/model.js';
import { Stop } from './stop.js';

/** Holds a suite to its `max_calls` and `max_cost`. */
export class Spending {
  #calls = 0;
  #usd = 0;
  #unpriced = false;
  #modelPriced = false;

  constructor(private readonly limits: Pick<SuiteSettings, 'max_calls' | 'max_cost'>) {}

  /** Throws instead of letting a request to the agent pass a limit. */
  beforeCall(): void {
    const { max_calls = Infinity, max_cost } = this.limits;
    if (this.#calls++ >= max_calls) throw spent(`Stopped at \`max_calls\`, after ${count(max_calls, 'request')}.`);
    this.#checkCost();
    if (max_cost !== undefined && this.#unpriced) {
      const remedy = 'Have the agent report `cost_usd`, set `prices`, or use `max_calls`.';
      throw spent("`max_cost` cannot be held to, because the agent's cost is unknown.", remedy);
    }
  }

  addReply(usd: number | undefined): void {
    // An agent that has priced some replies, and leaves the price off a canned one, is still held to the limit.
    this.#usd += usd ?? 0;
    this.#unpriced = usd === undefined && this.#usd === 0;
  }

  /** Asks a model other than the agent, such as the judge, within `max_cost`. */
  async metered<T>(ask: () => Promise<T>, spendOf: (answer: T) => Spend | undefined): Promise<T> {
    this.#checkCost();
    const answer = await ask();
    const { calls = 0, cost_usd } = spendOf(answer) ?? {};
    this.#usd += cost_usd ?? 0;
    this.#modelPriced ||= cost_usd !== undefined;
    if (this.limits.max_cost !== undefined && calls > 0 && !this.#modelPriced) {
      throw spent("`max_cost` cannot be held to, because the judge's cost is unknown.", 'Set `judge.prices`.');
    }
    return answer;
  }

  #checkCost(): void {
    if (this.#usd >= (this.limits.max_cost ?? Infinity))
      throw spent(`Stopped at \`max_cost\`, with ${dollars(this.#usd)} spent.`);
  }
}

function spent(message: string, remedy = 'Raise it, or run fewer scenarios.'): Stop {
  return new Stop({ kind: 'spent', message, remedy });
}
