import { groupPairs, type Pair } from './agreement.js';

export interface LengthBias {
  /** Of the judge's score with the rank of the reply's length. Null where either never varies. */
  correlation: number | null;
  /** Set where the correlation differs from zero at the 5% level. */
  favours: 'longer' | 'shorter' | null;
}

/**
 * Whether the judge scores longer replies higher. Longer replies may really be better, so replies are compared only
 * with those that people labelled alike.
 */
export function lengthBiasOf(pairs: Pair[]): LengthBias {
  let [xy, xx, yy, variance] = [0, 0, 0, 0];
  for (const group of groupPairs(pairs, ({ kind, person }) => `${kind} ${person}`).values()) {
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
    // That of `xy` over all ways to deal the group's scores to its replies.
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
