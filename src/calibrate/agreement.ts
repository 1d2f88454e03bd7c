import { groupBy } from '../base/collections.js';
import { wilson } from '../gate/stats.js';

/** A person's verdict on one transcript, and the judge's. */
export interface LabelPair {
  /** The evaluators that it is about. */
  kind: string;
  person: boolean;
  judge: boolean;
  /** The judge's verdict when asked a second time. */
  again?: boolean;
  /** From 0 to 1. */
  score: number;
  /** Characters in the replies. */
  length: number;
}

interface Proportion {
  count: number;
  of: number;
}

export interface Agreement {
  labels: number;
  agreement: number;
  /** The 95% Wilson interval of the agreement. */
  interval: [number, number];
  /** Cohen's kappa. It is null if the person and the judge only ever gave one and the same verdict. */
  kappa: number | null;
  /** How many of the transcripts that people failed the judge passed. */
  false_passes: Proportion;
  /** How many of the transcripts that people passed the judge failed. */
  false_fails: Proportion;
  self_agreement: Proportion;
}

export function agreementOf(pairs: LabelPair[]): Agreement {
  const share = (among: LabelPair[], holds: (pair: LabelPair) => boolean) => ({
    count: among.filter(holds).length,
    of: among.length,
  });
  const rate = (holds: (pair: LabelPair) => boolean) => share(pairs, holds).count / pairs.length;
  const agreed = share(pairs, ({ person, judge }) => person === judge);
  const agreement = agreed.count / agreed.of;
  const [people, judge] = [rate(({ person }) => person), rate(({ judge }) => judge)];
  const byChance = people * judge + (1 - people) * (1 - judge);
  const passed = pairs.filter(({ person }) => person);
  const failed = pairs.filter(({ person }) => !person);
  const askedTwice = pairs.filter(({ again }) => again !== undefined);
  return {
    labels: pairs.length,
    agreement,
    interval: wilson(agreed.count, agreed.of),
    kappa: byChance === 1 ? null : (agreement - byChance) / (1 - byChance),
    false_passes: share(failed, ({ judge }) => judge),
    false_fails: share(passed, ({ judge }) => !judge),
    self_agreement: share(askedTwice, ({ judge, again }) => judge === again),
  };
}

export interface LengthBias {
  /** The correlation of the judge's score with the rank of the reply's length, or null if either is constant. */
  correlation: number | null;
  /** Set where the correlation differs from zero at the 5% level. */
  favours: 'longer' | 'shorter' | null;
}

/**
 * Whether the judge scores longer replies higher. Longer replies may really be better, so replies are compared only
 * with those that have the same label.
 */
export function lengthBiasOf(pairs: LabelPair[]): LengthBias {
  let [xy, xx, yy, variance] = [0, 0, 0, 0];
  for (const group of groupBy(pairs, ({ kind, person }) => `${kind} ${person}`).values()) {
    if (group.length < 2) continue;
    const rankOf = centredRanks(group.map(({ length }) => length));
    const mean = group.reduce((sum, { score }) => sum + score, 0) / group.length;
    let [ranks, scores] = [0, 0];
    for (const { length, score } of group) {
      xy += rankOf(length) * (score - mean);
      ranks += rankOf(length) ** 2;
      scores += (score - mean) ** 2;
    }
    xx += ranks;
    yy += scores;
    // This is the variance of `xy` over all permutations of the group's scores.
    variance += (ranks * scores) / (group.length - 1);
  }
  if (variance < 1e-12) return { correlation: null, favours: null };
  const clear = Math.abs(xy) > 1.96 * Math.sqrt(variance);
  return { correlation: xy / Math.sqrt(xx * yy), favours: clear ? (xy > 0 ? 'longer' : 'shorter') : null };
}

/** Each value's rank, from -0.5 to 0.5. Ties share their middle rank. */
function centredRanks(values: number[]): (value: number) => number {
  const spans = new Map<number, [first: number, last: number]>();
  for (const [index, value] of values.toSorted((a, b) => a - b).entries()) {
    spans.set(value, [spans.get(value)?.[0] ?? index, index]);
  }
  return (value) => {
    const [first, last] = spans.get(value) ?? [0, 0];
    return (first + last + 1) / 2 / values.length - 0.5;
  };
}
