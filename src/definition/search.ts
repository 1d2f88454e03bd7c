// The search for the change that makes a scenario fail. A change is an edit of a pull request, or the deletion of a line.
// It keeps a probability for each hypothesis, and picks the trial that is expected to tell the most about them.

export interface Counts {
  passes: number;
  trials: number;
}

/** One trial: the changes that were in force, and how it went. */
export interface Observation {
  applied: ReadonlySet<number>;
  passed: boolean;
}

/**
 * What one change may do to a scenario:
 * - `alone`: it breaks the scenario, and nothing else does.
 * - `among-others`: it breaks the scenario, and so does some other change.
 * - `with-another`: it breaks the scenario only together with another change.
 */
export const ROLES = ['alone', 'among-others', 'with-another'] as const;
export type Role = (typeof ROLES)[number];

/** Or the changes make no difference: the scenario always fails, always works, or passes at some rate of its own. */
const INDIFFERENT = ['broken', 'working', 'erratic'] as const;
export type Kind = Role | (typeof INDIFFERENT)[number];

/** What is believed before the first trial. The counts are those of a beta distribution, and need not be whole. */
export interface Prior {
  kinds: Record<Kind, number>;
  working: Counts;
  broken: Counts;
}

interface Hypothesis {
  kind: Kind;
  change?: number;
  weight: number;
  /** Each hypothesis learns both pass rates from the trials, as it would sort them. */
  working: Counts;
  broken: Counts;
}

/** However long a record is, it counts as this many trials, since a rate may have moved. */
const MAX_PRIOR_TRIALS = 20;

/** A record of trials as a prior for their pass rate, which is never 0 or 1. */
export function rateFrom({ passes, trials }: Counts): Counts {
  const scale = Math.min(1, MAX_PRIOR_TRIALS / Math.max(1, trials));
  return { passes: passes * scale + 0.5, trials: trials * scale + 1 };
}

export const rateOf = ({ passes, trials }: Counts): number => passes / trials;
const entropy = (p: number): number => -p * Math.log2(p) - (1 - p) * Math.log2(1 - p);

export class Search {
  readonly observations: Observation[] = [];
  readonly #hypotheses: Hypothesis[];
  #next?: ReadonlySet<number>;

  constructor(
    readonly changes: readonly number[],
    { kinds, working, broken }: Prior,
  ) {
    // Of two changes, each is the other's only partner, so one of them stands for the pair.
    const rolesAt = (index: number): readonly Role[] => (changes.length > 2 || index === 1 ? ROLES : ['alone']);
    const unknown = { passes: 1, trials: 2 };
    this.#hypotheses = [
      ...INDIFFERENT.map((kind) => ({ kind, weight: kinds[kind], working: kind === 'erratic' ? unknown : working })),
      ...changes.flatMap((change, index) =>
        rolesAt(index).map((kind) => ({ kind, change, weight: kinds[kind] / changes.length, working })),
      ),
    ].map((hypothesis) => ({ ...hypothesis, broken }));
    this.#normalise();
  }

  record(observation: Observation): void {
    const { applied, passed } = observation;
    const likelihood = (counts: Counts): number => (passed ? rateOf(counts) : 1 - rateOf(counts));
    const add = ({ passes, trials }: Counts, share: number): Counts => ({
      passes: passes + (passed ? share : 0),
      trials: trials + share,
    });
    for (const hypothesis of this.#hypotheses) {
      const works = this.#chanceOfWorking(hypothesis, applied);
      const ifWorking = works * likelihood(hypothesis.working);
      const chance = ifWorking + (1 - works) * likelihood(hypothesis.broken);
      hypothesis.weight *= chance;
      hypothesis.working = add(hypothesis.working, ifWorking / chance);
      hypothesis.broken = add(hypothesis.broken, 1 - ifWorking / chance);
    }
    this.#normalise();
    this.observations.push(observation);
    this.#next = undefined;
  }

  /** The probability that the truth is of one of these kinds, and concerns `change` where that is given. */
  probability(kinds: readonly Kind[], change?: number): number {
    return this.#hypotheses
      .filter((one) => kinds.includes(one.kind) && (change === undefined || one.change === change))
      .reduce((sum, { weight }) => sum + weight, 0);
  }

  /** The changes, with the likeliest to matter first. */
  suspects(): number[] {
    const weights = new Map<number | undefined, number>();
    for (const { change, weight } of this.#hypotheses) weights.set(change, (weights.get(change) ?? 0) + weight);
    return this.changes.toSorted((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0));
  }

  /** The changes to apply in the next trial: either the first few suspects, or all but those. */
  next(): ReadonlySet<number> {
    if (this.#next) return this.#next;
    const suspects = this.suspects();
    let best = { applied: new Set<number>(), gain: -1 };
    for (let size = 0; size < suspects.length; size = Math.max(size + 1, Math.floor(size * 1.25))) {
      for (const applied of [new Set(suspects.slice(0, size)), new Set(suspects.slice(size))]) {
        const gain = this.gain(applied);
        if (gain > best.gain) best = { applied, gain };
      }
    }
    this.#next = best.applied;
    return best.applied;
  }

  /** The information, in bits, to expect from one trial with these changes. */
  gain(applied: ReadonlySet<number>): number {
    let [passes, noise] = [0, 0];
    for (const hypothesis of this.#hypotheses) {
      const works = this.#chanceOfWorking(hypothesis, applied);
      const chance = works * rateOf(hypothesis.working) + (1 - works) * rateOf(hypothesis.broken);
      passes += hypothesis.weight * chance;
      noise += hypothesis.weight * entropy(chance);
    }
    return entropy(passes) - noise;
  }

  /** The trials in which just these changes were applied. */
  countsWith(changes: readonly number[]): Counts {
    const same = this.observations.filter(
      ({ applied }) => applied.size === changes.length && changes.every((change) => applied.has(change)),
    );
    return { passes: same.filter(({ passed }) => passed).length, trials: same.length };
  }

  /** A hypothesis does not name the other change that it involves, so that may be any of the rest. */
  #chanceOfWorking({ kind, change }: Hypothesis, applied: ReadonlySet<number>): number {
    if (change === undefined) return kind === 'broken' ? 0 : 1;
    const isApplied = applied.has(change);
    if (kind === 'alone') return isApplied ? 0 : 1;
    const otherIsAbsent = 1 - (applied.size - (isApplied ? 1 : 0)) / (this.changes.length - 1);
    if (kind === 'among-others') return isApplied ? 0 : otherIsAbsent;
    return isApplied ? otherIsAbsent : 1;
  }

  #normalise(): void {
    const total = this.#hypotheses.reduce((sum, { weight }) => sum + weight, 0);
    for (const hypothesis of this.#hypotheses) hypothesis.weight /= total;
  }
}

/** A trial to make: one subject, with some of the changes in force. */
export interface Attempt {
  subject: number;
  applied: ReadonlySet<number>;
}

/**
 * Makes a round of trials, at the same time where it can. An outcome is undefined where none was measured. It gives no
 * outcomes at all once a spending limit or a fault allows no more trials.
 */
export type Experiment = (attempts: Attempt[]) => Promise<(boolean | undefined)[]>;

export const attemptsOf = (subjects: number[], applied: ReadonlySet<number>): Attempt[] =>
  subjects.map((subject) => ({ subject, applied }));

/** Holds a search to its cap, and ends it when trials can no longer be measured. */
export class Budget {
  spent = 0;
  /** Whether something other than its own cap has ended it. */
  isCutShort = false;
  #unmeasuredInARow = 0;

  constructor(
    private readonly cap: number,
    private readonly experiment: Experiment,
  ) {}

  get left(): number {
    return this.isCutShort ? 0 : this.cap - this.spent;
  }

  async try(attempts: Attempt[]): Promise<(boolean | undefined)[]> {
    const affordable = attempts.slice(0, this.left);
    if (affordable.length === 0) return [];
    const outcomes = await this.experiment(affordable);
    this.spent += outcomes.length;
    this.isCutShort ||= outcomes.length < affordable.length;
    this.#unmeasuredInARow = outcomes.some((passed) => passed !== undefined) ? 0 : this.#unmeasuredInARow + 1;
    this.isCutShort ||= this.#unmeasuredInARow >= 3;
    return outcomes;
  }
}
