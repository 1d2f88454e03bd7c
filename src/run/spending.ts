import { count, dollars } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import type { Spend } from '../model/model.js';
import type { Fault, Spent, Trial } from '../result/schema.js';
import { Stop } from './faults.js';
import type { PreparedSuite } from './plan.js';

type Limits = Pick<SuiteSettings, 'max_calls' | 'max_cost'>;

/** Simulated users count as the judge, whose model plays them. */
type Payee = 'agent' | 'judge';

const UNKNOWN_COST: Record<Payee, string> = {
  agent: 'Have the agent report `cost_usd`, set `prices`, or use `max_calls`.',
  judge: 'Set `judge.prices`.',
};
const RAISE_IT = 'Raise it, or run fewer scenarios.';

/** What is known of the price of one payee's calls, and the calls that wait for money to be set aside. */
class Account {
  pricedCalls = 0;
  usd = 0;
  highestUsd = 0;
  inFlight = 0;
  readonly waiting = new Set<{ resolve(): void; reject(stop: Stop): void }>();
}

/**
 * `max_calls` and `max_cost`, for all the suites that share them. A call's cost is known only once it ends, so each call
 * in flight has the highest cost so far set aside, and calls wait while that could pass the limit.
 */
class SpendingLimit {
  readonly spent: Spent = { calls: 0, cost_usd: 0 };
  readonly #accounts: Record<Payee, Account> = { agent: new Account(), judge: new Account() };
  readonly #maxCalls: number;
  readonly #maxCost: number;
  #stop?: Stop;

  /** `share` is the part of the job's limits that this process may use, which is less than 1 in a shard. */
  constructor({ max_calls = Infinity, max_cost = Infinity }: Limits, share = 1) {
    this.#maxCalls = max_calls === Infinity ? Infinity : Math.floor(max_calls * share + 1e-9);
    this.#maxCost = max_cost === Infinity ? Infinity : max_cost * share;
  }

  countRequest(): void {
    if (this.spent.calls >= this.#maxCalls) throw new Stop(limitFault('max_calls', this.spent));
    this.spent.calls++;
  }

  /** Resolves once the call may be made, and rejects with a `Stop` where it cannot be paid for. */
  admit(payee: Payee): Promise<void> | undefined {
    if (this.#maxCost === Infinity) return undefined;
    return new Promise((resolve, reject) => {
      this.#accounts[payee].waiting.add({ resolve, reject });
      this.#admitWaiting();
    });
  }

  /** `spend` is undefined for a call that failed. */
  settle(payee: Payee, { calls = 0, cost_usd }: Partial<Spend> = {}): void {
    this.spent.cost_usd += cost_usd ?? 0;
    if (this.#maxCost === Infinity) return;
    const account = this.#accounts[payee];
    account.inFlight--;
    if (calls > 0 && cost_usd !== undefined) {
      account.pricedCalls++;
      account.usd += cost_usd;
      account.highestUsd = Math.max(account.highestUsd, cost_usd);
    } else if (calls > 0 && account.pricedCalls === 0) {
      // An agent that has priced some replies, and leaves the price off a canned one, is still held to the limit.
      const message = `\`max_cost\` cannot be held to, because the ${payee}'s cost is unknown.`;
      this.#stop ??= new Stop({ kind: 'spent', message, remedy: UNKNOWN_COST[payee] });
    }
    this.#admitWaiting();
  }

  #admitWaiting(): void {
    // The judge goes first, so that the replies that are paid for get their verdicts.
    for (const account of [this.#accounts.judge, this.#accounts.agent]) {
      for (const call of account.waiting) {
        if (!this.#stop && !this.#hasRoomFor(account)) break;
        account.waiting.delete(call);
        if (this.#stop) call.reject(this.#stop);
        else {
          account.inFlight++;
          call.resolve();
        }
      }
    }
    const { agent, judge } = this.#accounts;
    if (this.#stop || agent.inFlight + judge.inFlight > 0 || agent.waiting.size + judge.waiting.size === 0) return;
    // Nothing is in flight, so the sum in the message is final.
    this.#stop = new Stop(limitFault('max_cost', this.spent));
    this.#admitWaiting();
  }

  #hasRoomFor(account: Account): boolean {
    // Calls start one at a time and then double, since the first prices say little about the rest.
    if (account.inFlight > account.pricedCalls) return false;
    const { agent, judge } = this.#accounts;
    const left = this.#maxCost * (1 + 1e-9) - this.spent.cost_usd;
    if (agent.inFlight + judge.inFlight === 0) return left > account.usd / Math.max(1, account.pricedCalls);
    return left > agent.inFlight * agent.highestUsd + judge.inFlight * judge.highestUsd + account.highestUsd;
  }
}

/** What one suite has spent, within a limit that it may share with others. */
export class Spending {
  readonly spent: Spent;

  /** `earlier` is what the shards, or the run that is being resumed, have spent already. */
  constructor(
    private readonly limit: SpendingLimit,
    earlier: Spent,
  ) {
    this.spent = { ...earlier };
    limit.spent.calls += earlier.calls;
    limit.spent.cost_usd += earlier.cost_usd;
  }

  /** Throws instead of letting a request to the agent pass `max_calls`. */
  countRequest(): void {
    this.limit.countRequest();
    this.spent.calls++;
  }

  /** Undefined where a call may be made at once. Every call that is admitted has to be settled. */
  admit(payee: Payee): Promise<void> | undefined {
    return this.limit.admit(payee);
  }

  /** Adds what a call cost. `spend` is undefined for one that failed. */
  settle(payee: Payee, spend?: Spend): void {
    this.spent.cost_usd += spend?.cost_usd ?? 0;
    if (spend?.cost_usd === undefined && spend?.calls !== 0) this.spent.unpriced = (this.spent.unpriced ?? 0) + 1;
    this.limit.settle(payee, spend);
  }

  /** Adds a cost that showed only after its call was settled. */
  addCost(usd: number): void {
    this.spent.cost_usd += usd;
    this.limit.spent.cost_usd += usd;
  }

  /** Makes a call within `max_cost`, and adds what it cost. */
  async metered<T>(payee: Payee, call: () => Promise<T>, spendOf: (answer: T) => Spend | undefined): Promise<T> {
    await this.admit(payee);
    let spend: Spend | undefined;
    try {
      const answer = await call();
      spend = spendOf(answer);
      return answer;
    } finally {
      this.settle(payee, spend);
    }
  }
}

/** The meter of replays, which cost nothing and count toward no limit. */
export const unmetered = (): Spending => new Spending(new SpendingLimit({}), { calls: 0, cost_usd: 0 });

/**
 * Gives each suite its meter. Suites share the job's limits unless they set their own. With `shard`, the suites as this
 * shard has them, a limit is cut down to the shard's part of the scenarios.
 */
export function spendingMeters(suites: PreparedSuite[], shard: PreparedSuite[] | undefined) {
  const limits = new Map<string | undefined, SpendingLimit>();
  const ownerOf = ({ name, settings }: PreparedSuite) => (settings.own_limits ? name : undefined);
  return (suite: PreparedSuite, earlier: Spent = { calls: 0, cost_usd: 0 }): Spending => {
    const owner = ownerOf(suite);
    const size = (all: PreparedSuite[]) =>
      all.reduce((sum, one) => sum + (ownerOf(one) === owner ? one.scenarios.length : 0), 0);
    const limit = limits.get(owner) ?? new SpendingLimit(suite.settings, shard ? size(shard) / size(suites) : 1);
    limits.set(owner, limit);
    return new Spending(limit, earlier);
  };
}

export function limitFault(limit: keyof Limits, { calls, cost_usd }: Spent): Fault {
  const sum = limit === 'max_calls' ? `after ${count(calls, 'request')}` : `with ${dollars(cost_usd)} spent`;
  return { kind: 'spent', limit, message: `Stopped at \`${limit}\`, ${sum}.`, remedy: RAISE_IT };
}

export const totalSpent = (parts: Spent[]): Spent => ({
  calls: parts.reduce((sum, { calls }) => sum + calls, 0),
  cost_usd: parts.reduce((sum, { cost_usd }) => sum + cost_usd, 0),
  unpriced: parts.reduce((sum, { unpriced = 0 }) => sum + unpriced, 0) || undefined,
});

/** What a stored trial shows of its own spending. */
export function spentOn({ transcript, scores, retries = 0, error }: Trial): Spent {
  const paid = [...transcript, ...scores.flatMap(({ judge }) => (judge?.calls ? judge : []))];
  return {
    calls: transcript.length + retries + (error ? 1 : 0),
    cost_usd: paid.reduce((sum, { cost_usd = 0 }) => sum + cost_usd, 0),
    unpriced: paid.filter(({ cost_usd }) => cost_usd === undefined).length || undefined,
  };
}
